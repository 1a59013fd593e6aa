// Seeded teams of six at level 100, for benchmarks and tests.
#pragma once

#include <span>

#include "battle/dice/random.hpp"
#include "dex/pokemon.hpp"

namespace thickclub {

// Any species, four different moves other than Struggle, and any item with an effect in battle, or none.
Team random_team(Random& random);

// Six species from competitive_sets().
Team competitive_team(Random& random);

std::span<const Pokemon> competitive_sets();

}  // namespace thickclub
