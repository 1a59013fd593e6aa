// What wears a Pokémon down after each of its actions.
#pragma once

#include "battle/mechanics/health.hpp"

namespace thickclub::mechanics {

constexpr int cured_toxic_damage(const Side& side, int count) {
  return std::max(1, count * fraction_of_hp(side, 16, 0));
}

void hurt_by_status(auto& turn, Side& side, int damage) {
  hurt(turn, side, damage, side.status == Status::Burn ? Cause::Burn : Cause::Poison);
}

template <class T>
void suffer_status(T& turn, Side& side) {
  if (T::Rules::kToxicCountOutlivesCures && side.is(Mark::CuredToxic)) {
    return hurt_by_status(turn, side, cured_toxic_damage(side, ++side.toxic));
  }
  hurt_by_status(turn, side,
                 side.has(Volatile::Toxic) ? ++side.toxic * fraction_of_hp(side, 16) : fraction_of_hp(side, 8));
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
