// How the effect of a move changes a duel.
#pragma once

#include "stadium/play/duel.hpp"
#include "stadium/play/volleys.hpp"

namespace thickclub::stadium {

// The position as the simulated player sums it up.
struct Standing {
  const Teams& teams;
  const Battle& battle;
  SideId side;
  const Volley& own_volley;
  const Volley& foe_volley;
  bool is_faster;
};

// A Pokémon with its status, trading this attack. `turns_asleep` counts those that have been seen.
Duellist duellist(float hp, Status status, Shot attack, int turns_asleep);

// Adds what lasts only while it is on the field.
void add_conditions(Duellist& duellist, const Battle& battle, const Side& side);

// Applies the move's effect, apart from its damage. Returns the chance of that once an attack has hit, or for any
// other move the whole chance; 0 if it would do nothing that the forecast can weigh.
float apply_effect(const Standing& standing, Move move, Duellist& own, Duellist& foe);

}  // namespace thickclub::stadium
