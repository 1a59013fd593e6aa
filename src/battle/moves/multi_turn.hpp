// Attacks that span turns. They announce themselves and spend their PP at their own moments.
#pragma once

#include "battle/mechanics/pp.hpp"
#include "battle/moves/fixed_damage.hpp"

namespace thickclub::mechanics {

template <class Rules>
constexpr bool may_lock_in(const Side& user) {
  return Rules::kSleeperMayLockIn || !is_asleep(user.status);
}

template <class T>
void begin_charging(T& turn, Side& user) {
  if (!may_lock_in<typename T::Rules>(user)) return fail(turn, user);
  user.set(Volatile::Charging);
  renew<typename T::Rules>(user);
  if (user.move == Move::Fly) user.set(Volatile::Flying);
  if (user.move == Move::Dig) user.set(Volatile::Underground);
  remember_move(user);
  turn.last_damage = 0;
  tell<event::BeganCharging>(turn, user, user.move, user.move_called);
  if (user.move == Move::SkullBash) change_stage(turn, user, Stat::Defense, 1);
}

template <class T>
void charged_attack(T& turn, Side& user, Side& foe) {
  if (user.has(Volatile::Charging)) {
    user.clear(Volatile::Charging | kOutOfReach);
  } else {
    if (!spend_pp(turn, user)) return;
    if (user.move != Move::SolarBeam || turn.battle.weather != Weather::Sun) return begin_charging(turn, user);
  }
  announce(turn, user);
  if (T::Rules::kSleeperMayLockIn && is_asleep(user.status)) return fail(turn, user);  // but it may not strike
  perform(turn, user, foe, Attack(user.move, foe));
}

template <class T>
void thrash(T& turn, Side& user, Side& foe) {
  using Rules = typename T::Rules;
  bool fatigued = false;
  if (!user.has(Volatile::Thrashing)) {
    if (!spend_pp(turn, user)) return;
    if (may_lock_in<Rules>(user)) {
      user.set(Volatile::Thrashing);
      user.lock = turn.between(Roll::ThrashTurns, user, Rules::kThrashTurns);
    }
  } else if (!Rules::kTurnsEndCountsDown && --user.lock == 0) {
    user.clear(Volatile::Thrashing);
    fatigued = user.timer(Timer::Safeguard) == 0;
    if (fatigued) user.confusion = turn.between(Roll::FatigueTurns, user, Rules::kFatigueTurns);
  }
  announce(turn, user);
  Attack attack(user.move, foe);
  aim_accuracy_first(turn, user, foe, attack);
  deliver_and_conclude(turn, user, foe, attack);
  if (fatigued) start(turn, user, Volatile::Confusion, Cause::Fatigue);
}

template <class T>
void rollout(T& turn, Side& user, Side& foe) {
  using Rules = typename T::Rules;
  constexpr int kHits = 5;
  if (!user.has(Volatile::Rollout) && !spend_pp(turn, user)) return;
  announce(turn, user);
  Attack attack(user.move, foe);
  perform_late_factor(turn, user, foe, attack, [&] {
    const int curl = user.has(Volatile::DefenseCurl) ? 2 : 1;
    if (is_asleep(user.status)) return Rules::kDefenseCurlBoostsSleeper ? curl : 1;
    user.set(Volatile::Rollout);
    if (user.lock + 1 < kHits) renew<Rules>(user);
    return curl << user.lock++;
  });
  if (attack.fails() || user.lock == kHits) {
    user.clear(Volatile::Rollout);
    user.lock = 0;
  }
}

void unleash_bide(auto& turn, Side& user, Side& foe) {
  Attack attack = exact_attack(Move::Bide, foe, std::min(kMaxDamage, 2 * user.bide_damage));
  user.bide_damage = 0;
  user.lock = 0;
  end(turn, user, Volatile::Bide);
  check_hit(turn, user, foe, attack);
  if (attack.damage > 0 && !attack.fails()) return deliver_and_conclude(turn, user, foe, attack);
  fail(turn, user, attack.matchup.is_immune() ? Failure::Immune : Failure::Failed);
  // GLITCH: a failed Bide still deals its 0 damage, which draws a byte for a Focus Band.
  take_hit(turn, foe, 0);
}

template <class T>
void bide(T& turn, Side& user, Side& foe) {
  using Rules = typename T::Rules;
  if (user.has(Volatile::Bide)) {
    const bool is_due = Rules::kTurnsEndCountsDown ? user.lock == 1 : --user.lock == 0;
    return is_due ? unleash_bide(turn, user, foe) : tell<event::VolatileActed>(turn, user, Volatile::Bide);
  }
  if (!spend_pp(turn, user)) return;
  announce(turn, user);
  // GLITCH: Showdown checks Bide's accuracy against its own user.
  if (Rules::kBideMayMissItsUser && !check_hit(turn, user, user, Move::Bide, data(Move::Bide).accuracy)) {
    return fail(turn, user, Failure::Missed);
  }
  user.lock = turn.between(Roll::BideTurns, user, Rules::kBideTurns);
  turn.bide_began = true;
  start(turn, user, Volatile::Bide);
}

// The damage is fixed now, with no type, and lands at the end of the second turn after this one.
template <class T>
void future_sight(T& turn, Side& user, Side& foe) {
  using Rules = typename T::Rules;
  turn.last_damage = 0;
  if (user.timer(Timer::FutureSight) != 0) return fail(turn, user);
  Attack attack(user.move, foe);
  attack.critical = turn.battle.stale_critical;  // GLITCH: none is rolled, so one that was left over counts
  Blow blow = blow_of(turn, user, foe, attack);
  blow.item_boost &= Rules::kItemsBoostTypelessMoves;
  user.future_sight_damage = base_damage<Rules>(blow);
  if constexpr (Rules::kFutureSightIsSettledAtOnce) {
    user.future_sight_damage = turn.dice.damage(turn.id(user), user.future_sight_damage, kMaxDamage);
    user.seer = user.active;
  }
  user.timer(Timer::FutureSight) = 4;
  tell<event::TimerStarted>(turn, user, Timer::FutureSight);
}

template <class T>
Attack release_future_sight(T& turn, Side& user, const Side& foe) {
  Attack attack(Move::FutureSight, foe);
  attack.matchup = {};
  attack.damage = user.future_sight_damage;
  user.future_sight_damage = 0;
  user.timer(Timer::FutureSight) = 0;
  if constexpr (T::Rules::kSelfHitReadsLastLoadedMove) turn.battle.loaded_move = attack.move;
  tell<event::TimerEnded>(turn, user, Timer::FutureSight);
  return attack;
}

void land_future_sight(auto& turn, Side& user, Side& foe) {
  Attack attack = release_future_sight(turn, user, foe);
  vary_damage(turn, user, foe, attack);
  check_hit(turn, user, foe, attack);
  deliver_and_conclude(turn, user, foe, attack);
}

}  // namespace thickclub::mechanics
