// The moves and the item that the Challenge Cup gives a Pokémon.
#pragma once

#include "dex/learnset.hpp"
#include "dex/pokemon.hpp"
#include "stadium/game_random.hpp"

namespace thickclub::stadium {

// The moves that the generator may give a species in a round.
MoveSet challenge_moves(Species species, int level, int round);

// In the order of drawing, before the shuffle. The second slot can be empty. `team` is the members made so far.
Moves draw_moves(Species species, const MoveSet& learnable, const MoveSet& signature, const Team& team,
                 GameRandom& random);

Item draw_item(Species species, Move first_move, const Team& team, GameRandom& random);

}  // namespace thickclub::stadium
