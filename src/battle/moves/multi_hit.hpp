// Attacks that hit several times in one turn. Accuracy is checked once, and each hit has its own damage.
#pragma once

#include "battle/moves/single_hit.hpp"
#include "battle/party_order.hpp"

namespace thickclub::mechanics {

inline constexpr std::array<std::uint8_t, 4> kMultiHitWeights{3, 3, 1, 1};  // of 2, 3, 4 and 5 hits

// The cartridge decides after the first hit.
int number_of_hits(auto& turn, Side& user, Effect effect) {
  // GLITCH: after an unfinished Beat Up, the count of hits left starts at 0 and wraps around.
  if (user.has(Volatile::UnfinishedBeatUp)) return 256;
  if (effect == Effect::MultiHit) return 2 + turn.weighted(Roll::MultiHits, user, kMultiHitWeights);
  return effect == Effect::TripleKick ? turn.between(Roll::TripleKickHits, user, 1, 3) : 2;
}

// GLITCH: Showdown stops a sleeper's hits unless Sleep Talk itself called them.
template <class T>
bool dozes_off(const T& turn, const Side& user, const Attack& attack) {
  return T::Rules::kOnlySleepTalkHitsRepeatedlyInSleep && is_asleep(user.status) && turn.caller != Move::SleepTalk &&
         !attack.fails();
}

// Triple Kick multiplies by the number of the kick.
template <class T>
void roll_hit(T& turn, const Side& user, const Side& foe, Attack& attack, int multiplier) {
  roll_critical(turn, user, attack);
  if constexpr (T::Rules::kMultipliersApplyToPower)
    attack.power = data(attack.move).power * std::exchange(multiplier, 1);
  apply_modifiers(turn, user, attack, std::min(kMaxDamage, multiplier * base_damage_of(turn, user, foe, attack)));
  vary_damage(turn, user, foe, attack);
}

// Returns whether the foe is still there to be hit.
template <class T>
bool finish_hit(T& turn, Side& user, Side& foe) {
  const bool stands = foe_stands(turn, user, foe);
  T::Rules::Order::after_each_hit(turn);
  return stands;
}

template <class T>
void finish_twineedle(T& turn, Side& user, Side& foe, const Attack& attack) {
  if constexpr (T::Rules::kTwineedlePoisonsWithLastHit) {
    try_secondary(turn, user, foe, attack.move, secondary_chance(turn, user, is_shielded(turn, foe), attack.move));
    if (attack.secondary != Secondary::BehindSubstitute) try_kings_rock(turn, user, foe, attack.move);
  } else {
    try_kings_rock(turn, user, foe, attack.move);
    try_secondary(turn, user, foe, attack.move, attack.secondary);
  }
}

template <class T>
[[gnu::flatten]] void multi_hit(T& turn, Side& user, Side& foe) {
  Attack attack(user.move, foe);
  const Effect effect = data(attack.move).effect;
  check_hit(turn, user, foe, attack);
  attack.secondary = prepare_secondary(turn, user, foe, attack.move);
  if (dozes_off(turn, user, attack)) return;
  // GLITCH: the kicks are counted in an animation's variable, which stepping out from behind a Substitute sets to 1.
  const int first_kick = T::Rules::kSubstituteAddsAKick && user.has(Volatile::Substitute) && !user.move_called ? 2 : 1;
  int hits = 0;
  for (int planned = 1; hits < planned;) {
    if (worth_rolling(turn, attack))
      roll_hit(turn, user, foe, attack, effect == Effect::TripleKick ? first_kick + hits : 1);
    if (!deliver(turn, user, foe, attack)) return;
    ++hits;
    if (!finish_hit(turn, user, foe)) break;
    if (hits == 1) planned = number_of_hits(turn, user, effect);
  }
  tell<event::HitCount>(turn, foe, hits);
  if (foe.hp == 0) return;
  user.clear(Volatile::UnfinishedBeatUp);
  effect == Effect::Twineedle ? finish_twineedle(turn, user, foe, attack)
                              : try_kings_rock(turn, user, foe, attack.move);
}

template <class T>
int beat_up_damage(const T& turn, const Side& user, const Side& foe, const Attack& attack, int position) {
  using Rules = typename T::Rules;
  const Pokemon& ally = turn.teams.team(turn.id(user))[position];
  const Species species =
      Rules::kBeatUpHeedsTransform && position == user.active ? turn.form(user).species : ally.species;
  const Pokemon& target = turn.form(foe);
  const Contest stats = Rules::kBeatUpUsesBaseStats ? Contest{data(species).base.atk, data(target.species).base.def}
                                                    : Contest{ally.stats.atk, target.stats.def};
  return base_damage<Rules>({.level = ally.level,
                             .power = attack.power,
                             .stats = stats,
                             .item_boost = Rules::kItemsBoostTypelessMoves && boosts<Rules>(user.item, attack.type),
                             .critical = attack.critical});
}

// Each healthy member of the party strikes once, with no type.
template <class T>
void beat_up(T& turn, Side& user, Side& foe) {
  using Rules = typename T::Rules;
  const int members = static_cast<int>(turn.teams.team(turn.id(user)).size());
  Attack attack(user.move, foe);
  attack.matchup = {};
  check_hit(turn, user, foe, attack);
  user.clear(Volatile::UnfinishedBeatUp);
  if (!Rules::kBeatUpCanStopHalfWay && attack.missed) return report_failure(turn, user, foe, attack);
  if (dozes_off(turn, user, attack)) return;
  int hits = 0;
  for (int place = 0; place < members; ++place) {
    const int position = Rules::kBeatUpFollowsSwitches ? party_order(user)[place] : place;
    const Member ally = user.member(position);
    const bool joins = ally.hp > 0 && ally.status == Status::None;
    if (!joins && !Rules::kBeatUpCanStopHalfWay) continue;
    roll_critical(turn, user, attack);
    turn.last_damage = 0;
    if (!joins) {
      leave_critical(turn, attack);
      continue;
    }
    tell<event::JoinedBeatUp>(turn, user, position);
    attack.damage = beat_up_damage(turn, user, foe, attack, position);
    if (worth_rolling(turn, attack)) vary_damage(turn, user, foe, attack);
    if (!deliver(turn, user, foe, attack)) {
      // GLITCH: a miss that is noticed after the first member leaves the game between hits.
      if (position > 0) user.set(Volatile::UnfinishedBeatUp);
      return;
    }
    ++hits;
    if (!finish_hit(turn, user, foe)) break;
  }
  hits > 0 ? tell<event::HitCount>(turn, foe, hits) : fail(turn, user);
  // GLITCH: King's Rock works even if nobody attacked, and never for a party of one.
  const bool reaches_the_end = Rules::kBeatUpCanStopHalfWay ? !attack.missed && members > 1 : hits > 0;
  if (foe.hp > 0 && reaches_the_end) try_kings_rock(turn, user, foe, attack.move);
}

}  // namespace thickclub::mechanics
