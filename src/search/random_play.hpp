// Play by uniformly random choices, switches included.
#pragma once

#include "battle/engine.hpp"

namespace thickclub {

inline Choice random_choice(Choices legal, Random& random) { return legal[random.below(legal.size())]; }

// Plays to the end.
void play_at_random(const Teams& teams, Battle& battle, FastDice& dice);

}  // namespace thickclub
