// Pokémon Crystal, in a link battle. Every way in which the rule sets differ is named here; the others override.
#pragma once

#include "battle/dice/dice.hpp"
#include "battle/teams.hpp"

namespace thickclub {

struct Crystal {
  // Clauses
  static constexpr bool sleep_clause(Clauses clauses) { return clauses.sleep; }
  static constexpr bool freeze_clause(Clauses clauses) { return clauses.freeze; }
  static constexpr bool kExplodingLastLoses = false;
  static constexpr bool kLastPokemonMayDoomBoth = true;  // with Perish Song or Destiny Bond
  static constexpr bool kRecoilAfterWinningBlow = true;

  // Status
  static int sleep_counter(auto& dice, SideId side) { return dice.between(Roll::SleepTurns, side, 2, 7); }
  static constexpr bool kThawingMoveMustHit = true;
  static constexpr bool kHealBellResetsToxicCount = false;
  static constexpr bool kBerserkGeneRollsConfusion = false;
  static constexpr int kLeastFractionOfHp = 1;  // for Leftovers, Sandstorm and Spikes

  // Stages
  static constexpr bool kStageChangeRecomputesAll = true;  // and applies burn and paralysis again
  static constexpr bool kBatonPassAppliesPenalties = false;
  static constexpr bool kBellyDrumClimbsInSteps = true;
  static constexpr bool kForesightAlwaysIgnoresStages = false;

  // Damage
  static constexpr bool kStatsWrapAt1024 = true;
  static constexpr bool kWeatherBeforeStab = true;
  static constexpr int cap_base_damage(int damage) { return std::min(damage, 997); }
  static constexpr bool kChanseyAndFarfetchdNeedTheirItem = false;  // for any raised critical-hit odds
  static constexpr bool kDragonFangBoosts = false;
  static constexpr bool kPresentReadsTypeNumbers = true;
  static constexpr bool kBeatUpUsesBaseStats = true;
  static constexpr bool kSelfHitReadsLastLoadedMove = false;

  // Order
  static constexpr bool kCoinOrdersDoubleSwitch = false;  // otherwise p1 enters first
};

}  // namespace thickclub
