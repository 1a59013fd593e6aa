// What a move does to a target that stays in and does nothing. It is all measured by playing turns of the engine.
#pragma once

#include <vector>

#include "battle/teams.hpp"

namespace thickclub {

struct DamageRoll {
  int damage;  // of all the hits of one use, and not capped by the target's HP
  double probability;
};
using DamageRolls = std::vector<DamageRoll>;  // ascending; given a hit, so they sum to 1 unless there are none

struct Damage {
  double hit_chance = 0;       // that one use deals damage
  double critical_chance = 0;  // of each hit
  int least_hits = 0, most_hits = 0;
  DamageRolls normal;
  DamageRolls critical;  // with every hit critical; none if the move cannot be
};

enum class CriticalHits : std::uint8_t { Rolled, Always, Never };
inline constexpr int kMaxKnockoutUses = 4;

struct KnockoutOptions {
  int uses = kMaxKnockoutUses;
  CriticalHits critical_hits = CriticalHits::Rolled;
  bool never_misses = false;
};

// False for moves that do no damage, and for Counter, Mirror Coat and Bide, whose damage is what the foe did.
constexpr bool has_damage_of_its_own(Move move) {
  const Effect effect = data(move).effect;
  return effect == Effect::OneHitKo ||
         (data(move).power > 0 && effect != Effect::Counter && effect != Effect::MirrorCoat);
}

// Both trust that the move has damage of its own and that neither Pokémon has fainted. The attacker need not know the
// move, and nothing keeps it from moving.
Damage damage_of(const Teams& teams, const Battle& battle, SideId attacker, Move move);

// The chance that the target has fainted after one use, two uses, and so on. All that happens in those turns counts:
// misses, secondary effects, poison, weather, Leftovers and berries. The attacker starts each turn with its first HP.
std::vector<double> knockout_chances(const Teams& teams, const Battle& battle, SideId attacker, Move move,
                                     KnockoutOptions options = {});

}  // namespace thickclub
