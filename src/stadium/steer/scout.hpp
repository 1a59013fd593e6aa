#pragma once

#include "stadium/steer/problem.hpp"

namespace thickclub::stadium {

// Some goals need odd, weak teams, which a search from the strongest down would reach only after hours. A scout finds
// them by climbing: it starts from extreme teams, and swaps one member at a time. The same seed gives the same teams.
void scout(const SteerProblem& problem, std::uint32_t seed, Leaderboard& board);

}  // namespace thickclub::stadium
