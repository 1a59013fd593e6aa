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
  const unsigned rested = Rules::kSleepClauseOverlooksRest ? foe.rested : 0;
  if (Rules::sleep_clause(turn.teams.format().clauses) && bench_has(foe, kSleepBits, rested)) {
    return fail(turn, user, Failure::Clause);
  }
  inflict(turn, foe, sleep(Rules::sleep_counter(turn.dice, turn.id(user))), Cause::Move);
}

// Poison and paralysis heed the type chart's immunities; sleep and confusion do not.
template <class T>
void give_status(T& turn, Side& user, Side& foe, Status status) {
  const auto is_immune = [&] { return matchup_of(data(user.move).type, foe).is_immune(); };
  if (is_plainly_immune(turn, user, foe, is_immune()) || !gets_past_guards(turn, user, foe)) return;
  if (is_immune() || (status == Status::Poison && has_type(foe.types, Type::Poison))) {
    return fail(turn, user, Failure::Immune);
  }
  if (foe.status != Status::None) return fail(turn, user);
  if (user.move == Move::Toxic) {
    foe.set(Volatile::Toxic);
    foe.toxic = 0;
    if constexpr (T::Rules::kToxicCountOutlivesCures) foe.unmark(Mark::CuredToxic);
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
  const bool immune = !opposite_genders(turn.own(user).gender(), turn.own(foe).gender());
  if (is_plainly_immune(turn, user, foe, immune) || !lands(turn, user, foe)) return;
  if (immune) return fail(turn, user, Failure::Immune);
  try_start(turn, user, foe, Volatile::Attract, kOutOfReach);
}

void leech_seed(auto& turn, Side& user, Side& foe) {
  const bool immune = has_type(foe.types, Type::Grass);
  if (is_plainly_immune(turn, user, foe, immune) || !lands(turn, user, foe)) return;
  if (immune) return fail(turn, user, Failure::Immune);
  try_start(turn, user, foe, Volatile::LeechSeed, Volatile::Substitute);
}

template <class T>
void nightmare(T& turn, Side& user, Side& foe) {
  if (T::Rules::kProtectStopsNightmare && foe.has(Volatile::Protect)) return fail(turn, user, Failure::Protect);
  if (!is_asleep(foe.status)) return fail(turn, user);
  try_start(turn, user, foe, Volatile::Nightmare, Volatile::Substitute | kOutOfReach);
}

void foresight(auto& turn, Side& user, Side& foe) {
  if (lands(turn, user, foe)) try_start(turn, user, foe, Volatile::Foresight, kOutOfReach);
}

template <class T>
void lock_on(T& turn, Side& user, Side& foe) {
  if (!lands(turn, user, foe)) return;
  if constexpr (!T::Rules::kLockOnIsTimed) return try_start(turn, user, foe, Volatile::LockOn, Volatile::Substitute);
  // GLITCH: Showdown looks for an earlier Lock-On on the wrong Pokémon, and does not renew the user's.
  if (foe.has(Volatile::Substitute | Volatile::Foresight) || foe.lock_on != 0) return fail(turn, user);
  if (user.lock_on == 0) {
    user.lock_on = 2;
    user.lock_on_target = foe.active;
  }
  tell<event::VolatileStarted>(turn, foe, Volatile::LockOn, Cause::Move);
}

void mean_look(auto& turn, Side& user, const Side& foe) {
  foe.has(kOutOfReach) ? fail(turn, user) : try_start(turn, user, user, Volatile::MeanLook);
}

template <class T>
void perish_song(T& turn, Side& user, Side& foe) {
  if (!T::Rules::kLastPokemonMayDoomBoth && user.bench == 0) return fail(turn, user, Failure::Clause);
  if (user.has(Volatile::PerishSong) && foe.has(Volatile::PerishSong)) return fail(turn, user);
  for (Side& side : turn.battle.sides) {
    if (side.has(Volatile::PerishSong) || is_out_of_reach<typename T::Rules>(user, side)) continue;
    side.perish_song = 4;
    start(turn, side, Volatile::PerishSong);
  }
}

// The slot of a remembered move, or kMoveSlots if there is none.
constexpr int remembered_slot(const Side& side, Move move) {
  return move == Move::None || move == Move::Struggle ? kMoveSlots : side.slot_of(move);
}

template <class T>
void disable(T& turn, Side& user, Side& foe) {
  using Rules = typename T::Rules;
  if (!lands(turn, user, foe)) return;
  const int slot = remembered_slot(foe, foe.last_counter_move);
  if (foe.has(Volatile::Disable) || slot == kMoveSlots) return fail(turn, user);
  // GLITCH: PP Ups count as PP, so a spent move that has them can be disabled.
  if (Rules::kDisableCountsPpUps ? foe.pp[slot].byte_is_zero() : foe.pp[slot].left() == 0) return fail(turn, user);
  foe.disable = turn.between(Roll::DisableTurns, user, Rules::kDisableTurns);
  if (Rules::kTurnsEndCountsDown && turn.second_to_act) ++foe.disable;  // this turn is not to count
  foe.disabled_slot = slot;
  start(turn, foe, Volatile::Disable);
}

template <class T>
void encore(T& turn, Side& user, Side& foe) {
  if (!lands(turn, user, foe)) return;
  const int slot = remembered_slot(foe, foe.last_move);
  if (foe.has(Volatile::Encore) || slot == kMoveSlots || foe.pp[slot].left() == 0 || foe.last_move == Move::Encore ||
      foe.last_move == Move::MirrorMove) {
    return fail(turn, user);
  }
  foe.encore = turn.between(Roll::EncoreTurns, user, T::Rules::kEncoreTurns);
  // GLITCH: after the foe has acted its slot is left alone. If it chose another move and could not use it, the encore
  // is paid for with that move's PP.
  if (!turn.second_to_act || !T::Rules::kCopiedSlotsMixUpPp) foe.slot = slot;
  if (!turn.second_to_act && (T::Rules::kEncoreOverridesStruggle || foe.move != Move::Struggle))
    foe.move = foe.last_move;
  start(turn, foe, Volatile::Encore);
}

template <class T>
void spite(T& turn, Side& user, Side& foe) {
  if (!lands(turn, user, foe)) return;
  const int slot = remembered_slot(foe, foe.last_counter_move);
  if (slot == kMoveSlots || foe.pp[slot].left() == 0) return fail(turn, user);
  const int wanted = turn.between(Roll::SpitePp, user, 2, 5);
  const int taken = std::min(foe.pp[slot].left(), wanted);
  foe.pp[slot].add(-taken);
  // GLITCH: the PP of a mimicked move is written over that of Mimic itself.
  if (T::Rules::kCopiedSlotsMixUpPp && foe.is_borrowed(slot) && !foe.has(Volatile::Transform))
    foe.party[foe.active].pp[slot] = foe.pp[slot];
  tell<event::PpChanged>(turn, foe, foe.last_counter_move, -taken, -wanted);
  T::Rules::Order::alert_items(turn);
}

}  // namespace thickclub::mechanics
