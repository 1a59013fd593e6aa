// Work that lets go of the GIL. It must touch nothing that another Python thread could change meanwhile.
#pragma once

#include "api/parallel.hpp"
#include "conversions.hpp"

namespace thickclub::python {

class WithoutGil {
 public:
  WithoutGil() : state_(PyEval_SaveThread()) {}
  WithoutGil(const WithoutGil&) = delete;
  WithoutGil& operator=(const WithoutGil&) = delete;
  ~WithoutGil();

 private:
  PyThreadState* state_;
};

// For work that takes a second at most.
auto without_gil(auto work) {
  const WithoutGil released;
  return work();
}

using Progress = Typed<"collections.abc.Callable[[float], object]">;

// How Python asks for a long job to be run.
struct Running {
  int threads = 0;
  std::optional<double> seconds;
  Progress progress{nb::none()};
  std::atomic<bool>* cancel = nullptr;  // for work that has to know its flag beforehand
};

// Does the work on another thread, while this one answers Ctrl-C and tells the progress. If Python raises an
// exception, the work is cancelled, and has stopped before the exception is passed on.
void supervise(const Running& running, const std::function<void(const RunOptions&)>& work);

auto interruptibly(const Running& running, auto work) {
  std::optional<decltype(work(RunOptions()))> result;
  supervise(running, [&](const RunOptions& options) { result.emplace(work(options)); });
  return std::move(*result);
}

}  // namespace thickclub::python
