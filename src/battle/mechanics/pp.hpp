// Announcing a move and paying for it.
#pragma once

#include "battle/mechanics/turn.hpp"

namespace thickclub::mechanics {

constexpr void remember_move(Side& user) {
  if (!user.move_called) user.last_move = user.last_counter_move = user.move;
}

constexpr void forget_move(Side& user) { user.last_move = user.last_counter_move = Move::None; }

void announce(auto& turn, Side& user) {
  remember_move(user);
  tell<event::UsedMove>(turn, user, user.move, user.move_called);
}

// Returns whether the move can go ahead. Spite can take its last PP after it was chosen.
template <class T>
bool spend_pp(T& turn, Side& user) {
  // GLITCH: after an unfinished Beat Up every move passes for a further hit, and is free.
  if (user.move_called || (T::Rules::kBeatUpCanStopHalfWay && user.has(Volatile::UnfinishedBeatUp))) [[unlikely]] {
    return true;
  }
  Pp& pp = user.pp[user.slot];
  if (pp.left() == 0) [[unlikely]] {
    tell<event::CouldNotMove>(turn, user, Hindrance::NoPp);
    return false;
  }
  pp.add(-1);
  return true;
}

// From now until it leaves, the slot's PP on the field is no longer the party member's.
constexpr void borrow_slot(Side& side, int slot) {
  if (!side.is_borrowed(slot)) side.party[side.active].pp[slot] = side.pp[slot];
  side.borrowed_slots |= 1U << slot;
}

}  // namespace thickclub::mechanics
