#include "formats/teams/roster.hpp"

#include "dex/input_error.hpp"

namespace thickclub {

void Roster::add(const Pokemon& member, std::string nickname) {
  pokemon.push_back(member);
  nicknames.push_back(std::move(nickname));
}

Team Roster::team() const {
  if (pokemon.empty() || pokemon.size() > kPartySize) {
    throw InputError("a team has one to six Pokémon, not " + std::to_string(pokemon.size()));
  }
  Team members;
  for (const Pokemon& member : pokemon) members.push_back(member);
  return members;
}

Roster roster_of(const Team& team, std::string name) {
  Roster roster{.name = std::move(name)};
  for (const Pokemon& member : team) roster.add(member);
  return roster;
}

}  // namespace thickclub
