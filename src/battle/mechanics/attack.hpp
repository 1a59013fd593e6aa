// The steps that damaging moves are made of. They follow the cartridge's battle commands.
#pragma once

#include "battle/mechanics/accuracy.hpp"
#include "battle/mechanics/damage.hpp"
#include "battle/mechanics/health.hpp"
#include "battle/mechanics/secondary.hpp"

namespace thickclub::mechanics {

// One use of a damaging move, as it is worked out.
struct Attack {
  Move move;
  Type type;
  std::uint16_t power;
  Matchup matchup;
  bool doubled = false;  // after the random factor, or for Stomp under other rules, in the base damage
  bool explosive = false;
  bool critical = false;
  bool missed = false;
  Secondary secondary = Secondary::No;
  int damage = 0;

  constexpr Attack(Move used, const Side& foe, Type as_type)
      : move(used), type(as_type), power(data(used).power), matchup(matchup_of(as_type, foe)) {}
  constexpr Attack(Move used, const Side& foe) : Attack(used, foe, data(used).type) {}

  constexpr bool fails() const { return missed || matchup.is_immune(); }
};

// Whether to go on working out an attack. The cartridge does so even when it is bound to fail.
bool worth_rolling(const auto& turn, const Attack& attack) { return turn.dice.in_cartridge_order() || !attack.fails(); }

void check_hit(auto& turn, const Side& user, Side& foe, Attack& attack) {
  attack.missed = !check_hit(turn, user, foe, attack.move, data(attack.move).accuracy);
}

template <class T>
void roll_critical(T& turn, const Side& user, Attack& attack) {
  attack.critical =
      turn.chance(Roll::Critical, user, critical_chance<typename T::Rules>(turn.teams, user, attack.move));
  if constexpr (T::Rules::kCriticalHitsLinger) turn.battle.stale_critical = false;
}

// GLITCH: a move that stops between the roll and the hit leaves its critical hit for a move that rolls none.
template <class T>
void leave_critical(T& turn, const Attack& attack) {
  if constexpr (T::Rules::kCriticalHitsLinger) turn.battle.stale_critical = attack.critical;
}

template <class T>
Blow blow_of(const T& turn, const Side& user, const Side& foe, const Attack& attack) {
  using Rules = typename T::Rules;
  return {.level = user.level,
          .power = attack.power,
          .stats = contest<Rules>(turn.teams, turn.battle, user, foe, attack.type, attack.critical),
          .explosive = attack.explosive,
          .item_boost = boosts<Rules>(user.item, attack.type),
          .critical = attack.critical,
          .stomps = Rules::kMultipliersApplyToPower && attack.doubled};
}

template <class T>
int base_damage_of(const T& turn, const Side& user, const Side& foe, const Attack& attack) {
  return base_damage<typename T::Rules>(blow_of(turn, user, foe, attack));
}

template <class T>
void apply_modifiers(const T& turn, const Side& user, Attack& attack, int base) {
  attack.damage = with_modifiers<typename T::Rules>(base, turn.battle, user, attack.move, attack.type, attack.matchup);
}

// Everything but the random factor.
[[gnu::flatten]] void compute_damage(const auto& turn, const Side& user, const Side& foe, Attack& attack) {
  apply_modifiers(turn, user, attack, base_damage_of(turn, user, foe, attack));
}

template <class T>
void vary_damage(T& turn, const Side& user, const Side& foe, Attack& attack) {
  const int doublings = attack.doubled && !T::Rules::kMultipliersApplyToPower ? 1 : 0;
  if (attack.damage > 1) {
    // The size of a miss matters to Jump Kick, however large.
    const int lethal = attack.missed ? kMaxDamage : (std::max<int>(foe.hp, foe.substitute) + doublings) >> doublings;
    attack.damage = turn.dice.damage(turn.id(user), attack.damage, lethal);
  }
  attack.damage <<= doublings;
}

void roll_damage(auto& turn, const Side& user, const Side& foe, Attack& attack) {
  roll_critical(turn, user, attack);
  compute_damage(turn, user, foe, attack);
  vary_damage(turn, user, foe, attack);
}

// The usual opening: damage, accuracy and the chance of a secondary effect.
void aim(auto& turn, const Side& user, Side& foe, Attack& attack) {
  if (turn.dice.in_cartridge_order()) {
    roll_damage(turn, user, foe, attack);
    check_hit(turn, user, foe, attack);
  } else {
    check_hit(turn, user, foe, attack);
    if (!attack.fails()) roll_damage(turn, user, foe, attack);
  }
  attack.secondary = prepare_secondary(turn, user, foe, attack.move);
}

// The opening of moves for which the cartridge checks accuracy first.
[[gnu::noinline, gnu::flatten]] void aim_accuracy_first(auto& turn, const Side& user, Side& foe, Attack& attack) {
  check_hit(turn, user, foe, attack);
  if (worth_rolling(turn, attack)) roll_damage(turn, user, foe, attack);
}

constexpr int all_but_one_hp(const Side& side) { return std::max(0, side.hp - 1); }

// GLITCH: Endure, Focus Band and False Swipe look at the Pokémon's own HP, and so can soften a hit on its Substitute.
template <class Rules>
constexpr bool is_own_hp_at_stake(const Side& side) {
  return Rules::kLastHpIsSparedBehindSubstitute || !side.has(Volatile::Substitute);
}

bool focus_band_acts(auto& turn, const Side& side) {
  return side.item == Item::FocusBand && turn.chance(Roll::FocusBand, side, data(Item::FocusBand).amount);
}

// Endure, Focus Band, Bide and a Substitute. Returns the HP lost.
template <class T>
[[gnu::noinline]] int take_guarded_hit(T& turn, Side& foe, int damage) {
  const bool endures = foe.has(Volatile::Endure);
  const bool lethal = damage >= foe.hp && is_own_hp_at_stake<typename T::Rules>(foe);
  const bool hangs_on = !endures && (lethal || turn.dice.in_cartridge_order()) && focus_band_acts(turn, foe);
  const bool survives = lethal && (endures || hangs_on);
  if (survives) damage = all_but_one_hp(foe);

  int lost = 0;
  if (!foe.has(Volatile::Substitute)) {
    if (foe.has(Volatile::Bide)) foe.bide_damage = std::min(kMaxDamage, foe.bide_damage + damage);
    lost = hurt(turn, foe, damage, Cause::Attack);
  } else if (damage > 0) {
    foe.substitute = std::max(0, foe.substitute - damage);
    tell<event::SubstituteHit>(turn, foe);
    if (foe.substitute == 0) end(turn, foe, Volatile::Substitute);
  }
  if (survives && endures) tell<event::VolatileActed>(turn, foe, Volatile::Endure);
  if (survives && hangs_on) tell<event::ItemActed>(turn, foe, Item::FocusBand, false);
  return lost;
}

// Afterwards turn.last_damage is the HP that the foe lost.
void take_hit(auto& turn, Side& foe, int damage) {
  if (foe.has(Volatile::Endure | Volatile::Substitute | Volatile::Bide) || foe.item == Item::FocusBand) [[unlikely]] {
    turn.last_damage = take_guarded_hit(turn, foe, damage);
  } else {
    turn.last_damage = hurt(turn, foe, damage, Cause::Attack);
  }
}

void report_failure(auto& turn, const Side& user, const Side& foe, const Attack& attack) {
  turn.last_damage = 0;
  turn.battle.stale_critical = false;
  if (attack.matchup.is_immune() && !foe.has(Volatile::Protect)) return fail(turn, user, Failure::Immune);
  report_miss(turn, user, foe);
}

// Deals the damage, or reports why not. Returns whether it hit.
template <class T>
bool deliver(T& turn, const Side& user, Side& foe, const Attack& attack) {
  if (attack.fails()) {
    report_failure(turn, user, foe, attack);
    return false;
  }
  if (attack.critical) tell<event::CriticalHit>(turn, foe);
  if (attack.matchup.tenths() != 10) tell<event::Effectiveness>(turn, foe, attack.matchup.tenths() > 10);
  if constexpr (T::Rules::kCounterNeedsAHit) turn.last_hit = attack.move;
  if constexpr (T::Rules::kBrokenSubstituteStillShields) turn.hit_substitute = foe.has(Volatile::Substitute);
  take_hit(turn, foe, attack.damage);
  return true;
}

[[gnu::noinline, gnu::flatten]] bool strike(auto& turn, const Side& user, Side& foe, Attack& attack) {
  aim(turn, user, foe, attack);
  return deliver(turn, user, foe, attack);
}

template <class T>
void build_rage(T& turn, Side& side) {
  if (side.hp == 0 || !side.has(Volatile::Rage)) return;
  if constexpr (T::Rules::kRageRaisesAttack) {
    if (!is_shielded(turn, side)) change_stage(turn, side, Stat::Attack, 1);
  } else if (side.rage < 255) {
    ++side.rage;
    tell<event::VolatileActed>(turn, side, Volatile::Rage);
  }
}

// After a hit: Destiny Bond if the foe fell, and its Rage if not. Returns whether it still stands.
bool foe_stands(auto& turn, Side& user, Side& foe) {
  if (foe.has(Volatile::DestinyBond | Volatile::Rage)) [[unlikely]] {
    if (foe.hp == 0 && foe.has(Volatile::DestinyBond)) {
      tell<event::VolatileActed>(turn, foe, Volatile::DestinyBond);
      hurt(turn, user, user.hp, Cause::DestinyBond);
    }
    build_rage(turn, foe);
  }
  return foe.hp > 0;
}

// The usual ending of an attack that hit.
void follow_through(auto& turn, Side& user, Side& foe, const Attack& attack) {
  if (!foe_stands(turn, user, foe)) return;
  try_secondary(turn, user, foe, attack.move, attack.secondary);
  try_kings_rock(turn, user, foe, attack.move);
}

}  // namespace thickclub::mechanics
