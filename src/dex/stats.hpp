// Stats, and the DVs and stat experience that they come from.
#pragma once

#include "dex/basics.hpp"

namespace thickclub {

// What a stage can change. The first five are also stored as numbers.
enum class Stat : std::uint8_t { Attack, Defense, Speed, SpAttack, SpDefense, Accuracy, Evasion };
inline constexpr int kBattleStatCount = 5;
inline constexpr int kStageCount = 7;

struct Stats {
  std::uint16_t hp = 0, atk = 0, def = 0, spe = 0, spa = 0, spd = 0;

  bool operator==(const Stats&) const = default;
};

inline constexpr int kMaxDv = 15;

// One Special DV serves both special stats, and the HP DV follows from the other four.
struct Dvs {
  std::uint8_t atk = kMaxDv, def = kMaxDv, spe = kMaxDv, spc = kMaxDv;

  constexpr int hp() const { return (atk & 1) << 3 | (def & 1) << 2 | (spe & 1) << 1 | (spc & 1); }
  bool operator==(const Dvs&) const = default;
};

inline constexpr int kMaxStatExp = 65535;

struct StatExp {
  std::uint16_t hp = kMaxStatExp, atk = kMaxStatExp, def = kMaxStatExp, spe = kMaxStatExp, spc = kMaxStatExp;

  bool operator==(const StatExp&) const = default;
};

// The square root of stat experience, rounded up and capped at 255. Showdown calls this the EV.
constexpr int stat_exp_root(int stat_exp) {
  int below = -1;  // the greatest number whose square is too small
  for (int step = 128; step > 0; step /= 2) {
    if ((below + step) * (below + step) < stat_exp) below += step;
  }
  return below + 1;
}

constexpr Stats compute_stats(const Stats& base, int level, Dvs dvs, StatExp exp) {
  const auto stat = [level](int base_stat, int dv, int stat_exp, int bonus) {
    return static_cast<std::uint16_t>((2 * (base_stat + dv) + stat_exp_root(stat_exp) / 4) * level / 100 + bonus);
  };
  return {.hp = stat(base.hp, dvs.hp(), exp.hp, level + 10),
          .atk = stat(base.atk, dvs.atk, exp.atk, 5),
          .def = stat(base.def, dvs.def, exp.def, 5),
          .spe = stat(base.spe, dvs.spe, exp.spe, 5),
          .spa = stat(base.spa, dvs.spc, exp.spc, 5),
          .spd = stat(base.spd, dvs.spc, exp.spc, 5)};
}

}  // namespace thickclub
