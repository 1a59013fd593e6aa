// The moves that a species can have, as Pokémon Stadium 2 reckons them.
#pragma once

#include "dex/move_set.hpp"
#include "dex/species.hpp"

namespace thickclub {

// Each scope adds to the one before it.
enum class LearnScope : std::uint8_t {
  GoldSilver,  // levels and machines of those two games
  AllGames,    // Crystal, Red, Blue and Yellow, the tutor, and eggs
  WithEvents,
};

// Everything that the species, or what it evolved from, can have learnt by a level from 0 to 100.
MoveSet learnable(Species species, int level, LearnScope scope);

}  // namespace thickclub
