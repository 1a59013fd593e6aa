// What the reader of each kind of team file gives back.
#pragma once

#include <functional>

#include "dex/lookup.hpp"
#include "formats/place.hpp"
#include "formats/teams/roster.hpp"
#include "formats/text.hpp"

namespace thickclub {

inline constexpr auto npos = std::string_view::npos;

inline constexpr std::size_t kMaxRosters = 200'000;
inline constexpr std::size_t kMaxRosterSize = 1'000;
inline constexpr std::size_t kMaxLabelBytes = 500;

// A roster that has been found. Only `fill` throws its faults, so that one team of a backup does not lock away the
// rest. It may refer to the file's bytes.
struct Entry {
  std::string name;
  std::string format;
  Place place;
  std::function<void(Roster&)> fill;
};

struct Contents {
  std::vector<Entry> entries;
  std::vector<std::string> notes;
  bool is_save = false;  // then the first entry is the party, and the rest are boxes

  void add(Entry entry) {
    if (entries.size() == kMaxRosters) entry.place.fail("over " + std::to_string(kMaxRosters) + " teams, the limit");
    entries.push_back(std::move(entry));
  }
};

// A team's name or format, safe to print. Every team in a wrapper gets a copy, so it must be short.
inline std::string team_label(std::string_view typed, Place place) {
  std::string label = printable(typed.substr(0, kMaxLabelBytes + 1));
  if (label.size() > kMaxLabelBytes) place.fail(quote(typed) + " is too long for a team's name or format");
  return label;
}

// Showdown's export text and packed lines, which one file may mix.
Contents list_text(std::string_view text, Place start);
void read_export_sets(std::string_view text, Place start, Roster& roster);
bool may_hold_sets(std::string_view text, Place start);  // as opposed to a title or other prose
Entry list_packed_line(std::string_view line, Place place);

Contents list_json(std::string_view text, Place start);

// A save file or a .pk2 file.
Contents list_binary(std::string_view bytes, Place file);

}  // namespace thickclub
