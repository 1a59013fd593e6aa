// What a player can tell, before using a move, about the condition that it might give.
#pragma once

#include "battle/mechanics/accuracy.hpp"
#include "battle/mechanics/damage.hpp"
#include "battle/mechanics/status.hpp"
#include "battle/rules/stadium2.hpp"

namespace thickclub::stadium {

enum class Ailment : std::uint8_t { None, Sleep, Poison, Burn, Freeze, Paralysis, Confusion, Flinch };

constexpr Ailment ailment_of(Effect effect) {
  switch (effect) {
    using enum Effect;
      // clang-format off
    case Sleep:                                              return Ailment::Sleep;
    case Poison: case Toxic: case PoisonHit: case Twineedle: return Ailment::Poison;
    case BurnHit: case ThawingBurnHit:                       return Ailment::Burn;
    case FreezeHit:                                          return Ailment::Freeze;
    case Paralyze: case ParalyzeHit: case Thunder:           return Ailment::Paralysis;
    case Confuse: case ConfuseHit: case Swagger:             return Ailment::Confusion;
    case FlinchHit: case Twister: case Stomp: case Snore:    return Ailment::Flinch;
    default:                                                 return Ailment::None;
      // clang-format on
  }
}

constexpr bool is_attack(Effect effect) { return effect <= Effect::MirrorCoat; }

// The chance that a move that lands has its effect.
constexpr float effect_chance(const MoveData& move) {
  return is_attack(move.effect) ? static_cast<float>(move.chance) / 256 : 1;
}

// The chance that a move aimed at the foe lands.
inline float chance_to_land(const Battle& battle, SideId id, Move move) {
  const int in_256 =
      mechanics::chance_to_hit<Stadium2>(battle, battle.side(id), battle.side(other(id)), move, data(move).accuracy);
  return static_cast<float>(std::max(0, in_256)) / 256;
}

// Whether a move of this type could give the ailment, leaving berries aside.
inline bool is_open_to(const Battle& battle, const Side& foe, Ailment ailment, Type type) {
  if (foe.has(Volatile::Substitute)) return false;
  if (ailment == Ailment::Flinch) return true;
  if (foe.timer(Timer::Safeguard) != 0) return false;
  if (ailment == Ailment::Confusion) return !foe.has(Volatile::Confusion);
  if (foe.status != Status::None) return false;
  if (ailment == Ailment::Sleep) return !mechanics::bench_has(foe, kSleepBits);
  if (mechanics::matchup_of(type, foe).is_immune()) return false;
  switch (ailment) {
    case Ailment::Poison: return !has_type(foe.types, Type::Poison);
    case Ailment::Burn: return !has_type(foe.types, type);
    case Ailment::Freeze:
      return !has_type(foe.types, type) && battle.weather != Weather::Sun &&
             !mechanics::bench_has(foe, index(Status::Freeze));
    default: return true;
  }
}

constexpr bool cures(Item item, Ailment ailment) {
  constexpr std::array kStatuses{Status::None,   sleep(1),          Status::Poison, Status::Burn,
                                 Status::Freeze, Status::Paralysis, Status::None,   Status::None};
  if (ailment == Ailment::Confusion) return mechanics::cures_confusion(item);
  return (mechanics::cured_by(data(item).effect) & index(kStatuses[index(ailment)])) != 0;
}

inline bool can_attract(const Teams& teams, const Battle& battle, SideId id) {
  const auto gender = [&](SideId of) { return teams.team(of)[battle.side(of).active].gender(); };
  return !battle.side(other(id)).has(Volatile::Attract) && opposite_genders(gender(id), gender(other(id)));
}

constexpr bool can_seed(const Side& foe) {
  return !foe.has(Volatile::LeechSeed | Volatile::Substitute) && !has_type(foe.types, Type::Grass);
}

constexpr bool shrugs_off_sand(Types types) {
  return has_type(types, Type::Rock) || has_type(types, Type::Ground) || has_type(types, Type::Steel);
}

// The share of its turns in which a Pokémon that is awake gets to move.
constexpr float mobility(Status status, bool is_infatuated = false) {
  return (status == Status::Paralysis ? 0.75F : 1.0F) * (is_infatuated ? 0.5F : 1.0F);
}

}  // namespace thickclub::stadium
