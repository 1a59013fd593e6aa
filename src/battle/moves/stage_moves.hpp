// Moves that change stat stages.
#pragma once

#include "battle/mechanics/accuracy.hpp"
#include "battle/mechanics/health.hpp"
#include "battle/mechanics/status.hpp"

namespace thickclub::mechanics {

void raise(auto& turn, Side& user) {
  const MoveData& used = data(user.move);
  if (change_stage(turn, user, used.stat, used.stages) && user.move == Move::Minimize) user.set(Volatile::Minimize);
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
  if (user.stage(Stat::Attack) == kMaxStage && user.stage(Stat::Defense) == kMaxStage) return fail(turn, user);
  // GLITCH: lowering its own Speed goes through the routine meant for the foe, whose stats are recomputed too.
  if (change_stage(turn, user, Stat::Speed, -1) && T::Rules::kStageChangeRecomputesAll) {
    recompute_stats(turn.teams, foe);
  }
  change_stage(turn, user, Stat::Attack, 1);
  change_stage(turn, user, Stat::Defense, 1);
}

template <class T>
void belly_drum(T& turn, Side& user) {
  const int cost = fraction_of_hp(user, 2);
  if constexpr (T::Rules::kBellyDrumClimbsInSteps) {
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

void swagger(auto& turn, Side& user, Side& foe) {
  if (!lands(turn, user, foe) || !change_stage(turn, foe, Stat::Attack, 2)) {
    turn.battle.stale_critical = false;
    return;
  }
  // GLITCH: the rise is handled as the foe's own move, so if that is Minimize, it counts as minimized.
  if (foe.move == Move::Minimize) foe.set(Volatile::Minimize);
  if (foe.timer(Timer::Safeguard) == 0 && !foe.has(Volatile::Substitute | Volatile::Confusion))
    confuse(turn, user, foe);
}

void haze(auto& turn) {
  for (Side& side : turn.battle.sides) {
    side.stages = {};
    recompute_stats(turn.teams, side);
  }
  tell(turn, event::StagesReset{});
}

void psych_up(auto& turn, Side& user, const Side& foe) {
  if (!foe.has_stages()) return fail(turn, user);
  user.stages = foe.stages;
  recompute_stats(turn.teams, user);
  tell<event::StagesCopied>(turn, user);
}

}  // namespace thickclub::mechanics
