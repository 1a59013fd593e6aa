// Moves that change stat stages.
#pragma once

#include "battle/mechanics/accuracy.hpp"
#include "battle/mechanics/health.hpp"
#include "battle/mechanics/status.hpp"

namespace thickclub::mechanics {

template <class T>
void raise(T& turn, Side& user) {
  const MoveData& used = data(user.move);
  const bool rose = change_stage(turn, user, used.stat, used.stages);
  if (user.move == Move::Minimize && (rose || !T::Rules::kMinimizeGoesWithTheRise)) user.set(Volatile::Minimize);
}

void lower(auto& turn, Side& user, Side& foe) {
  if (!lands(turn, user, foe)) return;
  if (foe.has(Volatile::Mist)) return fail(turn, user, Failure::Mist);
  if (foe.has(Volatile::Substitute | kOutOfReach)) return fail(turn, user);
  change_stage(turn, foe, data(user.move).stat, -data(user.move).stages);
}

void defense_curl(auto& turn, Side& user) {
  change_stage(turn, user, Stat::Defense, 1);
  user.set(Volatile::DefenseCurl);
}

void ghost_curse(auto& turn, Side& user, Side& foe) {
  if (foe.has(Volatile::Substitute | Volatile::Curse | kOutOfReach)) return fail(turn, user);
  start(turn, foe, Volatile::Curse);
  hurt(turn, user, fraction_of_hp(user, 2), Cause::Move);
}

template <class T>
void curse(T& turn, Side& user, Side& foe) {
  if (has_type(user.types, Type::Ghost)) return ghost_curse(turn, user, foe);
  const bool at_the_top = user.stage(Stat::Attack) == kMaxStage && user.stage(Stat::Defense) == kMaxStage;
  if (at_the_top && T::Rules::kCurseFailsAtTheTop) return fail(turn, user);
  // GLITCH: lowering its own Speed goes through the routine meant for the foe, whose stats are recomputed too.
  if (change_stage(turn, user, Stat::Speed, -1) && T::Rules::kStageChangeRecomputesAll) {
    recompute_stats(turn, foe);
  }
  change_stage(turn, user, Stat::Attack, 1);
  change_stage(turn, user, Stat::Defense, 1);
}

// The stage that climbing by twos comes to: one past the first at which Attack is at its limit.
int belly_drum_stage(const auto& turn, const Side& user) {
  for (int stage = user.stage(Stat::Attack); stage < kMaxStage; stage += 2) {
    if (stat_in_effect(turn, user, Stat::Attack, stage) >= kMaxStat) return std::min(stage + 2, kMaxStage) - 1;
  }
  return kMaxStage;
}

template <class T>
void belly_drum(T& turn, Side& user) {
  const int cost = fraction_of_hp(user, 2);
  if constexpr (T::Rules::kBellyDrum == BellyDrum::WorksOutTheClimb) {
    if (user.stage(Stat::Attack) == kMaxStage) return fail(turn, user);
    if (user.hp <= cost) {
      change_stage(turn, user, Stat::Attack, 2);
      return fail(turn, user);
    }
    hurt(turn, user, cost, Cause::Move);
    change_stage(turn, user, Stat::Attack, belly_drum_stage(turn, user) - user.stage(Stat::Attack));
  } else if constexpr (T::Rules::kBellyDrum == BellyDrum::Climbs) {
    // GLITCH: the first two stages come before the check of HP, and stay if it fails.
    if (!change_stage(turn, user, Stat::Attack, 2) || user.hp <= cost) return fail(turn, user);
    hurt(turn, user, cost, Cause::Move);
    while (user.stage(Stat::Attack) < kMaxStage && change_stage(turn, user, Stat::Attack, 2)) {
    }
  } else {
    if (user.hp <= cost || user.stage(Stat::Attack) == kMaxStage || user.stat(Stat::Attack) == kMaxStat) {
      return fail(turn, user);
    }
    hurt(turn, user, cost, Cause::Move);
    change_stage(turn, user, Stat::Attack, 2 * kMaxStage);
  }
}

template <class T>
void swagger(T& turn, Side& user, Side& foe) {
  // Only Lock-On gets this far against a foe that is out of reach.
  const auto is_in_reach = [&] { return !T::Rules::kEveryMoveNeedsItsTargetInReach || !foe.has(kOutOfReach); };
  if (!lands(turn, user, foe) || !is_in_reach() || !change_stage(turn, foe, Stat::Attack, 2)) {
    turn.battle.stale_critical = false;
    return;
  }
  // GLITCH: the rise is handled as the foe's own move, so if that is Minimize, it counts as minimized.
  if (T::Rules::kMinimizeGoesWithTheRise && foe.move == Move::Minimize) foe.set(Volatile::Minimize);
  if (foe.timer(Timer::Safeguard) == 0 && !foe.has(Volatile::Substitute | Volatile::Confusion))
    confuse(turn, user, foe);
}

void haze(auto& turn) {
  for (Side& side : turn.battle.sides) {
    side.stages = {};
    recompute_stats(turn, side);
  }
  tell(turn, event::StagesReset{});
}

template <class T>
void psych_up(T& turn, Side& user, const Side& foe) {
  if (is_out_of_reach<typename T::Rules>(user, foe)) return fail(turn, user, Failure::Missed);
  if (T::Rules::kPsychUpNeedsStages && !foe.has_stages()) return fail(turn, user);
  user.stages = foe.stages;
  recompute_stats(turn, user);
  tell<event::StagesCopied>(turn, user);
}

}  // namespace thickclub::mechanics
