// The names of things, and finding things by the names that people type.
#pragma once

#include <optional>
#include <string_view>

#include "dex/lookup.hpp"
#include "dex/pokemon.hpp"

namespace thickclub {

// The Generation II spelling. Empty for None.
std::string_view name(Species species);
std::string_view name(Move move);
std::string_view name(Item item);
std::string_view name(Type type);
std::string_view name(Stat stat);

// Pokémon Showdown's spelling: "High Jump Kick", "Nidoran-F". Its id is normalise() of that: "highjumpkick".
std::string_view showdown_name(Species species);
std::string_view showdown_name(Move move);
std::string_view showdown_name(Item item);

// These take a whole name, in any case, spacing, punctuation or era of spelling.
std::optional<Species> find_species(std::string_view typed);
std::optional<Move> find_move(std::string_view typed);
std::optional<Item> find_item(std::string_view typed);
std::optional<Type> find_type(std::string_view typed);

// The same, but an unknown name throws an InputError that suggests the nearest.
Species species_named(std::string_view typed);
Move move_named(std::string_view typed);
Item item_named(std::string_view typed);
Type type_named(std::string_view typed);

}  // namespace thickclub
