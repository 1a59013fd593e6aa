// Attacks that hit once, with damage by the formula.
#pragma once

#include <utility>

#include "battle/mechanics/attack.hpp"

namespace thickclub::mechanics {

[[gnu::noinline, gnu::flatten]] void conclude(auto& turn, Side& user, Side& foe, const Attack& attack) {
  follow_through(turn, user, foe, attack);
}

void perform(auto& turn, Side& user, Side& foe, Attack attack) {
  if (strike(turn, user, foe, attack)) conclude(turn, user, foe, attack);
}

// For moves that do something between the damage and the check for a faint.
void perform(auto& turn, Side& user, Side& foe, Attack attack, auto after_damage) {
  if (!strike(turn, user, foe, attack)) return;
  after_damage(attack);
  conclude(turn, user, foe, attack);
}

[[gnu::noinline]] void deliver_and_conclude(auto& turn, Side& user, Side& foe, const Attack& attack) {
  if (deliver(turn, user, foe, attack)) conclude(turn, user, foe, attack);
}

[[gnu::flatten]] void plain_attack(auto& turn, Side& user, Side& foe) {
  Attack attack(user.move, foe);
  aim(turn, user, foe, attack);
  if (deliver(turn, user, foe, attack)) follow_through(turn, user, foe, attack);
}

template <class Rules>
constexpr void double_if(bool doubled, Attack& attack) {
  if (Rules::kMultipliersApplyToPower && attack.move != Move::Stomp) {
    attack.power <<= doubled ? 1 : 0;
  } else {
    attack.doubled = doubled;
  }
}

template <class T>
void doubled_attack(T& turn, Side& user, Side& foe, bool doubled) {
  Attack attack(user.move, foe);
  double_if<typename T::Rules>(doubled, attack);
  perform(turn, user, foe, attack);
}

template <class T>
void attack_with_power(T& turn, Side& user, Side& foe, int power) {
  Attack attack(user.move, foe);
  if (power == 0 && !T::Rules::kPowerlessAttacksHit) {
    check_hit(turn, user, foe, attack);
    if (attack.fails()) report_failure(turn, user, foe, attack);
    return;
  }
  attack.power = power;
  perform(turn, user, foe, attack);
}

void hidden_power(auto& turn, Side& user, Side& foe) {
  const Dvs dvs = turn.form(user).dvs;
  Attack attack(user.move, foe, hidden_power_type(dvs));
  attack.power = hidden_power_power(dvs);
  perform(turn, user, foe, attack);
}

// Whether draining and recoil, which are at least 1 HP, follow the last hit.
template <class T>
bool hit_has_told(const T& turn) {
  return T::Rules::kZeroDamageDrainsAndRecoils || turn.last_damage > 0 || turn.hit_substitute;
}

void drain(auto& turn, Side& user, Side& foe) {
  perform(turn, user, foe, Attack(user.move, foe), [&](const Attack&) {
    if (hit_has_told(turn)) heal(turn, user, std::max(1, turn.last_damage / 2), Cause::Drain);
  });
}

void dream_eater(auto& turn, Side& user, Side& foe) {
  if (is_asleep(foe.status)) return drain(turn, user, foe);
  Attack attack(user.move, foe);
  if (turn.dice.in_cartridge_order()) roll_damage(turn, user, foe, attack);
  report_failure(turn, user, foe, attack);
}

template <class T>
void recoil_attack(T& turn, Side& user, Side& foe) {
  Attack attack(user.move, foe);
  if (user.move == Move::Struggle) {
    attack.type = T::Rules::kStruggleType;
    attack.matchup = {};
  }
  perform(turn, user, foe, attack, [&](const Attack&) {
    if (!T::Rules::kRecoilAfterWinningBlow && foe.is_defeated()) return;
    if (hit_has_told(turn)) hurt(turn, user, std::max(1, turn.last_damage / 4), Cause::Recoil);
  });
}

template <class T>
void jump_kick(T& turn, Side& user, Side& foe) {
  Attack attack(user.move, foe);
  if (strike(turn, user, foe, attack)) return conclude(turn, user, foe, attack);
  if (attack.matchup.is_immune()) return;
  if (!turn.dice.in_cartridge_order()) roll_damage(turn, user, foe, attack);
  int crash = std::max(1, attack.damage / 8);
  if (T::Rules::kFocusBandSavesFromCrash && crash >= user.hp && focus_band_acts(turn, user)) {
    crash = all_but_one_hp(user);
    tell<event::ItemActed>(turn, user, Item::FocusBand, false);
  }
  // GLITCH: the crash is left where Counter looks for the damage to return.
  turn.last_damage = hurt(turn, user, crash, Cause::Crash);
}

template <class T>
void selfdestruct(T& turn, Side& user, Side& foe) {
  if constexpr (T::Rules::kExplosionEndsDestinyBond) foe.clear(Volatile::DestinyBond);
  turn.exploded = turn.id(user);
  Attack attack(user.move, foe);
  attack.explosive = true;
  const bool hit = strike(turn, user, foe, attack);
  hurt(turn, user, user.hp, Cause::Move);
  if (hit) conclude(turn, user, foe, attack);
}

template <class T>
void hyper_beam(T& turn, Side& user, Side& foe) {
  perform(turn, user, foe, Attack(user.move, foe), [&](const Attack&) {
    renew<typename T::Rules>(user);
    start(turn, user, Volatile::Recharging);
  });
}

void thawing_attack(auto& turn, Side& user, Side& foe) {
  perform(turn, user, foe, Attack(user.move, foe), [&](const Attack&) {
    if (user.status == Status::Freeze) cure_status(turn, user, Cause::Move);
  });
}

template <class T>
void try_steal(T& turn, Side& user, Side& foe, Secondary secondary) {
  const bool stays_put =
      foe.item == Item::None || (!T::Rules::kThiefStealsMail && data(foe.item).effect == ItemEffect::Mail);
  if (user.item != Item::None || stays_put || !triggers(turn, user, Move::Thief, secondary)) return;
  std::swap(user.item, foe.item);
  tell<event::ItemStolen>(turn, user, user.item);
  T::Rules::Order::alert_items(turn);
}

template <class T>
void thief(T& turn, Side& user, Side& foe) {
  Attack attack(user.move, foe);
  if (!strike(turn, user, foe, attack)) return;
  const Secondary secondary = std::exchange(attack.secondary, Secondary::No);
  if (T::Rules::kThiefStealsBeforeFaint) try_steal(turn, user, foe, secondary);
  conclude(turn, user, foe, attack);
  if (!T::Rules::kThiefStealsBeforeFaint && foe.hp > 0) try_steal(turn, user, foe, secondary);
}

void rapid_spin(auto& turn, Side& user, Side& foe) {
  perform(turn, user, foe, Attack(user.move, foe), [&](const Attack&) {
    end(turn, user, Volatile::LeechSeed);
    if (user.spikes) {
      user.spikes = false;
      tell<event::SpikesChanged>(turn, user);
    }
    end_wrap(turn, user);
  });
}

template <class T>
void wrap(T& turn, Side& user, Side& foe) {
  Attack attack(user.move, foe);
  aim_accuracy_first(turn, user, foe, attack);
  if (!deliver(turn, user, foe, attack) || !foe_stands(turn, user, foe)) return;
  if (foe.has(Volatile::Wrap) || is_shielded(turn, foe)) return;
  foe.wrap = turn.between(Roll::WrapTurns, user, T::Rules::kWrapTurns);
  foe.wrap_move = attack.move;
  start(turn, foe, Volatile::Wrap);
}

void tri_attack(auto& turn, Side& user, Side& foe) {
  constexpr std::array kStatuses{Status::Paralysis, Status::Freeze, Status::Burn};
  Attack attack(user.move, foe);
  if (!strike(turn, user, foe, attack) || !foe_stands(turn, user, foe)) return;
  const bool shielded = is_shielded(turn, foe);
  const bool triggered = triggers(turn, user, attack.move, secondary_chance(turn, user, shielded, attack.move));
  if (!triggered && foe.status != Status::Freeze && !turn.dice.in_cartridge_order()) return;
  const Status status = kStatuses[turn.between(Roll::TriAttack, user, 0, 2)];
  if (status == Status::Burn && !shielded && thaw_by_hit(turn, foe)) return;
  if (triggered) inflict_by_hit(turn, foe, status, attack.move);
}

[[gnu::noinline]] void aim_apart(auto& turn, const Side& user, Side& foe, Attack& attack) {
  aim(turn, user, foe, attack);
}

template <class T>
void false_swipe(T& turn, Side& user, Side& foe) {
  Attack attack(user.move, foe);
  aim_apart(turn, user, foe, attack);
  if (is_own_hp_at_stake<typename T::Rules>(foe)) attack.damage = std::min(attack.damage, all_but_one_hp(foe));
  deliver_and_conclude(turn, user, foe, attack);
}

void snore(auto& turn, Side& user, Side& foe) {
  Attack attack(user.move, foe);
  if (is_asleep(user.status)) return perform(turn, user, foe, attack);
  aim_apart(turn, user, foe, attack);
  if (!worth_rolling(turn, attack)) roll_critical(turn, user, attack);
  leave_critical(turn, attack);
  turn.last_damage = 0;
  fail(turn, user);
}

// For moves whose random factor comes after the accuracy check. `multiplier` is asked only after a hit.
template <class T>
void perform_late_factor(T& turn, Side& user, Side& foe, Attack& attack, auto multiplier) {
  if (turn.dice.in_cartridge_order()) roll_critical(turn, user, attack);
  check_hit(turn, user, foe, attack);
  attack.secondary = prepare_secondary(turn, user, foe, attack.move);
  if (!attack.fails()) {
    if (!turn.dice.in_cartridge_order()) roll_critical(turn, user, attack);
    if constexpr (T::Rules::kMultipliersApplyToPower) attack.power *= multiplier();
    compute_damage(turn, user, foe, attack);
    if constexpr (!T::Rules::kMultipliersApplyToPower)
      attack.damage = std::min(kMaxDamage, attack.damage * multiplier());
    vary_damage(turn, user, foe, attack);
  }
  deliver_and_conclude(turn, user, foe, attack);
}

void thunder(auto& turn, Side& user, Side& foe) {
  Attack attack(user.move, foe);
  perform_late_factor(turn, user, foe, attack, [] { return 1; });
}

void rage(auto& turn, Side& user, Side& foe) {
  Attack attack(user.move, foe);
  perform_late_factor(turn, user, foe, attack, [&] {
    user.set(Volatile::Rage);
    return user.rage + 1;
  });
}

template <class T>
void fury_cutter(T& turn, Side& user, Side& foe) {
  using Rules = typename T::Rules;
  constexpr int kMostDoublings = 4;
  Attack attack(user.move, foe);
  perform_late_factor(turn, user, foe, attack, [&] {
    const int doublings = std::min<int>(user.fury_cutter, kMostDoublings);
    if (Rules::kFuryCutterBuildsOnSubstitute || !foe.has(Volatile::Substitute)) {
      user.fury_cutter = Rules::next_fury_cutter(user.fury_cutter);
      renew<Rules>(user);
    }
    return 1 << doublings;
  });
  if (attack.fails() && !Rules::kTurnsEndCountsDown) user.fury_cutter = 0;
}

}  // namespace thickclub::mechanics
