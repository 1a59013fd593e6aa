// The random teams of the Challenge Cup.
#pragma once

#include "stadium/lineup.hpp"

namespace thickclub::stadium {

// Whose team, in which ball and round.
struct Challenger {
  const Cup* cup;
  const Trainer* opponent = nullptr;  // null for the player
};

struct ChallengeTeam {
  Team team;
  bool has_talking_pikachu = false;
};

// The team that the game makes from a seed.
ChallengeTeam generate_team(const Challenger& owner, std::uint32_t seed);

// A team of these species, with moves, items, DVs and friendship drawn as the game draws them.
Team fill_in(const Challenger& owner, const Lineup& lineup, std::uint32_t seed);

// The type that each member of the opponent's team is picked for. Unknown: any type that is new to the team.
using TypeTemplate = std::array<Type, kPartySize>;
const TypeTemplate& type_template(const Trainer& opponent);

// Whether the opponent's template can lead to these six.
bool fits_template(const Trainer& opponent, Lineup lineup);

}  // namespace thickclub::stadium
