// A team file is refused, or gives Pokémon that can battle, and that each writer can write and the reader read back.
#pragma once

#include "formats/teams/json_team.hpp"
#include "formats/teams/read.hpp"
#include "formats/teams/write.hpp"
#include "fuzz/position_checks.hpp"

namespace thickclub::fuzz {

inline void check_writers(const std::vector<Roster>& rosters) {
  const auto same = [](const Roster& a, const Roster& b) { return a.pokemon == b.pokemon; };
  const std::string json = JsonWriter().value(rosters).text();
  require_printable(json);
  require(std::ranges::equal(read_rosters(json, "written"), rosters, same), "it does not come back", json);

  const auto alike = [](const Roster& a, const Roster& b) {
    return std::ranges::equal(a.pokemon, b.pokemon, [](const Pokemon& p, const Pokemon& q) {
      const auto is_kept = [&](Move move) { return p.knows(move); };
      return std::tie(p.species, p.level, p.dvs, p.friendship) == std::tie(q.species, q.level, q.dvs, q.friendship) &&
             showdown_name(p.item) == showdown_name(q.item) && std::ranges::all_of(q.moves, is_kept);
    });
  };
  for (const auto write : {to_export_text, to_packed, to_showdown_json}) {
    const std::string text = write(rosters);
    require(std::ranges::equal(read_rosters(text, "written"), rosters, alike), "it does not come back", text);
  }
}

// Its first Pokémon against its last, under any rules.
inline void check_battle(const Roster& roster, Random& random) {
  std::array<Team, 2> teams;
  SessionOptions options{.seed = random.next32(), .protocol = true, .narration = true};
  for (std::size_t i = 0; i < std::min<std::size_t>(roster.pokemon.size(), kPartySize); ++i) {
    teams[0].push_back(roster.pokemon[i]);
    teams[1].push_back(roster.pokemon.rbegin()[static_cast<std::ptrdiff_t>(i)]);
    options.names.nicknames[0].push_back(roster.nicknames[i]);
  }
  const Session session(teams[0], teams[1], any_format(random), options);
  check_round_trip({session.teams(), session.battle()});
  check_session(session, random);
}

// What follows the last form feed is the selector. Returns whether the file was accepted.
inline bool check_team_file(std::string_view input) {
  const std::size_t feed = std::min(input.rfind('\f'), input.size());
  const std::string_view bytes = input.substr(0, feed);
  const std::string_view selector = input.substr(std::min(feed + 1, input.size()));
  Random random = random_for(input);
  if (random.below(8) == 0) unless_refused([&] { return read_teams(bytes, "file", selector); });
  const auto rosters = unless_refused([&] { return read_rosters(bytes, "file", selector); });
  if (!rosters) return false;

  require(!rosters->empty(), "there is no roster");
  for (const Roster& roster : *rosters) {
    require(!roster.pokemon.empty() && roster.pokemon.size() == roster.nicknames.size(), "a roster is not whole");
    require_printable(roster.name + roster.format);
    std::ranges::for_each(roster.nicknames, require_printable);
    for (const Pokemon& pokemon : roster.pokemon) check_team({pokemon});
  }
  check_writers(*rosters);
  if (random.below(4) == 0) check_battle(any_of(*rosters, random), random);
  return true;
}

}  // namespace thickclub::fuzz
