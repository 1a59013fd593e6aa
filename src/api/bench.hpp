// The fixed benchmark: seeded battles between random players, with different teams in each.
#pragma once

#include <string_view>

#include "battle/teams.hpp"

namespace thickclub {

enum class BenchSet : std::uint8_t { Random, Competitive };

constexpr std::string_view label(BenchSet set) { return set == BenchSet::Random ? "random" : "competitive"; }

struct BenchResult {
  std::uint64_t turns = 0;
  double seconds = 0;  // of processor time, without making the teams
  // A hash of how every battle ended. A pure speed-up keeps it; a change of rules or dice does not.
  std::uint64_t signature = 0;

  double ns_per_turn() const { return 1e9 * seconds / static_cast<double>(turns); }
};

inline constexpr int kBenchBattles = 100'000;

BenchResult bench(BenchSet set, RuleSet rules = RuleSet::Crystal, int battles = kBenchBattles);

}  // namespace thickclub
