#include "api/matchups.hpp"

namespace thickclub {

std::vector<Tally> simulate_all(std::size_t count, const std::function<Match(std::size_t)>& match,
                                const RunOptions& options) {
  // The threads share out either the matches, or each match's battles.
  constexpr std::size_t kMatchesWorthAThread = 4;
  const int threads = thread_count(options);
  const bool by_match = count >= kMatchesWorthAThread * threads;
  RunOptions outer = options;
  outer.threads = by_match ? threads : 1;
  RunOptions inner{.threads = by_match ? 1 : threads, .cancel = options.cancel};

  std::vector<Tally> tallies;
  if (!by_match && options.progress) {
    outer.progress = nullptr;
    inner.progress = [&](std::size_t done, std::size_t total) {
      options.progress(tallies.size() * total + done, count * total);
    };
  }
  run_shards(
      count, outer, [&](std::size_t i) { return simulate(match(i), inner); },
      [&](const Tally& tally) { tallies.push_back(tally); });
  return tallies;
}

}  // namespace thickclub
