// Stat stages, and the stats that the game computes from them and then keeps.
#pragma once

#include "battle/mechanics/damage.hpp"
#include "battle/mechanics/turn.hpp"

namespace thickclub::mechanics {

inline constexpr int kMaxStage = 6;

inline constexpr std::array<std::uint16_t, 13> kStatPercent{25, 28, 33, 40, 50, 66, 100, 150, 200, 250, 300, 350, 400};

constexpr std::uint16_t staged(int bare_stat, int stage, int halvings = 0) {
  const unsigned stat = static_cast<unsigned>(bare_stat * kStatPercent[stage + kMaxStage]) / 100 >> halvings;
  return std::clamp<unsigned>(stat, 1, kMaxStat);
}

// Burn halves Attack and paralysis quarters Speed, on top of whatever the stats now are.
constexpr void apply_status_penalty(Side& side) {
  const auto cut = [&](Stat stat, Status by, int halvings) {
    const int left = side.stat(stat) >> halvings * static_cast<int>(side.status == by);
    side.stats[index(stat)] = left + static_cast<int>(left == 0);
  };
  cut(Stat::Attack, Status::Burn, 1);
  cut(Stat::Speed, Status::Paralysis, 2);
}

inline void apply_stage(const Teams& teams, Side& side, Stat stat) {
  side.stats[index(stat)] = staged(teams.bare_stat(side.form, stat), side.stage(stat));
}

inline void apply_stages(const Teams& teams, Side& side) {
  side.stats = teams.bare_stats(side.form);
  if (!side.has_stages()) return;
  for (int stat = 0; stat < kBattleStatCount; ++stat) side.stats[stat] = staged(side.stats[stat], side.stages[stat]);
}

// Where stats are always fresh, the cut of a burn or of paralysis comes before the limit of 999.
inline void refresh_stat(const Teams& teams, Side& side, Stat stat) {
  const bool burnt = side.status == Status::Burn && stat == Stat::Attack;
  const bool slowed = side.status == Status::Paralysis && stat == Stat::Speed;
  side.stats[index(stat)] = staged(teams.bare_stat(side.form, stat), side.stage(stat), slowed ? 2 : burnt ? 1 : 0);
}

template <class Rules>
void recompute_stats(const Teams& teams, Side& side) {
  apply_stages(teams, side);
  if constexpr (Rules::kStatsAreAlwaysFresh) {
    if (side.status == Status::Burn) refresh_stat(teams, side, Stat::Attack);
    if (side.status == Status::Paralysis) refresh_stat(teams, side, Stat::Speed);
  } else {
    apply_status_penalty(side);
  }
}

template <class Rules, class AnyDice, class AnyObserver>
void recompute_stats(const Turn<Rules, AnyDice, AnyObserver>& turn, Side& side) {
  recompute_stats<Rules>(turn.teams, side);
}

// What rules with fresh stats hold against the limit: a stat at some stage with its screen and item, but no burn.
int stat_in_effect(const auto& turn, const Side& side, Stat stat, int stage) {
  const bool slowed = side.status == Status::Paralysis && stat == Stat::Speed;
  int value = staged(turn.teams.bare_stat(side.form, stat), stage, slowed ? 2 : 0);
  const bool defends = stat == Stat::Defense || stat == Stat::SpDefense;
  if (defends && side.timer(stat == Stat::Defense ? Timer::Reflect : Timer::LightScreen) != 0) value *= 2;
  if (!is_species_item(side.item) || stat == Stat::Speed) return value;
  const Species species = turn.own(side).species;
  if (defends) return is_powdered(side.item, species) ? value + value / 2 : value;
  return doubles_attack(side.item, species, stat == Stat::SpAttack) ? 2 * value : value;
}

bool is_at_limit(const auto& turn, const Side& side, Stat stat) {
  return stat < Stat::Accuracy && stat_in_effect(turn, side, stat, side.stage(stat)) == kMaxStat;
}

// Returns whether the game counts it as a success.
template <class T>
bool change_stage(T& turn, Side& side, Stat stat, int by) {
  std::int8_t& stage = side.stages[index(stat)];
  const int before = stage;
  if (T::Rules::kStatsAreAlwaysFresh && by > 0 && is_at_limit(turn, side, stat)) by = 0;
  stage = static_cast<std::int8_t>(std::clamp(before + by, -kMaxStage, kMaxStage));
  bool changed = stage != before;
  if (changed && stat < Stat::Accuracy) {
    if constexpr (T::Rules::kStatsAreAlwaysFresh) {
      refresh_stat(turn.teams, side, stat);
    } else if (side.stat(stat) == (by > 0 ? kMaxStat : 1)) [[unlikely]] {
      // GLITCH: at a stat's limit only one stage is taken back, so a change of two leaves one behind, unapplied.
      stage -= by > 0 ? 1 : -1;
      changed = false;
    } else if constexpr (T::Rules::kStageChangeRecomputesAll) {
      recompute_stats(turn, side);
    } else {
      apply_stage(turn.teams, side, stat);  // GLITCH: this also lifts the cut of a burn or of paralysis
    }
  }
  tell<event::StageChanged>(turn, side, stat, stage - before);
  return changed;
}

}  // namespace thickclub::mechanics
