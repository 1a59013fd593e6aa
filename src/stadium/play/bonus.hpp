// What the modelled opponent thinks a move's effect is worth, beside its damage.
#pragma once

#include "stadium/ai.hpp"
#include "stadium/play/volleys.hpp"

namespace thickclub::stadium {

constexpr float scaled(int weight) { return quotient(weight, kOrdinaryWeight); }

// The turn that the trainer is imagining.
struct Prospect {
  const Teams& teams;
  const Battle& battle;
  SideId side;
  bool moves_first;
  Move expected;       // the player's move
  float expected_hit;  // and the share of the trainer's HP that it would take
  float best_hit;      // the most that one of the trainer's own moves takes
};

// In units of the foe's full HP, after the cut for caution. `lands` is the chance to hit of an attack.
float effect_bonus(const Weights& weights, const Prospect& prospect, Move move, float lands);

}  // namespace thickclub::stadium
