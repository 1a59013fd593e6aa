// A battle at any moment, with its teams and rules, as JSON that a person can read and write. docs/positions.md
// describes the format.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "battle/teams.hpp"
#include "formats/json_reader.hpp"
#include "formats/json_writer.hpp"

namespace thickclub {

inline constexpr int kPositionVersion = 1;
inline constexpr std::size_t kMaxPositionBytes = 1UZ << 20;

struct Position {
  Teams teams;
  Battle battle;
  std::vector<std::string> notes;  // what the user should be told about how the teams were read
};

// The engine is safe on whatever these return. Anything else throws an InputError with the line and the field.
Position read_position(std::string_view bytes, std::string_view source);
Position read_position(const JsonValue& object);

// Both leave out what is at its default.
void write_position(JsonWriter& out, const Teams& teams, const Battle& battle);
inline void write_json(JsonWriter& out, const Position& position) {
  write_position(out, position.teams, position.battle);
}

// For a file: a field or a Pokémon on each line.
std::string position_text(const Position& position);

// A field that differs between two positions of one battle.
struct Change {
  std::string path;  // "weather", "p1.stages", "p2.team.3.hp"
  std::string json;  // its later value

  bool operator==(const Change&) const = default;
};
std::vector<Change> changes(const Teams& teams, const Battle& before, const Battle& after);

}  // namespace thickclub
