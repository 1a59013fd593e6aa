// Runs the shards of a long job. This is the only place that uses threads; without them it runs the shards in turn.
#pragma once

#include <atomic>
#include <cstddef>
#include <functional>
#include <limits>
#include <type_traits>
#include <utility>

namespace thickclub {

inline constexpr int kMaxThreads = 1024;

struct RunOptions {
  int threads = 0;  // 0: one for each core

  // After this long, or once *cancel is true, no further shard starts. Those under way finish and are merged.
  double seconds = std::numeric_limits<double>::infinity();
  const std::atomic<bool>* cancel = nullptr;

  // Called after each merge, from any thread but never from two at once.
  std::function<void(std::size_t done, std::size_t total)> progress;
};

// How many threads a job with these options gets: never more than the cores, since more would only wait on each other.
int thread_count(const RunOptions& options);

// What run_shards() rests on: `run` does a shard's work and returns the step that merges it.
using MergeStep = std::function<bool()>;
std::size_t run_and_merge(std::size_t count, const RunOptions& options,
                          const std::function<MergeStep(std::size_t)>& run);

// Calls run(0) to run(count - 1) in parallel, and merge(result) for each, one at a time and in that order. A merge that
// returns false ends the job and drops later results, so what is merged never depends on the number of threads.
// Returns how many shards were merged. An exception from either function ends the job and is thrown again here.
template <class Run, class Merge>
std::size_t run_shards(std::size_t count, const RunOptions& options, Run run, Merge merge) {
  return run_and_merge(count, options, [&](std::size_t shard) -> MergeStep {
    return [&merge, result = run(shard)]() mutable {
      if constexpr (std::is_void_v<decltype(merge(std::move(result)))>) {
        merge(std::move(result));
        return true;
      } else {
        return merge(std::move(result));
      }
    };
  });
}

}  // namespace thickclub
