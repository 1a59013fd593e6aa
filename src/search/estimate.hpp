// A quick estimate of what a move would do, from the engine's own formulas. For exact figures, list the outcomes.
#pragma once

#include "battle/teams.hpp"

namespace thickclub {

struct HitEstimate {
  float damage = 0;  // the mean if it hits, with all its strikes and without a critical hit; may exceed the foe's HP
  float chance = 0;  // to hit
  Type type = Type::Normal;
};

inline Type type_of(const Teams& teams, const Side& user, Move move) {
  return move == Move::HiddenPower ? hidden_power_type(teams.form(user.form).dvs) : data(move).type;
}

// For `side`'s active Pokémon against the other, as they stand. What depends on the foe's choice (Counter, Bide) is 0.
HitEstimate estimate_hit(const Teams& teams, const Battle& battle, SideId side, Move move);

// Makes a party member the active Pokémon, fresh, so that it can be estimated. The position is then not playable.
void put_on_field(const Teams& teams, Battle& battle, SideId id, int position);

// Whether the estimate depends on HP, sleep or earlier uses, which change without any stat or condition changing.
constexpr bool is_situational(Effect effect) {
  using enum Effect;
  return effect == Reversal || effect == SuperFang || effect == DreamEater || effect == Snore || effect == FuryCutter ||
         effect == FutureSight || effect == FalseSwipe;
}

}  // namespace thickclub
