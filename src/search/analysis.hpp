// What a search has found out about a position.
#pragma once

#include "battle/choice.hpp"
#include "search/matrix_game.hpp"
#include "search/tally.hpp"

namespace thickclub {

// Chances count a tie as half a win. Unless they are exact, they rest on the evaluation's guesses, and their intervals
// cover only the noise of sampling.
struct ChoiceAnalysis {
  Choice choice = Choice::Pass;
  double share = 0;     // of the recommended mix
  Estimate win_chance;  // against the other side's mix
  bool is_exact = false;
  std::uint64_t iterations = 0;

  bool operator==(const ChoiceAnalysis&) const = default;
};

struct SideAnalysis {
  Estimate win_chance;
  FixedVector<ChoiceAnalysis, kMostChoices> choices;  // every legal one, in the order of Choice

  bool operator==(const SideAnalysis&) const = default;
};

struct Analysis {
  std::array<SideAnalysis, 2> sides;
  bool is_exact = false;  // the win chance is proven, and so is that the mixes secure it
  std::uint64_t iterations = 0;

  const SideAnalysis& side(SideId id) const { return sides[index(id)]; }

  bool operator==(const Analysis&) const = default;
};

}  // namespace thickclub
