// Generation II on Pokémon Showdown, as @pkmn/sim 0.10.11 plays it. scripts/compare-showdown is the evidence.
#pragma once

#include "battle/rules/crystal.hpp"

namespace thickclub {

struct Showdown : Crystal {};

}  // namespace thickclub
