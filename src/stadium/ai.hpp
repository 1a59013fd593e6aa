// The record that sets one trainer's AI apart from another's.
#pragma once

#include "dex/basics.hpp"

namespace thickclub::stadium {

enum class Flag : std::uint8_t {
  // clang-format off
  MustBringFirst, MustBringLast, OnePerColumn, BansOneOfBestTwo, TopFourOnly, SkipResistancePenalty,
  FixedLead, RandomLead, BestInBack,
  RandomFitness, ReadsPlayerMoves, IgnoresTypes,
  // clang-format on
};
inline constexpr int kFlagCount = 12;

class Flags {
 public:
  constexpr Flags(std::initializer_list<Flag> flags = {}) {
    for (const Flag flag : flags) bits_ |= 1U << index(flag);
  }

  constexpr bool has(Flag flag) const { return (bits_ >> index(flag) & 1) != 0; }

 private:
  std::uint32_t bits_ = 0;
};

inline constexpr int kOrdinaryWeight = 128;

// How much the trainer cares about each thing.
struct Weights {
  std::uint8_t damage_dealt, damage_taken, effects;
  std::uint8_t sleep, poison, burn, freeze, paralysis, flinch, confusion;
  std::uint8_t raise_atk, raise_def, raise_spe, raise_spa, raise_spd, raise_evasion;
  std::uint8_t lower_stat_10;  // not a true weight: the byte that a glitch reads for a 10% stat drop
  std::uint8_t attract, baton_pass, disable, focus_energy, light_screen, mist, reflect;
};

struct Ai {
  Flags flags;
  Weights weights;

  constexpr bool has(Flag flag) const { return flags.has(flag); }
};

}  // namespace thickclub::stadium
