// The names of things, and finding things by the names that people type.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "dex/pokemon.hpp"

namespace thickclub {

// The Generation II spelling. Empty for None.
std::string_view name(Species species);
std::string_view name(Move move);
std::string_view name(Item item);
std::string_view name(Type type);
std::string_view name(Stat stat);

}  // namespace thickclub
