// Generation II on Pokémon Showdown, as @pkmn/sim 0.10.11 plays it. scripts/compare-showdown is the evidence.
#pragma once

#include "battle/rules/crystal.hpp"

namespace thickclub {

struct Showdown : Crystal {
  // Clauses
  static constexpr bool kSleepClauseOverlooksRest = true;

  // Order
  using Order = ShowdownOrder;
  static constexpr bool kTurnsEndCountsDown = true;
  static constexpr bool kHindrancesInterruptAtOnce = false;
  static constexpr bool kBerriesCureAtOnce = false;
  static constexpr bool kImmunityComesBeforeAccuracy = true;

  // What counters start at
  static constexpr Range kDisableTurns{2, 5};
  static constexpr Range kWrapTurns{3, 5};
  static constexpr Range kThrashTurns{2, 3};
  static constexpr Range kFatigueTurns{2, 5};
  static constexpr Range kBideTurns{3, 4};

  // Status and HP
  static constexpr bool kFireThawsThroughSubstitute = true;
  static constexpr bool kToxicCountOutlivesCures = true;
  static constexpr bool kConfusionCountLingers = false;
  static constexpr bool kHealingRoundsToNearest = true;
  static constexpr bool wants_berry(int hp, int max_hp) { return 2 * hp <= max_hp; }

  // Stages
  static constexpr bool kStageChangeRecomputesAll = false;
  static constexpr bool kStatsAreAlwaysFresh = true;
  static constexpr BellyDrum kBellyDrum = BellyDrum::WorksOutTheClimb;
  static constexpr bool kCurseFailsAtTheTop = false;
  static constexpr bool kMinimizeGoesWithTheRise = false;
  static constexpr bool kPsychUpNeedsStages = false;
  static constexpr bool kRageRaisesAttack = true;

  // Accuracy
  static constexpr bool foresight_ignores_stages(int /*accuracy*/, int /*evasion*/) { return false; }
  static constexpr bool kAccuracyIsRoundedOnce = true;
  static constexpr int kThunderAccuracyInSun = 127;
  static constexpr bool kLockOnIsTimed = true;
  static constexpr bool kEveryMoveNeedsItsTargetInReach = true;
  static constexpr bool kCounterChecksAccuracy = true;
  static constexpr bool kConversion2ChecksAccuracy = false;
  static constexpr bool kBideMayMissItsUser = true;
  static constexpr bool kProtectStopsNightmare = true;
  static constexpr int kProtectOddsWhenWornOut = 127;

  // The damage formula
  static constexpr bool kAttackMayWrapToZero = false;
  static constexpr bool kMetalPowderAfterScaling = false;
  static constexpr bool kItemBoostBeforeCritical = false;
  static constexpr int cap_base_damage(int damage) { return std::clamp(damage, 1, 997); }
  static constexpr bool kTypeChartRoundsEachRow = false;
  static constexpr bool kMultipliersApplyToPower = true;
  static constexpr bool kCriticalHitsLinger = false;
  static constexpr bool kItemsBoostTypelessMoves = false;
  static constexpr Type kStruggleType = Type::Unknown;

  // The confused hit on itself
  static constexpr bool kSelfHitHeedsTypeItems = false;
  static constexpr bool kSelfHitHeedsSpeciesItems = true;
  static constexpr bool kBideWipesFoesEffect = false;

  // Substitute
  static constexpr bool kBrokenSubstituteStillShields = true;
  static constexpr bool kLastHpIsSparedBehindSubstitute = false;
  static constexpr bool kFuryCutterBuildsOnSubstitute = false;
  static constexpr bool kSubstituteAddsAKick = false;
  static constexpr bool kTwineedlePoisonsWithLastHit = true;

  // Attacks
  static constexpr bool kBeatUpFollowsSwitches = true;
  static constexpr bool kBeatUpHeedsTransform = true;
  static constexpr bool kBeatUpCanStopHalfWay = false;
  static constexpr bool kCounterNeedsAHit = true;
  static constexpr bool kExplosionEndsDestinyBond = false;
  static constexpr bool kFocusBandSavesFromCrash = true;
  static constexpr int next_fury_cutter(int hits) { return std::min(hits + 1, 4); }
  static constexpr bool kFutureSightIsSettledAtOnce = true;
  static constexpr bool kHpBarIsWorkedOutInBytes = false;
  static constexpr bool kKingsRockAppliesToBide = false;
  static constexpr std::array<std::uint8_t, 7> kMagnitudeWeights{5, 10, 20, 30, 20, 10, 5};
  static constexpr bool kOneHitKoDealsMaxHp = true;
  static constexpr bool kPowerlessAttacksHit = false;
  static constexpr std::array<std::uint8_t, 4> kPresentWeights{4, 3, 1, 2};
  static constexpr bool kPresentReadsMatchup = false;
  static constexpr bool kGiftCountsAsAHit = true;
  static constexpr bool kThiefStealsMail = true;
  static constexpr bool kThiefStealsBeforeFaint = false;
  static constexpr bool kZeroDamageDrainsAndRecoils = false;

  // Moves used in sleep
  static constexpr bool kSleepTalkHeedsDisable = false;
  static constexpr bool kSleeperMayLockIn = true;
  static constexpr bool kDefenseCurlBoostsSleeper = true;
  static constexpr bool kOnlySleepTalkHitsRepeatedlyInSleep = true;

  // Move slots
  static constexpr bool kDisableCountsPpUps = false;
  static constexpr bool kTransformEndsDisable = false;
  static constexpr bool kEncoreOverridesStruggle = false;
  static constexpr bool kCopiedSlotsMixUpPp = false;
  static constexpr bool kMimicWorksInDisguise = false;
  static constexpr bool kConversion2GoesByTrueType = true;
};

}  // namespace thickclub
