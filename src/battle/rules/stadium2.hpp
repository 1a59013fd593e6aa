// Pokémon Stadium 2, where its code is known to differ from Crystal's. docs/rules.md gives the evidence.
#pragma once

#include "battle/rules/crystal.hpp"

namespace thickclub {

struct Stadium2 : Crystal {
  // Clauses
  static constexpr bool sleep_clause(Clauses /*clauses*/) { return true; }
  static constexpr bool freeze_clause(Clauses /*clauses*/) { return true; }
  static constexpr bool kExplodingLastLoses = true;
  static constexpr bool kLastPokemonMayDoomBoth = false;
  static constexpr bool kRecoilAfterWinningBlow = false;

  // Status
  static constexpr std::array<std::uint8_t, 3> kTurnsAsleepWeights{1, 9, 9};
  static int sleep_counter(auto& dice, SideId side) {
    return 2 + dice.weighted(Roll::SleepTurns, side, kTurnsAsleepWeights);
  }
  static constexpr bool kThawingMoveMustHit = false;
  static constexpr bool kHealBellResetsToxicCount = true;
  static constexpr bool kBerserkGeneRollsConfusion = true;
  static constexpr int kLeastFractionOfHp = 0;
  static constexpr bool wants_berry(int hp, int max_hp) { return hp < max_hp / 2; }

  // Stages
  static constexpr bool kStageChangeRecomputesAll = false;
  static constexpr bool kBatonPassAppliesPenalties = true;
  static constexpr BellyDrum kBellyDrum = BellyDrum::Leaps;
  static constexpr bool foresight_ignores_stages(int /*accuracy*/, int /*evasion*/) { return true; }

  // Damage
  static constexpr bool kStatsWrapAt1024 = false;
  static constexpr bool kWeatherBeforeStab = false;
  static constexpr int cap_base_damage(int damage) { return damage < 999 ? damage : 996; }
  static constexpr bool kChanseyAndFarfetchdNeedTheirItem = true;
  static constexpr bool kDragonFangBoosts = true;
  static constexpr bool kPresentReadsTypeNumbers = false;
  static constexpr bool kBeatUpUsesBaseStats = false;
  static constexpr bool kSelfHitReadsLastLoadedMove = true;

  // Order
  static constexpr bool kCoinOrdersDoubleSwitch = true;
};

}  // namespace thickclub
