// Loads what an argument "FILE" or "FILE#SELECTOR" names, as formats/teams/read.hpp describes, and prints the
// reader's notes on standard error.
#pragma once

#include "formats/teams/roster.hpp"

namespace thickclub::cli {

std::vector<Roster> load_rosters(const std::string& argument);
std::vector<Roster> load_teams(const std::string& argument);
Roster load_team(const std::string& argument);
Roster load_pool(const std::string& argument);

}  // namespace thickclub::cli
