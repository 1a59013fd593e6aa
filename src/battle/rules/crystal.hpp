// Pokémon Crystal, in a link battle. Every way in which the rule sets differ is named here; the others override.
#pragma once

#include "battle/dice/dice.hpp"
#include "battle/rules/order.hpp"
#include "battle/teams.hpp"

namespace thickclub {

enum class BellyDrum : std::uint8_t { Climbs, Leaps, WorksOutTheClimb };

struct Crystal {
  // Clauses
  static constexpr bool sleep_clause(Clauses clauses) { return clauses.sleep; }
  static constexpr bool freeze_clause(Clauses clauses) { return clauses.freeze; }
  static constexpr bool kSleepClauseOverlooksRest = false;
  static constexpr bool kExplodingLastLoses = false;
  static constexpr bool kLastPokemonMayDoomBoth = true;  // with Perish Song or Destiny Bond
  static constexpr bool kRecoilAfterWinningBlow = true;

  // Order
  using Order = CartridgeOrder;
  static constexpr bool kCoinOrdersDoubleSwitch = false;    // otherwise p1 enters first
  static constexpr bool kTurnsEndCountsDown = false;        // locks, Disable and streaks; otherwise each move does
  static constexpr bool kHindrancesInterruptAtOnce = true;  // sleep, freezing and flinching; otherwise at the next move
  static constexpr bool kBerriesCureAtOnce = true;          // otherwise after the action
  static constexpr bool kImmunityComesBeforeAccuracy = false;

  // What counters start at
  static int sleep_counter(auto& dice, SideId side) { return dice.between(Roll::SleepTurns, side, 2, 7); }
  static constexpr int kRestCounter = 3;
  static constexpr Range kConfusionTurns{2, 5};
  static constexpr Range kEncoreTurns{3, 6};
  static constexpr Range kDisableTurns{2, 8};
  static constexpr Range kWrapTurns{3, 6};
  static constexpr Range kThrashTurns{1, 2};
  static constexpr Range kFatigueTurns{2, 3};
  static constexpr Range kBideTurns{2, 3};

  // Status and HP
  static constexpr bool kThawingMoveMustHit = true;
  static constexpr bool kFireThawsThroughSubstitute = false;
  static constexpr bool kHealBellResetsToxicCount = false;
  static constexpr bool kToxicCountOutlivesCures = false;  // any cure, and any later poison or burn then grows
  static constexpr bool kBerserkGeneRollsConfusion = false;
  static constexpr bool kConfusionCountLingers = true;    // for a Berserk Gene to find
  static constexpr int kLeastFractionOfHp = 1;            // for Leftovers, Sandstorm and Spikes
  static constexpr bool kHealingRoundsToNearest = false;  // for Recover and Present
  static constexpr bool wants_berry(int hp, int max_hp) { return 2 * hp < max_hp; }

  // Stages
  static constexpr bool kStageChangeRecomputesAll = true;  // and applies burn and paralysis again
  static constexpr bool kStatsAreAlwaysFresh = false;      // otherwise they are kept as last computed
  static constexpr bool kBatonPassAppliesPenalties = false;
  static constexpr BellyDrum kBellyDrum = BellyDrum::Climbs;
  static constexpr bool kCurseFailsAtTheTop = true;
  static constexpr bool kMinimizeGoesWithTheRise = true;  // otherwise with the move
  static constexpr bool kPsychUpNeedsStages = true;
  static constexpr bool kRageRaisesAttack = false;  // otherwise it multiplies its own damage

  // Accuracy
  static constexpr bool foresight_ignores_stages(int accuracy, int evasion) { return evasion >= accuracy; }
  static constexpr bool kAccuracyIsRoundedOnce = false;  // otherwise after each stage
  static constexpr int kThunderAccuracyInSun = 128;
  static constexpr bool kLockOnIsTimed = false;                   // otherwise it waits for the next move
  static constexpr bool kEveryMoveNeedsItsTargetInReach = false;  // not in the air or underground
  static constexpr bool kCounterChecksAccuracy = false;
  static constexpr bool kConversion2ChecksAccuracy = true;
  static constexpr bool kBideMayMissItsUser = false;
  static constexpr bool kProtectStopsNightmare = false;
  static constexpr int kProtectOddsWhenWornOut = 0;  // in 255, after eight in a row

