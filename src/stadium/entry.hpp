// The rules that decide whether a cup lets a team in.
#pragma once

#include <optional>
#include <string>

#include "stadium/roster.hpp"

namespace thickclub::stadium {

inline constexpr std::array kPokeCupBans{Species::Mewtwo, Species::Mew, Species::Lugia, Species::HoOh, Species::Celebi};

bool allows(const Cup& cup, Species species);

// False for Thick Club and the like on a species that they are not made for.
bool may_hold(Species species, Item item);

// The first rule that one member breaks, alone or together with a member before it, in words.
std::optional<std::string> broken_rule(const Cup& cup, const Team& team, std::size_t slot);

// The first rule of the cup that the team breaks, in words.
std::optional<std::string> broken_rule(const Cup& cup, const Team& team);

// Throws an InputError with that rule.
void check_entry(const Cup& cup, const Team& team);

// Why the cup refuses this Pokémon, whatever its team.
std::optional<std::string> refusal(const Cup& cup, const Pokemon& pokemon);

// The cup's rental of a species. Throws an InputError that says why there is none.
const Pokemon& rental(const Cup& cup, Species species);

}  // namespace thickclub::stadium
