// The damage calculator's checked calls. Bad input throws InputError.
#pragma once

#include <optional>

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

// One side of a calculation, in a user's words. Empty text changes nothing.
struct Combatant {
  // "Snorlax" or "Snorlax@leftovers", at level 100 with the best stats; "poke-cup:Snorlax", a cup's rental; or
  // "violet-gym-r1/falkner:Pidgeot", a trainer's Pokémon.
  std::string name;
  std::optional<Pokemon> pokemon;  // in place of the name
  std::optional<int> level;
  std::string item;
  std::string dvs;     // Attack, Defense, Speed and Special in hexadecimal: "FDFF"
  std::string hp;      // "120" or "50%"
  std::string status;  // "brn"
  std::string stages;  // "atk=2,accuracy=-1", or "2" for both its attacking or both its defending stats

  bool operator==(const Combatant&) const = default;
};

struct DamageQuery {
  Combatant attacker, defender;
  std::string move;  // "Hidden Power Ice" sets the DVs of a plain species; if empty, all the attacker's own moves
  std::string weather;
  bool reflect = false;
  bool light_screen = false;
  Format format;

  bool operator==(const DamageQuery&) const = default;
};

std::vector<DamageReport> calculate_damage(const DamageQuery& query, KnockoutOptions options = {});

}  // namespace thickclub
