// What wears a Pokémon down after each of its actions.
#pragma once

#include "battle/mechanics/health.hpp"

namespace thickclub::mechanics {

template <class Rules>
constexpr int next_status_damage(Side& side) {
  if (side.has(Volatile::Toxic)) return ++side.toxic * fraction_of_hp(side, 16);
  if (Rules::kToxicCountOutlivesCures && side.is(Mark::CuredToxic)) {
    return std::max(1, ++side.toxic * fraction_of_hp(side, 16, 0));
  }
  return fraction_of_hp(side, 8);
}

template <class T>
void suffer_status(T& turn, Side& side) {
  hurt(turn, side, next_status_damage<typename T::Rules>(side),
       side.status == Status::Burn ? Cause::Burn : Cause::Poison);
}

inline constexpr unsigned kDrainingStatus = index(Status::Poison) | index(Status::Burn);
inline constexpr Volatile kDrainingVolatiles = Volatile::LeechSeed | Volatile::Nightmare | Volatile::Curse;

constexpr bool has_residual(const Side& side) {
  return ((index(side.status) & kDrainingStatus) | (index(side.volatiles) & index(kDrainingVolatiles))) != 0;
}

[[gnu::noinline]] void suffer_residual(auto& turn, Side& side, Side& foe) {
  if ((index(side.status) & kDrainingStatus) != 0) suffer_status(turn, side);
  if (!side.has(kDrainingVolatiles)) return;
  if (side.has(Volatile::LeechSeed) && side.hp > 0 && foe.hp > 0) {
    heal(turn, foe, hurt(turn, side, fraction_of_hp(side, 8), Cause::LeechSeed), Cause::LeechSeed);
  }
  if (side.hp > 0 && side.has(Volatile::Nightmare)) hurt(turn, side, fraction_of_hp(side, 4), Cause::Nightmare);
  if (side.hp > 0 && side.has(Volatile::Curse)) hurt(turn, side, fraction_of_hp(side, 4), Cause::Curse);
}

}  // namespace thickclub::mechanics
