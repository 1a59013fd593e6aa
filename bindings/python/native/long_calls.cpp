#include "long_calls.hpp"

#include <future>
#include <thread>

#include "dex/input_error.hpp"

namespace thickclub::python {

using namespace std::chrono_literals;

WithoutGil::~WithoutGil() {
  try {
    PyEval_RestoreThread(state_);
  } catch (...) {
    // Python is exiting, and ends a daemon thread by unwinding it. Through C++ frames, that would abort the process.
    for (;;) std::this_thread::sleep_for(1h);
  }
}

void supervise(const Running& running, const std::function<void(const RunOptions&)>& work) {
  if (running.seconds && !(*running.seconds > 0)) throw InputError("the time must be more than 0 seconds");
  std::atomic<bool> own_flag;
  std::atomic<bool>& cancel = running.cancel != nullptr ? *running.cancel : own_flag;
  cancel = false;
  std::atomic<double> share = 0;
  const RunOptions options{.threads = running.threads,
                           .seconds = running.seconds.value_or(RunOptions().seconds),
                           .cancel = &cancel,
                           .progress = [&](std::size_t done, std::size_t total) {
                             if (cancel) throw std::runtime_error("cancelled");  // nobody wants the job to wrap up
                             share = static_cast<double>(done) / static_cast<double>(total);
                           }};
  const auto tell = [&](double done) {
    if (!running.progress.object.is_none()) running.progress.object(done);
  };
  std::future<void> job = std::async(std::launch::async, std::cref(work), std::cref(options));
  try {
    while (without_gil([&] { return job.wait_for(50ms); }) != std::future_status::ready) {
      if (PyErr_CheckSignals() != 0) throw nb::python_error();
      tell(share);
    }
  } catch (const std::exception&) {
    cancel = true;
    without_gil([&] { job.wait(); });
    throw;
  }
  job.get();
  tell(1);
}

}  // namespace thickclub::python
