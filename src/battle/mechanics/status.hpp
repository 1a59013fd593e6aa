// Giving and curing sleep, poison, burns, freezing, paralysis, confusion and flinching.
#pragma once

#include "battle/mechanics/stages.hpp"

namespace thickclub::mechanics {

// The status bits that each item cures.
constexpr unsigned cured_by(ItemEffect effect) {
  switch (effect) {
    case ItemEffect::CureSleep: return kSleepBits;
    case ItemEffect::CurePoison: return index(Status::Poison);
    case ItemEffect::CureBurn: return index(Status::Burn);
    case ItemEffect::CureFreeze: return index(Status::Freeze);
    case ItemEffect::CureParalysis: return index(Status::Paralysis);
    case ItemEffect::CureAll: return 0x7F;
    default: return 0;
  }
}

constexpr bool cures_confusion(Item item) { return item == Item::BitterBerry || item == Item::MiracleBerry; }

void consume_item(auto& turn, Side& side) {
  const Item item = side.item;
  side.item = Item::None;
  tell<event::ItemActed>(turn, side, item, true);
}

// Ends whatever the Pokémon was in the middle of.
constexpr void interrupt(Side& side) {
  side.clear(Volatile::Rollout | Volatile::Bide | Volatile::Thrashing | Volatile::Charging | kOutOfReach);
  side.lock = 0;
  side.bide_damage = 0;
  side.fury_cutter = 0;
}

template <class Rules>
constexpr void clear_toxic(Side& side) {
  if constexpr (Rules::kToxicCountOutlivesCures) {
    if (side.has(Volatile::Toxic)) side.mark(Mark::CuredToxic);
  } else {
    side.toxic = 0;
  }
  side.clear(Volatile::Toxic);
}

// Notes that a lock or a streak goes on into the next turn, under rules where the end of a turn ends any other.
template <class Rules>
constexpr void renew(Side& side) {
  if constexpr (Rules::kTurnsEndCountsDown) side.mark(Mark::Renewed);
}

template <class T>
void end_wrap(T& turn, Side& side) {
  end(turn, side, Volatile::Wrap);
  side.wrap = 0;
  side.wrap_move = Move::None;
  if constexpr (T::Rules::kTurnsEndCountsDown) side.unmark(Mark::LooseWrap);
}

template <class T>
void cure_status(T& turn, Side& side, Cause cause) {
  const Status status = side.status;
  if constexpr (T::Rules::kSleepClauseOverlooksRest) side.rested &= ~(1U << side.active);
  side.status = Status::None;
  tell<event::StatusCured>(turn, side, status, cause);
}

template <class T>
void cure_confusion(T& turn, Side& side) {
  if (!T::Rules::kConfusionCountLingers || !turn.teams.has_berserk_gene()) side.confusion = 0;
  end(turn, side, Volatile::Confusion);
}

// Returns whether a berry cured the status.
template <class T>
bool eat_status_berry(T& turn, Side& side) {
  const ItemEffect effect = data(side.item).effect;
  if ((cured_by(effect) & index(side.status)) == 0) return false;
  consume_item(turn, side);
  cure_status(turn, side, Cause::Item);
  clear_toxic<typename T::Rules>(side);
  end(turn, side, Volatile::Nightmare);
  if (effect == ItemEffect::CureAll && side.has(Volatile::Confusion)) cure_confusion(turn, side);
  recompute_stats(turn, side);
  return true;
}

void eat_confusion_berry(auto& turn, Side& side) {
  if (!side.has(Volatile::Confusion) || !cures_confusion(side.item)) return;
  consume_item(turn, side);
  cure_confusion(turn, side);
}

// For the sleep and freeze clauses.
constexpr bool bench_has(const Side& side, unsigned status_bits, unsigned overlooked_positions = 0) {
  unsigned all = 0;
  for (int position = 0; position < kPartySize; ++position) {
    if ((overlooked_positions >> position & 1) == 0) all |= index(side.party[position].status);
  }
  return (all & status_bits) != 0;
}

template <class T>
void inflict(T& turn, Side& target, Status status, Cause cause) {
  using Rules = typename T::Rules;
  target.status = status;
  Rules::kStatsAreAlwaysFresh ? recompute_stats(turn, target) : apply_status_penalty(target);
  tell<event::StatusInflicted>(turn, target, status, cause);
  Rules::Order::alert_items(turn);
  if ((Rules::kBerriesCureAtOnce && eat_status_berry(turn, target)) || !Rules::kHindrancesInterruptAtOnce) return;
  if (is_asleep(status) || status == Status::Freeze) interrupt(target);
  if (status == Status::Freeze) {
    target.clear(Volatile::Recharging);
    target.just_frozen = true;
  }
}

template <class T>
void confuse(T& turn, const Side& user, Side& target) {
  target.confusion = turn.between(Roll::ConfusionTurns, user, T::Rules::kConfusionTurns);
  start(turn, target, Volatile::Confusion);
  T::Rules::Order::alert_items(turn);
  if constexpr (T::Rules::kBerriesCureAtOnce) eat_confusion_berry(turn, target);
}

template <class Rules>
constexpr void flinch(Side& target) {
  target.set(Volatile::Flinch);
  if constexpr (Rules::kHindrancesInterruptAtOnce) target.clear(Volatile::Recharging);
}

}  // namespace thickclub::mechanics
