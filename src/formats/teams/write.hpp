// Teams in Showdown's three forms. These have no place for stats that differ from the formula's, and only export text
// has one for PP Ups.
#pragma once

#include <span>

#include "formats/teams/roster.hpp"

namespace thickclub {

// Named or several rosters get "=== [format] name ===" headings.
std::string to_export_text(std::span<const Roster> rosters);

// One roster as the bare line that Showdown's server takes, or several as the lines of a backup.
std::string to_packed(std::span<const Roster> rosters);

// One roster as a list of sets, or several as a list of {"name", "format", "sets"}.
std::string to_showdown_json(std::span<const Roster> rosters);

// A nickname without the characters that mean something in Showdown's teams and protocol, and cut to its length.
std::string showdown_nickname(std::string_view nickname);

}  // namespace thickclub
