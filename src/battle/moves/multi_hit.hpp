// Attacks that hit several times in one turn. Accuracy is checked once, and each hit has its own damage.
#pragma once

#include "battle/moves/single_hit.hpp"

namespace thickclub::mechanics {

inline constexpr std::array<std::uint8_t, 4> kMultiHitWeights{3, 3, 1, 1};  // of 2, 3, 4 and 5 hits

// The cartridge decides after the first hit.
int number_of_hits(auto& turn, Side& user, Effect effect) {
  // GLITCH: after an unfinished Beat Up, the count of hits left starts at 0 and wraps around.
  if (user.has(Volatile::UnfinishedBeatUp)) return 256;
  if (effect == Effect::MultiHit) return 2 + turn.weighted(Roll::MultiHits, user, kMultiHitWeights);
  return effect == Effect::TripleKick ? turn.between(Roll::TripleKickHits, user, 1, 3) : 2;
}

[[gnu::flatten]] void multi_hit(auto& turn, Side& user, Side& foe) {
  Attack attack(user.move, foe);
  const Effect effect = data(attack.move).effect;
  check_hit(turn, user, foe, attack);
  attack.secondary = prepare_secondary(turn, user, foe, attack.move);
  // GLITCH: the kicks are counted in an animation's variable, which stepping out from behind a Substitute sets to 1.
  const int first_kick = user.has(Volatile::Substitute) && !user.move_called ? 2 : 1;
  int hits = 0;
  for (int planned = 1; hits < planned;) {
    if (worth_rolling(turn, attack)) {
      roll_critical(turn, user, attack);
      const int kick = effect == Effect::TripleKick ? first_kick + hits : 1;
      apply_modifiers(turn, user, attack, std::min(kMaxDamage, kick * base_damage_of(turn, user, foe, attack)));
      vary_damage(turn, user, foe, attack);
    }
    if (!deliver(turn, user, foe, attack)) return;
    ++hits;
    if (!foe_stands(turn, user, foe)) break;
    if (hits == 1) planned = number_of_hits(turn, user, effect);
  }
  tell<event::HitCount>(turn, foe, hits);
  if (foe.hp == 0) return;
  user.clear(Volatile::UnfinishedBeatUp);
  try_kings_rock(turn, user, foe, attack.move);
  if (effect == Effect::Twineedle) try_secondary(turn, user, foe, attack.move, attack.secondary);
}

template <class T>
int beat_up_damage(const T& turn, const Side& user, const Side& foe, const Attack& attack, const Pokemon& ally) {
  using Rules = typename T::Rules;
  const Pokemon& target = turn.form(foe);
  const Contest stats = Rules::kBeatUpUsesBaseStats
                            ? Contest{data(ally.species).base.atk, data(target.species).base.def}
                            : scaled_down<Rules>({ally.stats.atk, target.stats.def});
  return base_damage<Rules>({.level = ally.level,
                             .power = attack.power,
                             .stats = stats,
                             .item_boost = boosts<Rules>(user.item, attack.type),
                             .critical = attack.critical});
}

// Each healthy member of the party strikes once, with no type.
void beat_up(auto& turn, Side& user, Side& foe) {
  const Team& team = turn.teams.team(turn.id(user));
  Attack attack(user.move, foe);
  attack.matchup = {};
  check_hit(turn, user, foe, attack);
  user.clear(Volatile::UnfinishedBeatUp);
  int hits = 0;
  for (int position = 0; position < static_cast<int>(team.size()); ++position) {
    roll_critical(turn, user, attack);
    turn.last_damage = 0;
    if (const Member ally = user.member(position); ally.hp == 0 || ally.status != Status::None) {
      turn.battle.stale_critical = attack.critical;  // GLITCH: passing over a member skips the step that clears it
      continue;
    }
    tell<event::JoinedBeatUp>(turn, user, position);
    attack.damage = beat_up_damage(turn, user, foe, attack, team[position]);
    if (worth_rolling(turn, attack)) vary_damage(turn, user, foe, attack);
    if (!deliver(turn, user, foe, attack)) {
      // GLITCH: a miss that is noticed after the first member leaves the game between hits.
      if (position > 0) user.set(Volatile::UnfinishedBeatUp);
      return;
    }
    ++hits;
    if (!foe_stands(turn, user, foe)) break;
  }
  hits > 0 ? tell<event::HitCount>(turn, foe, hits) : fail(turn, user);
  // GLITCH: King's Rock works even if nobody attacked, and never for a party of one.
  if (foe.hp > 0 && !attack.missed && team.size() > 1) try_kings_rock(turn, user, foe, attack.move);
}

}  // namespace thickclub::mechanics
