// Pokémon in JSON. Our own form keeps everything, a save's stored stats included, and other formats may embed it.
#pragma once

#include "formats/json_reader.hpp"
#include "formats/json_writer.hpp"
#include "formats/teams/roster.hpp"

namespace thickclub {

inline constexpr int kTeamJsonVersion = 1;

inline constexpr std::array<std::string_view, 6> kStatKeys{"hp", "atk", "def", "spe", "spa", "spd"};
inline constexpr std::array<std::string_view, 5> kSharedSpecialKeys{"hp", "atk", "def", "spe", "spc"};

void write_json(JsonWriter& out, const Stats& stats);
void write_json(JsonWriter& out, const Pokemon& pokemon);
void write_json(JsonWriter& out, const Roster& roster);
void write_fields(JsonWriter& out, const Roster& roster);  // into an object that is already open

// Into an open object: only the fields that read_json_pokemon could not assume.
void write_brief_fields(JsonWriter& out, const Pokemon& pokemon);

// Adds one Pokémon, given in our form or as a Showdown set. Smogon's sets list only the EVs that are not full.
void read_json_pokemon(const JsonValue& object, Roster& roster, bool is_smogons = false);

}  // namespace thickclub
