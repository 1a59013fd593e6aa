// Attacks whose damage does not come from the formula. Of the type chart, they heed only immunity.
#pragma once

#include "battle/moves/single_hit.hpp"

namespace thickclub::mechanics {

constexpr Attack exact_attack(Move move, const Side& foe, int damage) {
  Attack attack(move, foe);
  if (!attack.matchup.is_immune()) attack.matchup = {};
  attack.damage = damage;
  return attack;
}

void deal_exactly(auto& turn, Side& user, Side& foe, int damage) {
  Attack attack = exact_attack(user.move, foe, damage);
  check_hit(turn, user, foe, attack);
  deliver_and_conclude(turn, user, foe, attack);
}

void fixed_damage(auto& turn, Side& user, Side& foe) {
  if (turn.teams.format().clauses.no_fixed_damage) return fail(turn, user, Failure::Clause);
  deal_exactly(turn, user, foe, data(user.move).power);
}

void psywave(auto& turn, Side& user, Side& foe) {
  // At level 1 the cartridge redraws for ever. We deal 1.
  const int greatest = user.level * 3 / 2 - 1;
  deal_exactly(turn, user, foe, greatest == 0 ? 1 : turn.between(Roll::Psywave, user, 1, greatest));
}

constexpr int one_hit_ko_accuracy(Move move, const Side& user, const Side& foe) {
  return std::min(255, data(move).accuracy + 2 * (user.level - foe.level));
}

template <class T>
void one_hit_ko(T& turn, Side& user, Side& foe) {
  Attack attack = exact_attack(user.move, foe, T::Rules::kOneHitKoDealsMaxHp ? foe.max_hp : kMaxDamage);
  turn.battle.stale_critical = false;
  if (user.level < foe.level) attack.matchup = kImmune;
  if (attack.fails()) return report_failure(turn, user, foe, attack);
  attack.missed = !check_hit(turn, user, foe, attack.move, one_hit_ko_accuracy(attack.move, user, foe));
  if (!deliver(turn, user, foe, attack)) {
    turn.last_damage = kMaxDamage;  // GLITCH: the damage is set even after a miss, for Counter to return
    return;
  }
  if (foe.hp == 0) tell<event::OneHitKo>(turn, foe);
  foe_stands(turn, user, foe);
}

template <class T>
bool is_provoked(const T& turn, const Side& user, Move by) {
  if constexpr (T::Rules::kCounterNeedsAHit) return by != Move::None && by == turn.last_hit;
  return turn.second_to_act && turn.last_damage > 0 && data(by).power > 0 && by != user.move;
}

// Counter and Mirror Coat. They go by the listed type of the foe's last move.
template <class T>
void counter(T& turn, Side& user, Side& foe, bool against_special) {
  Attack attack = exact_attack(user.move, foe, std::min(kMaxDamage, 2 * turn.last_damage));
  if constexpr (T::Rules::kCounterChecksAccuracy) {
    check_hit(turn, user, foe, attack);
    if (attack.fails()) return report_failure(turn, user, foe, attack);
  }
  const Move provocation = foe.last_counter_move;
  if (is_provoked(turn, user, provocation) && is_special(data(provocation).type) == against_special) {
    return deliver_and_conclude(turn, user, foe, attack);
  }
  turn.battle.stale_critical = false;
  fail(turn, user);
}

}  // namespace thickclub::mechanics
