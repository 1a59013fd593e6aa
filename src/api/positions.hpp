// Positions, and choices by name. Bad input throws InputError. formats/positions/position.hpp reads and writes them.
#pragma once

#include "battle/choice.hpp"
#include "formats/positions/position.hpp"

namespace thickclub {

// The first turn of a battle. The seed matters only if the opening rolls dice, as a Berserk Gene can.
Position opening_position(const Team& p1, const Team& p2, Format format = {}, std::uint64_t seed = 0);

// A legal choice of one side: "move 2" or "switch 3", a move's name, or the species to switch to.
Choice choice_named(const Position& position, SideId side, std::string_view typed);

// "Earthquake", "switch to Zapdos", "pass"; for a forced move, "forced".
std::string describe(const Position& position, SideId side, Choice choice);

}  // namespace thickclub
