// Stat stages, and the stats that the game computes from them and then keeps.
#pragma once

#include "battle/mechanics/turn.hpp"

namespace thickclub::mechanics {

inline constexpr int kMaxStage = 6;

inline constexpr std::array<std::uint16_t, 13> kStatPercent{25, 28, 33, 40, 50, 66, 100, 150, 200, 250, 300, 350, 400};

constexpr std::uint16_t staged(int bare_stat, int stage) {
  const unsigned stat = static_cast<unsigned>(bare_stat * kStatPercent[stage + kMaxStage]) / 100;
  return std::clamp<unsigned>(stat, 1, kMaxStat);
}

// Burn halves Attack and paralysis quarters Speed, on top of whatever the stats now are.
constexpr void apply_status_penalty(Side& side) {
  if ((index(side.status) & (index(Status::Burn) | index(Status::Paralysis))) == 0) return;
  const auto cut = [&](Stat stat, int halvings) { side.stats[index(stat)] = std::max(1, side.stat(stat) >> halvings); };
  side.status == Status::Burn ? cut(Stat::Attack, 1) : cut(Stat::Speed, 2);
}

inline void apply_stage(const Teams& teams, Side& side, Stat stat) {
  side.stats[index(stat)] = staged(teams.bare_stat(side.form, stat), side.stage(stat));
}

inline void apply_stages(const Teams& teams, Side& side) {
  side.stats = teams.bare_stats(side.form);
  if (!side.has_stages()) return;
  for (int stat = 0; stat < kBattleStatCount; ++stat) side.stats[stat] = staged(side.stats[stat], side.stages[stat]);
}

inline void recompute_stats(const Teams& teams, Side& side) {
  apply_stages(teams, side);
  apply_status_penalty(side);
}

// Returns whether the game counts it as a success.
template <class T>
bool change_stage(T& turn, Side& side, Stat stat, int by) {
  std::int8_t& stage = side.stages[index(stat)];
  const int before = stage;
  stage = static_cast<std::int8_t>(std::clamp(before + by, -kMaxStage, kMaxStage));
  bool changed = stage != before;
  if (changed && stat < Stat::Accuracy) {
    if (side.stat(stat) == (by > 0 ? kMaxStat : 1)) [[unlikely]] {
      // GLITCH: at a stat's limit only one stage is taken back, so a change of two leaves one behind, unapplied.
      stage -= by > 0 ? 1 : -1;
      changed = false;
    } else if constexpr (T::Rules::kStageChangeRecomputesAll) {
      recompute_stats(turn.teams, side);
    } else {
      apply_stage(turn.teams, side, stat);  // GLITCH: this also lifts the cut of a burn or of paralysis
    }
  }
  tell<event::StageChanged>(turn, side, stat, stage - before);
  return changed;
}

}  // namespace thickclub::mechanics
