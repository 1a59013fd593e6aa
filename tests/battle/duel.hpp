// Two Mews make sums easy: each has 403 HP and 298 in every other stat, and p1 wins their Speed ties.
#pragma once

#include "battle/scenario.hpp"

namespace thickclub::test_kit {

inline constexpr int kMewHp = 403;

// What one Mew's move of this power does to another at most, before types.
constexpr int plain(int power) { return 42 * power / 50 + 2; }

inline Pokemon mew(Moves moves = {Move::Splash}, Item item = Item::None) { return mon(Species::Mew, moves, item); }

// Each side has an idle Mew on the bench.
inline Scenario duel(const Pokemon& p1, const Pokemon& p2 = mew()) { return {{p1, mew()}, {p2, mew()}}; }
inline Scenario duel(Moves p1, Moves p2 = {Move::Splash}) { return duel(mew(p1), mew(p2)); }

// The HP that p2 loses to one move of p1's.
inline int damage_of(const Pokemon& attacker, const Pokemon& defender = mew()) {
  return Scenario::lost(duel(attacker, defender).play().p2);
}
inline int damage_of(Move move, Species defender = Species::Mew) { return damage_of(mew({move}), mon(defender)); }

}  // namespace thickclub::test_kit
