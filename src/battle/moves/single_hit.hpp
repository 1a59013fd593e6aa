// Attacks that hit once, with damage by the formula.
#pragma once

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

void doubled_attack(auto& turn, Side& user, Side& foe, bool doubled) {
  Attack attack(user.move, foe);
  attack.doubled = doubled;
  perform(turn, user, foe, attack);
}

void attack_with_power(auto& turn, Side& user, Side& foe, int power) {
  Attack attack(user.move, foe);
  attack.power = power;
  perform(turn, user, foe, attack);
}

void hidden_power(auto& turn, Side& user, Side& foe) {
  const Dvs dvs = turn.form(user).dvs;
  Attack attack(user.move, foe, hidden_power_type(dvs));
  attack.power = hidden_power_power(dvs);
  perform(turn, user, foe, attack);
}

void drain(auto& turn, Side& user, Side& foe) {
  perform(turn, user, foe, Attack(user.move, foe),
          [&](const Attack&) { heal(turn, user, std::max(1, turn.last_damage / 2), Cause::Drain); });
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
  if (user.move == Move::Struggle) attack.matchup = {};
  perform(turn, user, foe, attack, [&](const Attack&) {
    if (!T::Rules::kRecoilAfterWinningBlow && foe.is_defeated()) return;
    hurt(turn, user, std::max(1, turn.last_damage / 4), Cause::Recoil);
  });
}

void jump_kick(auto& turn, Side& user, Side& foe) {
  Attack attack(user.move, foe);
  if (strike(turn, user, foe, attack)) return conclude(turn, user, foe, attack);
  if (attack.matchup.is_immune()) return;
  if (!turn.dice.in_cartridge_order()) roll_damage(turn, user, foe, attack);
  // GLITCH: the crash is left where Counter looks for the damage to return.
  turn.last_damage = hurt(turn, user, std::max(1, attack.damage / 8), Cause::Crash);
}

void selfdestruct(auto& turn, Side& user, Side& foe) {
  foe.clear(Volatile::DestinyBond);
  turn.exploded = &user;
  Attack attack(user.move, foe);
  attack.explosive = true;
  const bool hit = strike(turn, user, foe, attack);
  hurt(turn, user, user.hp, Cause::Move);
  if (hit) conclude(turn, user, foe, attack);
}

void hyper_beam(auto& turn, Side& user, Side& foe) {
  perform(turn, user, foe, Attack(user.move, foe), [&](const Attack&) { start(turn, user, Volatile::Recharging); });
}

void thawing_attack(auto& turn, Side& user, Side& foe) {
  perform(turn, user, foe, Attack(user.move, foe), [&](const Attack&) {
    if (user.status == Status::Freeze) cure_status(turn, user, Cause::Move);
  });
}

void thief(auto& turn, Side& user, Side& foe) {
  perform(turn, user, foe, Attack(user.move, foe), [&](Attack& attack) {
    const bool can_steal =
        user.item == Item::None && foe.item != Item::None && data(foe.item).effect != ItemEffect::Mail;
    if (can_steal && triggers(turn, user, attack.move, attack.secondary)) {
      std::swap(user.item, foe.item);
      tell<event::ItemStolen>(turn, user, user.item);
    }
    attack.secondary = Secondary::No;
  });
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

void wrap(auto& turn, Side& user, Side& foe) {
  Attack attack(user.move, foe);
  aim_accuracy_first(turn, user, foe, attack);
  if (!deliver(turn, user, foe, attack) || !foe_stands(turn, user, foe)) return;
  if (foe.has(Volatile::Wrap | Volatile::Substitute)) return;
  foe.wrap = turn.between(Roll::WrapTurns, user, 3, 6);
  foe.wrap_move = attack.move;
  start(turn, foe, Volatile::Wrap);
}

void tri_attack(auto& turn, Side& user, Side& foe) {
  constexpr std::array kStatuses{Status::Paralysis, Status::Freeze, Status::Burn};
  Attack attack(user.move, foe);
  if (!strike(turn, user, foe, attack) || !foe_stands(turn, user, foe)) return;
  const bool triggered = triggers(turn, user, attack.move, secondary_chance(turn, user, foe, attack.move));
  if (!triggered && foe.status != Status::Freeze && !turn.dice.in_cartridge_order()) return;
  const Status status = kStatuses[turn.between(Roll::TriAttack, user, 0, 2)];
  if (status == Status::Burn && thaw_by_hit(turn, foe)) return;
  if (triggered) inflict_by_hit(turn, foe, status, attack.move);
}

[[gnu::noinline]] void aim_apart(auto& turn, const Side& user, Side& foe, Attack& attack) {
  aim(turn, user, foe, attack);
}

void false_swipe(auto& turn, Side& user, Side& foe) {
  Attack attack(user.move, foe);
  aim_apart(turn, user, foe, attack);
  attack.damage = std::min(attack.damage, all_but_one_hp(foe));
  deliver_and_conclude(turn, user, foe, attack);
}

void snore(auto& turn, Side& user, Side& foe) {
  Attack attack(user.move, foe);
  if (is_asleep(user.status)) return perform(turn, user, foe, attack);
  aim_apart(turn, user, foe, attack);
  if (!worth_rolling(turn, attack)) roll_critical(turn, user, attack);
  turn.battle.stale_critical = attack.critical;  // GLITCH: failing here skips the step that clears it
  turn.last_damage = 0;
  fail(turn, user);
}

// For moves whose random factor comes after the accuracy check. `multiplier` is asked only after a hit.
void perform_late_factor(auto& turn, Side& user, Side& foe, Attack& attack, auto multiplier) {
  if (turn.dice.in_cartridge_order()) roll_critical(turn, user, attack);
  check_hit(turn, user, foe, attack);
  attack.secondary = prepare_secondary(turn, user, foe, attack.move);
  if (!attack.fails()) {
    if (!turn.dice.in_cartridge_order()) roll_critical(turn, user, attack);
    compute_damage(turn, user, foe, attack);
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

void fury_cutter(auto& turn, Side& user, Side& foe) {
  constexpr int kMostDoublings = 4;
  Attack attack(user.move, foe);
  perform_late_factor(turn, user, foe, attack, [&] { return 1 << std::min<int>(user.fury_cutter++, kMostDoublings); });
  if (attack.fails()) user.fury_cutter = 0;
}

}  // namespace thickclub::mechanics
