// Teams from any file that people have, known by its content: Showdown's export text, packed form and JSON, our own
// JSON, a Gold, Silver or Crystal save, or a .pk2 file.
//
// `source` is what messages call the file. `selector` is what a user writes after "FILE#": a roster's number or name
// ("2", "Stall", "party", "box3"), "boxes" or "all"; and then perhaps some of its Pokémon (":1,4,Snorlax").
#pragma once

#include <string_view>

#include "formats/teams/roster.hpp"

namespace thickclub {

inline constexpr std::size_t kMaxTeamFileBytes = 64UZ << 20;

// Every roster in the file, or the one selected. There is at least one, and none is empty.
std::vector<Roster> read_rosters(std::string_view bytes, std::string_view source, std::string_view selector = {});

// The same without a save's boxes, and each a team of one to six.
std::vector<Roster> read_teams(std::string_view bytes, std::string_view source, std::string_view selector = {});

// One roster of one to six. With no selector: the file's only team, or a save's party.
Roster read_team(std::string_view bytes, std::string_view source, std::string_view selector = {});

// One roster of any size to choose from. With no selector: the file's only team, or all that a save holds.
Roster read_pool(std::string_view bytes, std::string_view source, std::string_view selector = {});

}  // namespace thickclub
