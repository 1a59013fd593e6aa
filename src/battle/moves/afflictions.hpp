// Moves that put a condition on the foe and do no damage.
#pragma once

#include "battle/mechanics/accuracy.hpp"
#include "battle/mechanics/damage.hpp"
#include "battle/mechanics/pp.hpp"
#include "battle/mechanics/status.hpp"

namespace thickclub::mechanics {

bool gets_past_guards(auto& turn, const Side& user, Side& foe) {
  if (!lands(turn, user, foe)) return false;
  const bool safeguard = foe.timer(Timer::Safeguard) != 0;
  if (!safeguard && !foe.has(Volatile::Substitute)) return true;
  fail(turn, user, safeguard ? Failure::Safeguard : Failure::Failed);
  return false;
}

template <class T>
void put_to_sleep(T& turn, Side& user, Side& foe) {
  using Rules = typename T::Rules;
  if (!gets_past_guards(turn, user, foe)) return;
  if (foe.status != Status::None) return fail(turn, user);
  if (Rules::sleep_clause(turn.teams.format().clauses) && bench_has(foe, kSleepBits)) {
    return fail(turn, user, Failure::Clause);
  }
  inflict(turn, foe, sleep(Rules::sleep_counter(turn.dice, turn.id(user))), Cause::Move);
}

// Poison and paralysis heed the type chart's immunities; sleep and confusion do not.
void give_status(auto& turn, Side& user, Side& foe, Status status) {
  if (!gets_past_guards(turn, user, foe)) return;
  if (matchup_of(data(user.move).type, foe).is_immune() ||
      (status == Status::Poison && has_type(foe.types, Type::Poison))) {
    return fail(turn, user, Failure::Immune);
  }
  if (foe.status != Status::None) return fail(turn, user);
  if (user.move == Move::Toxic) {
    foe.set(Volatile::Toxic);
    foe.toxic = 0;
  }
  inflict(turn, foe, status, Cause::Move);
}

void confusing_move(auto& turn, Side& user, Side& foe) {
  if (!gets_past_guards(turn, user, foe)) return;
  foe.has(Volatile::Confusion) ? fail(turn, user) : confuse(turn, user, foe);
}

// Starts a condition on the target, unless it has it already or has one of `obstacles`.
void try_start(auto& turn, const Side& user, Side& target, Volatile condition, Volatile obstacles = Volatile::None) {
  target.has(condition | obstacles) ? fail(turn, user) : start(turn, target, condition);
}

void attract(auto& turn, Side& user, Side& foe) {
  if (!lands(turn, user, foe)) return;
  if (!opposite_genders(turn.own(user).gender(), turn.own(foe).gender())) return fail(turn, user, Failure::Immune);
  try_start(turn, user, foe, Volatile::Attract, kOutOfReach);
}

void leech_seed(auto& turn, Side& user, Side& foe) {
  if (!lands(turn, user, foe)) return;
  if (has_type(foe.types, Type::Grass)) return fail(turn, user, Failure::Immune);
  try_start(turn, user, foe, Volatile::LeechSeed, Volatile::Substitute);
}

void nightmare(auto& turn, Side& user, Side& foe) {
  if (!is_asleep(foe.status)) return fail(turn, user);
  try_start(turn, user, foe, Volatile::Nightmare, Volatile::Substitute | kOutOfReach);
}

void foresight(auto& turn, Side& user, Side& foe) {
  if (lands(turn, user, foe)) try_start(turn, user, foe, Volatile::Foresight, kOutOfReach);
}

void lock_on(auto& turn, Side& user, Side& foe) {
  if (lands(turn, user, foe)) try_start(turn, user, foe, Volatile::LockOn, Volatile::Substitute);
}

void mean_look(auto& turn, Side& user, const Side& foe) {
  foe.has(kOutOfReach) ? fail(turn, user) : try_start(turn, user, user, Volatile::MeanLook);
}

template <class T>
void perish_song(T& turn, Side& user, Side& foe) {
  if (!T::Rules::kLastPokemonMayDoomBoth && user.bench == 0) return fail(turn, user, Failure::Clause);
  if (user.has(Volatile::PerishSong) && foe.has(Volatile::PerishSong)) return fail(turn, user);
  for (Side& side : turn.battle.sides) {
    if (side.has(Volatile::PerishSong)) continue;
    side.perish_song = 4;
    start(turn, side, Volatile::PerishSong);
  }
}

// The slot of a remembered move, or kMoveSlots if there is none.
constexpr int remembered_slot(const Side& side, Move move) {
  return move == Move::None || move == Move::Struggle ? kMoveSlots : side.slot_of(move);
}

void disable(auto& turn, Side& user, Side& foe) {
  if (!lands(turn, user, foe)) return;
  const int slot = remembered_slot(foe, foe.last_counter_move);
  // GLITCH: PP Ups count as PP, so a spent move that has them can be disabled.
  if (foe.has(Volatile::Disable) || slot == kMoveSlots || foe.pp[slot].byte_is_zero()) return fail(turn, user);
  foe.disable = turn.between(Roll::DisableTurns, user, 2, 8);
  foe.disabled_slot = slot;
  start(turn, foe, Volatile::Disable);
}

void encore(auto& turn, Side& user, Side& foe) {
  if (!lands(turn, user, foe)) return;
  const int slot = remembered_slot(foe, foe.last_move);
  if (foe.has(Volatile::Encore) || slot == kMoveSlots || foe.pp[slot].left() == 0 || foe.last_move == Move::Encore ||
      foe.last_move == Move::MirrorMove) {
    return fail(turn, user);
  }
  foe.encore = turn.between(Roll::EncoreTurns, user, 3, 6);
  // GLITCH: after the foe has acted its slot is left alone. If it chose another move and could not use it, the encore
  // is paid for with that move's PP.
  if (!turn.second_to_act) {
    foe.move = foe.last_move;
    foe.slot = slot;
  }
  start(turn, foe, Volatile::Encore);
}

void spite(auto& turn, Side& user, Side& foe) {
  if (!lands(turn, user, foe)) return;
  const int slot = remembered_slot(foe, foe.last_counter_move);
  if (slot == kMoveSlots || foe.pp[slot].left() == 0) return fail(turn, user);
  const int taken = std::min(foe.pp[slot].left(), turn.between(Roll::SpitePp, user, 2, 5));
  foe.pp[slot].add(-taken);
  // GLITCH: the PP of a mimicked move is written over that of Mimic itself.
  if (foe.is_borrowed(slot) && !foe.has(Volatile::Transform)) foe.party[foe.active].pp[slot] = foe.pp[slot];
  tell<event::PpChanged>(turn, foe, foe.last_counter_move, -taken);
}

}  // namespace thickclub::mechanics
