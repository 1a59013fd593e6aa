#pragma once

#include <span>
#include <string>
#include <vector>

#include "dex/pokemon.hpp"

namespace thickclub {

// Pokémon as a file groups them: a team, a party or a box.
struct Roster {
  std::string name;    // may be empty
  std::string format;  // Showdown's label, such as "gen2ou"; may be empty
  std::vector<Pokemon> pokemon;
  std::vector<std::string> nicknames;  // one for each Pokémon, empty for none; safe to print
  std::vector<std::string> notes;      // what the user should be told about how the file was read
  // Set before reading: take Showdown's sets as its simulator does, with stats that its validator has not mended.
  bool is_unvalidated = false;

  void add(const Pokemon& member, std::string nickname = {});

  // Throws an InputError unless there are one to six.
  Team team() const;
};

Roster roster_of(const Team& team, std::string name = {});

// Whether an earlier slot has this one's move, as only a glitch can bring about.
inline bool is_repeat(const Moves& moves, std::size_t slot) {
  return moves[slot] != Move::None && std::ranges::find(moves, moves[slot]) != moves.begin() + slot;
}

}  // namespace thickclub
