// Our position as a list of facts, in the words that compare/facts.ts uses for Showdown's.
#pragma once

#include <string>
#include <vector>

#include "battle/teams.hpp"

namespace thickclub::test_kit {

// Showdown's id: "highjumpkick".
std::string id(Move move);

std::vector<std::string> facts_of(const Teams& teams, const Battle& battle);

}  // namespace thickclub::test_kit
