#pragma once

#include <cassert>

#include "dex/names.hpp"
#include "formats/teams/json_team.hpp"
#include "formats/teams/read.hpp"
#include "formats/teams/write.hpp"

namespace thickclub {

// A file is refused with an InputError, or gives Pokémon fit for the engine, which every writer can write and the
// reader can then read back.
inline void check_team_file(std::string_view bytes, std::string_view selector) {
  std::vector<Roster> rosters;
  try {
    rosters = read_rosters(bytes, "file", selector);
  } catch (const InputError&) {
    return;
  }
  assert(!rosters.empty());
  for (const Roster& roster : rosters) {
    assert(!roster.pokemon.empty() && roster.pokemon.size() == roster.nicknames.size());
    for (const Pokemon& p : roster.pokemon) {
      assert(!name(p.species).empty() && p.level >= 1 && p.level <= kMaxLevel && p.stats.hp > 0 && p.stats.def > 0);
      assert(p.moves[0] != Move::None && index(std::ranges::max(p.moves)) <= kMoveCount);
    }
  }

  const auto exact = read_rosters(JsonWriter().value(rosters).text(), "json");
  assert(std::ranges::equal(exact, rosters, {}, &Roster::pokemon, &Roster::pokemon));
  for (const auto write : {to_export_text, to_packed, to_showdown_json}) {
    assert(std::ranges::equal(read_rosters(write(rosters), "written"), rosters, [](const Roster& a, const Roster& b) {
      return std::ranges::equal(a.pokemon, b.pokemon, [](const Pokemon& p, const Pokemon& q) {
        const auto is_kept = [&](Move move) { return p.knows(move); };
        return p.species == q.species && p.level == q.level && p.dvs == q.dvs && std::ranges::all_of(q.moves, is_kept);
      });
    }));
  }
}

}  // namespace thickclub
