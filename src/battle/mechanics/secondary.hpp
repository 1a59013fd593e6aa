// What may come on top of an attack's damage.
#pragma once

#include "battle/mechanics/status.hpp"

namespace thickclub::mechanics {

// The state of an attack's chance of a secondary effect.
enum class Secondary : std::uint8_t { Unrolled, BehindSubstitute, No, Yes };

// Where the cartridge draws a byte before the hit, even for a chance of 0.
constexpr bool rolls_secondary_early(Effect effect) {
  switch (effect) {
    using enum Effect;
      // clang-format off
    case PoisonHit: case BurnHit: case FreezeHit: case ParalyzeHit: case ConfuseHit: case FlinchHit: case LowerHit:
    case RaiseHit: case RaiseAllHit: case ThawingBurnHit: case Thunder: case Earthquake: case Twister: case Stomp:
    case Thief: case Snore: case Twineedle: case SkyAttack: return true;
    // clang-format on
    default: return false;
  }
}

constexpr bool kings_rock_applies(Effect effect) {
  switch (effect) {
    using enum Effect;
      // clang-format off
    case Thief: case Snore: case Twineedle: case SkyAttack: return true;
    case TriAttack: case Gust: case DreamEater: case HyperBeam: case Wrap: case OneHitKo: case FutureSight: return false;
    // clang-format on
    default: return !rolls_secondary_early(effect);
  }
}

// GLITCH: the byte must be under the chance, so an effect of "100%" fails once in 256.
bool roll_secondary(auto& turn, const Side& user, Move move) {
  return turn.chance(Roll::SecondaryEffect, user, data(move).chance);
}

// After a hit: whether a Substitute keeps what comes with it from the foe.
template <class T>
bool is_shielded(const T& turn, const Side& foe) {
  return T::Rules::kBrokenSubstituteStillShields ? turn.hit_substitute : foe.has(Volatile::Substitute);
}

Secondary secondary_chance(auto& turn, const Side& user, bool shielded, Move move) {
  if (shielded) return Secondary::BehindSubstitute;
  if (!turn.dice.in_cartridge_order()) return Secondary::Unrolled;
  return roll_secondary(turn, user, move) ? Secondary::Yes : Secondary::No;
}

Secondary prepare_secondary(auto& turn, const Side& user, const Side& foe, Move move) {
  if (turn.dice.in_cartridge_order() && !rolls_secondary_early(data(move).effect)) return Secondary::No;
  return secondary_chance(turn, user, foe.has(Volatile::Substitute), move);
}

bool triggers(auto& turn, const Side& user, Move move, Secondary secondary) {
  return secondary == Secondary::Unrolled ? roll_secondary(turn, user, move) : secondary == Secondary::Yes;
}

template <class T>
bool can_take_status(const T& turn, const Side& foe, Status status, Type type) {
  if (foe.status != Status::None || foe.timer(Timer::Safeguard) != 0) return false;
  // GLITCH: it is the move's type that the target must not share, so Tri Attack burns Fire and freezes Ice types.
  const bool shares_type = type != Type::Normal && has_type(foe.types, type);
  switch (status) {
    case Status::Poison: return !has_type(foe.types, Type::Poison);
    case Status::Burn: return !shares_type;
    case Status::Freeze: return !shares_type && turn.battle.weather != Weather::Sun;
    default: return true;
  }
}

template <class T>
void inflict_by_hit(T& turn, Side& foe, Status status, Move move) {
  if (!can_take_status(turn, foe, status, data(move).type)) return;
  if (status == Status::Freeze && T::Rules::freeze_clause(turn.teams.format().clauses) &&
      bench_has(foe, index(status))) {
    return tell<event::FreezeForbidden>(turn, foe);
  }
  inflict(turn, foe, status, Cause::Attack);
}

// Any move that might burn thaws its target instead. Returns whether it did.
template <class T>
bool thaw_by_hit(T& turn, Side& foe) {
  if (foe.status != Status::Freeze || (!T::Rules::kFireThawsThroughSubstitute && foe.has(Volatile::Substitute)))
    return false;
  cure_status(turn, foe, Cause::Attack);
  return true;
}

template <class T>
[[gnu::noinline]] void apply_secondary(T& turn, Side& user, Side& foe, Move move, bool ignores_mist) {
  const MoveData& used = data(move);
  switch (used.effect) {
    using enum Effect;
    case PoisonHit:
    case Twineedle: return inflict_by_hit(turn, foe, Status::Poison, move);
    case BurnHit:
    case ThawingBurnHit: return inflict_by_hit(turn, foe, Status::Burn, move);
    case FreezeHit: return inflict_by_hit(turn, foe, Status::Freeze, move);
    case ParalyzeHit:
    case Thunder: return inflict_by_hit(turn, foe, Status::Paralysis, move);
    case ConfuseHit:
      if (foe.timer(Timer::Safeguard) == 0 && !foe.has(Volatile::Confusion)) confuse(turn, user, foe);
      return;
    case FlinchHit:
    case Twister:
    case Stomp:
    case Snore:
      if (!turn.second_to_act && !is_asleep(foe.status) && foe.status != Status::Freeze) flinch<typename T::Rules>(foe);
      return;
    case LowerHit:
      if (!foe.has(kOutOfReach) && (ignores_mist || !foe.has(Volatile::Mist))) change_stage(turn, foe, used.stat, -1);
      return;
    case RaiseHit: change_stage(turn, user, used.stat, 1); return;
    case RaiseAllHit:
      for (int stat = 0; stat < kBattleStatCount; ++stat) change_stage(turn, user, static_cast<Stat>(stat), 1);
      return;
    default: return;
  }
}

constexpr bool lowers_defense(const MoveData& move) {
  return move.effect == Effect::LowerHit && move.stat == Stat::Defense;
}

void try_secondary(auto& turn, Side& user, Side& foe, Move move, Secondary secondary) {
  const MoveData& used = data(move);
  if (foe.status == Status::Freeze) [[unlikely]] {
    if ((used.effect == Effect::BurnHit || used.effect == Effect::ThawingBurnHit) && thaw_by_hit(turn, foe)) return;
  }
  const bool broke_substitute = secondary == Secondary::BehindSubstitute;
  if (secondary != Secondary::Unrolled && lowers_defense(used)) {
    // GLITCH: these moves roll a second time, so they work on a foe whose Substitute just broke, even through Mist.
    secondary = secondary_chance(turn, user, is_shielded(turn, foe), move);
  }
  if (triggers(turn, user, move, secondary)) [[unlikely]] {
    apply_secondary(turn, user, foe, move, broke_substitute);
  }
}

template <class T>
void try_kings_rock(T& turn, const Side& user, Side& foe, Move move) {
  if (user.item != Item::KingsRock) [[likely]] {
    return;
  }
  if (move == Move::Bide && !T::Rules::kKingsRockAppliesToBide) return;
  if (kings_rock_applies(data(move).effect) && !is_shielded(turn, foe) &&
      turn.chance(Roll::KingsRock, user, data(Item::KingsRock).amount)) {
    flinch<typename T::Rules>(foe);
  }
}

}  // namespace thickclub::mechanics
