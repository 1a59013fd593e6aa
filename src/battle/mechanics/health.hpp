// Losing and regaining HP.
#pragma once

#include "battle/mechanics/turn.hpp"

namespace thickclub::mechanics {

constexpr int fraction_of_hp(const Side& side, unsigned denominator, int least = 1) {
  const int part = static_cast<int>(side.max_hp / denominator);
  return part + static_cast<int>(part < least);  // `least` is 0 or 1
}

// What Recover and its like, and Present, restore.
template <class Rules>
constexpr int share_of_hp(const Side& side, unsigned denominator) {
  if constexpr (Rules::kHealingRoundsToNearest) return static_cast<int>((side.max_hp + denominator / 2) / denominator);
  return fraction_of_hp(side, denominator);
}

// Returns the HP really lost.
int hurt(auto& turn, Side& side, int amount, Cause cause) {
  const int lost = std::min<int>(amount, side.hp);
  side.hp -= lost;
  tell<event::Damaged>(turn, side, lost, cause);
  return lost;
}

void heal(auto& turn, Side& side, int amount, Cause cause) {
  const int gained = std::min(amount, side.max_hp - side.hp);
  side.hp += gained;
  if (gained > 0) tell<event::Healed>(turn, side, gained, cause);
}

}  // namespace thickclub::mechanics
