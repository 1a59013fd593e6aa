#pragma once

#include <gmock/gmock.h>

#include "dex/input_error.hpp"
#include "formats/teams/read.hpp"

namespace thickclub {

// The message with which a file is refused.
inline std::string refusal(std::string_view bytes, std::string_view selector = {}) {
  try {
    read_rosters(bytes, "file", selector);
  } catch (const InputError& error) {
    return error.what();
  }
  return "(it was accepted)";
}

inline std::vector<Species> species_in(const Roster& roster) {
  std::vector<Species> species;
  for (const Pokemon& pokemon : roster.pokemon) species.push_back(pokemon.species);
  return species;
}

}  // namespace thickclub
