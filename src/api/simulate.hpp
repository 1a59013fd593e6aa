// Many battles between two teams.
#pragma once

#include "api/parallel.hpp"
#include "api/players.hpp"
#include "search/tally.hpp"

namespace thickclub {

inline constexpr std::uint64_t kMaxBattles = 1'000'000'000'000;

// Battle number n is seeded by derive_seed(seed, n), so the result does not depend on who plays which shard.
struct Match {
  Teams teams;
  std::array<PlayerSpec, 2> players{};
  std::uint64_t battles = 0;
  std::uint64_t seed = 0;
};

// Enough for a first answer within moments.
std::uint64_t default_battles(const std::array<PlayerSpec, 2>& players);

// The shards may run anywhere and in any order: the sum of their tallies is what simulate() returns.
// All three throw InputError.
std::size_t shard_count(const Match& match);
Tally run_shard(const Match& match, std::size_t shard);

// If it is cancelled or runs out of time, the tally covers the battles that were played.
Tally simulate(const Match& match, const RunOptions& options = {});

}  // namespace thickclub
