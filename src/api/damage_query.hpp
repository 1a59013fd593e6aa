// The damage calculator: from a question in a user's words to its answer. Bad input throws InputError.
#pragma once

#include <optional>

#include "api/damage.hpp"

namespace thickclub {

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
