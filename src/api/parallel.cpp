#include "api/parallel.hpp"

#include <algorithm>
#include <chrono>
#include <string>

#include "dex/input_error.hpp"

#ifdef THICKCLUB_TSAN
#include <future>
#include <vector>
#elif !defined(__EMSCRIPTEN__)
#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_pipeline.h>
#include <oneapi/tbb/task_arena.h>
#endif

namespace thickclub {
namespace {

using Run = std::function<MergeStep(std::size_t)>;

// The two ends of a job, each used by one thread at a time: handing out shards, and merging them.
class Job {
 public:
  Job(std::size_t count, const RunOptions& options) : count_(count), options_(options) {}

  bool has_next() const {
    const bool is_cancelled = options_.cancel != nullptr && *options_.cancel;
    const bool is_late =
        started_ > 0 && std::chrono::duration<double>(Clock::now() - start_).count() >= options_.seconds;
    return started_ < count_ && !is_settled_ && !is_cancelled && !is_late;
  }

  std::size_t take_next() { return started_++; }

  void merge(const MergeStep& step) {
    if (is_settled_) return;
    is_settled_ = !step();
    ++merged_;
    if (options_.progress) options_.progress(merged_, count_);
  }

  std::size_t merged() const { return merged_; }

 private:
  using Clock = std::chrono::steady_clock;

  std::size_t count_;
  const RunOptions& options_;
  Clock::time_point start_ = Clock::now();
  std::size_t started_ = 0;
  std::size_t merged_ = 0;
  std::atomic<bool> is_settled_ = false;
};

void run_in_turn(Job& job, const Run& run) {
  while (job.has_next()) job.merge(run(job.take_next()));
}

#ifdef __EMSCRIPTEN__

int core_count() { return 1; }
void run_on_threads(Job& job, const Run& run, int /*threads*/) { run_in_turn(job, run); }

#elif defined(THICKCLUB_TSAN)

// ThreadSanitizer cannot see the locks inside a prebuilt TBB, so it watches the same jobs on plain threads.
int core_count() { return 4; }
void run_on_threads(Job& job, const Run& run, int threads) {
  while (job.has_next()) {
    std::vector<std::future<MergeStep>> wave;
    while (std::ssize(wave) < threads && job.has_next()) {
      wave.push_back(std::async(std::launch::async, std::cref(run), job.take_next()));
    }
    for (auto& step : wave) job.merge(step.get());
  }
}

#else

// Shards may finish this far ahead of a slow one before a thread has to wait.
constexpr std::size_t kShardsInFlightPerThread = 8;

int core_count() { return tbb::info::default_concurrency(); }

void run_on_threads(Job& job, const Run& run, int threads) {
  const auto hand_out = [&job](tbb::flow_control& flow) -> std::size_t {
    if (job.has_next()) return job.take_next();
    flow.stop();
    return 0;
  };
  const auto merge = [&job](const MergeStep& step) { job.merge(step); };
  tbb::task_arena(threads).execute([&] {
    tbb::parallel_pipeline(kShardsInFlightPerThread * threads,
                           tbb::make_filter<void, std::size_t>(tbb::filter_mode::serial_in_order, hand_out) &
                               tbb::make_filter<std::size_t, MergeStep>(tbb::filter_mode::parallel, run) &
                               tbb::make_filter<MergeStep, void>(tbb::filter_mode::serial_in_order, merge));
  });
}

#endif

}  // namespace

int thread_count(const RunOptions& options) {
  if (options.threads < 0 || options.threads > kMaxThreads) {
    throw InputError("the number of threads must be from 1 to " + std::to_string(kMaxThreads) + ", or 0 for all cores");
  }
  return options.threads == 0 ? core_count() : std::min(options.threads, core_count());
}

std::size_t run_and_merge(std::size_t count, const RunOptions& options, const Run& run) {
  Job job(count, options);
  const int threads = thread_count(options);
  if (threads == 1 || count <= 1) {
    run_in_turn(job, run);
  } else {
    run_on_threads(job, run, threads);
  }
  return job.merged();
}

}  // namespace thickclub
