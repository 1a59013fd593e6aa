// The damage that the Pokémon of a position can do. Bad input throws InputError.
#pragma once

#include "formats/positions/position.hpp"
#include "search/damage.hpp"

namespace thickclub {

struct DamageReport {
  Species attacker;
  Species defender;
  Move move;
  int hp, max_hp;  // the defender's
  Damage damage;
  std::vector<double> knockout;  // after one use, two uses, and so on
};

void check_both_stand(const Battle& battle);

// One active Pokémon's move against the other. It need not know the move.
DamageReport assess_damage(const Teams& teams, const Battle& battle, SideId attacker, Move move,
                           KnockoutOptions options = {});

// For each of its moves that has damage of its own; none if either Pokémon has fainted. With `uses` 0 it is far faster.
std::vector<DamageReport> assess_moves(const Teams& teams, const Battle& battle, SideId attacker,
                                       KnockoutOptions options = {});

// p1's moves, and then p2's.
std::array<std::vector<DamageReport>, 2> damage_both_ways(const Teams& teams, const Battle& battle,
                                                          KnockoutOptions options = {});

void write_json(JsonWriter& out, const DamageReport& report);

}  // namespace thickclub
