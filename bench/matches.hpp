#pragma once

#include <vector>

#include "battle/teams.hpp"
#include "search/sample_teams.hpp"

namespace thickclub {

// A fixed series of pairs of competitive teams.
inline std::vector<Teams> competitive_matches(std::size_t count, Format format = {}) {
  Random random(1);
  std::vector<Teams> matches;
  while (matches.size() < count) {
    const Team p1 = competitive_team(random);
    matches.emplace_back(p1, competitive_team(random), format);
  }
  return matches;
}

}  // namespace thickclub
