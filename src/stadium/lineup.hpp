// The species of a team, and lists of names in words.
#pragma once

#include <string>

#include "dex/names.hpp"
#include "stadium/roster.hpp"

namespace thickclub::stadium {

// In slot order. This is all that the game shows of an opponent before the battle.
using Lineup = FixedVector<Species, kPartySize>;

// Three slots of a team. As a result of selection, the lead is first.
using Trio = std::array<std::uint8_t, kTrioSize>;

constexpr Lineup lineup_of(const Team& team) {
  Lineup lineup;
  for (const Pokemon& pokemon : team) lineup.push_back(pokemon.species);
  return lineup;
}

constexpr Lineup species_in(const Lineup& six, const Trio& trio) { return {six[trio[0]], six[trio[1]], six[trio[2]]}; }
constexpr Lineup species_in(const Team& six, const Trio& trio) { return species_in(lineup_of(six), trio); }

// "Abra, Onix and Natu", for a range of species, moves or items. With no conjunction: "Abra, Onix, Natu".
template <class Range>
std::string list_names(const Range& things, std::string_view conjunction = "and") {
  std::string text;
  std::size_t left = std::size(things);
  for (const auto& thing : things) {
    text += name(thing);
    if (--left == 1 && !conjunction.empty()) {
      text.append(" ").append(conjunction).append(" ");
    } else if (left > 0) {
      text += ", ";
    }
  }
  return text;
}

}  // namespace thickclub::stadium