  // The damage formula
  static constexpr bool kStatsWrapAt1024 = true;
  static constexpr bool kAttackMayWrapToZero = true;
  static constexpr bool kMetalPowderAfterScaling = true;
  static constexpr bool kItemBoostBeforeCritical = true;
  static constexpr int cap_base_damage(int damage) { return std::min(damage, 997); }
  static constexpr bool kWeatherBeforeStab = true;
  static constexpr bool kTypeChartRoundsEachRow = true;
  static constexpr bool kMultipliersApplyToPower = false;  // Rollout, Pursuit and the like; otherwise to the damage
  static constexpr bool kChanseyAndFarfetchdNeedTheirItem = false;  // for any raised critical-hit odds
  static constexpr bool kCriticalHitsLinger = true;
  static constexpr bool kDragonFangBoosts = false;
  static constexpr bool kItemsBoostTypelessMoves = true;  // Beat Up and Future Sight
  static constexpr Type kStruggleType = Type::Normal;     // for items

  // The confused hit on itself
  static constexpr bool kSelfHitReadsLastLoadedMove = false;
  static constexpr bool kSelfHitHeedsTypeItems = true;
  static constexpr bool kSelfHitHeedsSpeciesItems = false;
  static constexpr bool kBideWipesFoesEffect = true;

  // Substitute
  static constexpr bool kBrokenSubstituteStillShields = false;   // from what comes with the hit that broke it
  static constexpr bool kLastHpIsSparedBehindSubstitute = true;  // by Endure, Focus Band and False Swipe
  static constexpr bool kFuryCutterBuildsOnSubstitute = true;
  static constexpr bool kSubstituteAddsAKick = true;  // to its own user's Triple Kick
  static constexpr bool kTwineedlePoisonsWithLastHit = false;

  // Attacks
  static constexpr bool kBeatUpUsesBaseStats = true;
  static constexpr bool kBeatUpFollowsSwitches = false;  // otherwise the original order
  static constexpr bool kBeatUpHeedsTransform = false;
  static constexpr bool kBeatUpCanStopHalfWay = true;
  static constexpr bool kCounterNeedsAHit = false;  // otherwise it returns whatever damage was last worked out
  static constexpr bool kExplosionEndsDestinyBond = true;
  static constexpr bool kFocusBandSavesFromCrash = false;
  static constexpr int next_fury_cutter(int hits) { return hits + 1; }
  static constexpr bool kFutureSightIsSettledAtOnce = false;  // with its random factor
  static constexpr bool kHpBarIsWorkedOutInBytes = true;      // for Flail and Reversal
  static constexpr bool kKingsRockAppliesToBide = true;
  static constexpr std::array<std::uint8_t, 7> kMagnitudeWeights{14, 25, 51, 77, 51, 25, 13};
  static constexpr bool kOneHitKoDealsMaxHp = false;  // which a passed Substitute may outlast
  static constexpr bool kPowerlessAttacksHit = true;  // Return and Frustration
  static constexpr std::array<std::uint8_t, 4> kPresentWeights{103, 77, 25, 51};
  static constexpr bool kPresentReadsTypeNumbers = true;
  static constexpr bool kPresentReadsMatchup = true;
  static constexpr bool kGiftCountsAsAHit = false;  // for Substitute, Rage and King's Rock
  static constexpr bool kThiefStealsMail = false;
  static constexpr bool kThiefStealsBeforeFaint = true;
  static constexpr bool kZeroDamageDrainsAndRecoils = true;

  // Moves used in sleep
  static constexpr bool kSleepTalkHeedsDisable = true;
  static constexpr bool kSleeperMayLockIn = false;
  static constexpr bool kDefenseCurlBoostsSleeper = false;
  static constexpr bool kOnlySleepTalkHitsRepeatedlyInSleep = false;

  // Move slots
  static constexpr bool kDisableCountsPpUps = true;
  static constexpr bool kTransformEndsDisable = true;
  static constexpr bool kEncoreOverridesStruggle = true;
  static constexpr bool kCopiedSlotsMixUpPp = true;          // under Encore and Spite
  static constexpr bool kMimicWorksInDisguise = true;        // transformed, or against a Substitute
  static constexpr bool kConversion2GoesByTrueType = false;  // otherwise by the listed one
};

}  // namespace thickclub
