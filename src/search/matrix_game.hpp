// One simultaneous choice, as a zero-sum game.
#pragma once

#include "battle/engine.hpp"

namespace thickclub {

inline constexpr int kMostChoices = kMoveSlots + kPartySize - 1;

// A number for each of a side's legal choices, in their order.
using PerChoice = std::array<double, kMostChoices>;

// Where a choice comes in that order.
constexpr int rank_of(Choice choice, Choices legal) {
  return std::popcount(legal.bits() & ((1U << index(choice)) - 1));
}

// Draws a place in that order from shares that sum to 1.
int draw_from(const PerChoice& mix, Random& random);

struct Equilibrium {
  double value = 0;  // to p1
  std::array<PerChoice, 2> mixes{};
};

// p1 picks a row and p2 a column. The payoff is p1's chance to win.
struct MatrixGame {
  std::array<int, 2> sizes{};
  std::array<PerChoice, kMostChoices> payoffs{};

  // Mixes that neither side can do better against.
  Equilibrium solve() const;

  // A side's chance to win with each of its choices, against a mix of the other's.
  PerChoice against(SideId side, const PerChoice& foe_mix) const;

  // The game in which, for a share of the time, a side's choices get these chances whatever the other picks.
  MatrixGame blended(SideId side, const PerChoice& chances, double share) const;
};

}  // namespace thickclub
