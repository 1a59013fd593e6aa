// What must hold for any position that a reader accepts: each part of the library can take it, and play on from it.
#pragma once

#include "api/checked.hpp"
#include "api/damage.hpp"
#include "api/players.hpp"
#include "api/session.hpp"
#include "api/views.hpp"
#include "formats/view_json.hpp"
#include "formats/view_text.hpp"
#include "fuzz/position_mutations.hpp"
#include "search/outcomes.hpp"

namespace thickclub::fuzz {

inline void check_round_trip(const Position& position) {
  const std::string text = position_text(position);
  try {
    const Position again = read_position(text, "written");
    const auto same_team = [&](SideId id) { return again.teams.team(id) == position.teams.team(id); };
    require(again.battle == position.battle && std::ranges::all_of(kSides, same_team), "it does not come back", text);
  } catch (const InputError& error) {
    require(false, error.what(), text);
  }
}

// With the fast dice and no observer, which is another build of the engine than a session's.
inline void check_quiet_play(const Teams& teams, Battle battle, Random& random) {
  FastDice dice(random.next32());
  for (int step = 0; step < 100 && !battle.is_over(); ++step) {
    const std::array legal{choices(teams, battle, SideId::P1), choices(teams, battle, SideId::P2)};
    if (legal[0].empty() || legal[1].empty()) require(false, "a side has no choice", position_text({teams, battle}));
    const Choice p1 = random_choice(legal[0], random);
    const Choice p2 = random_choice(legal[1], random);
    if (step == 0) OutcomeLister().list(teams, battle, p1, p2, Grain::Coarse, 100);
    update(teams, battle, p1, p2, dice);
  }
}

inline void check_what_is_shown(const Session& session, SideId id, Random& random) {
  const View view = session.view(id);
  view_text(view);
  read_json(JsonWriter().value(view).text(), {"view"});
  read_json(session.request(id), {"request"});
  const Position drawn = draw_positions(view, {}, 1, random.next32()).front();
  check_quiet_play(drawn.teams, drawn.battle, random);
}

// With every observer listening.
inline void check_session(Session session, Random& random) {
  const int shown_at = random.below(4);
  for (int step = 0; step < 20 && !session.battle().is_over(); ++step) {
    if (step == shown_at) check_what_is_shown(session, any_of(kSides, random), random);
    const Choice p1 = random_choice(session.choices(SideId::P1), random);
    session.update(p1, random_choice(session.choices(SideId::P2), random));
  }
  for (const std::string& line : session.protocol()) {
    require(line.starts_with('|'), "a protocol line is broken", line);
    require_printable(line);
  }
  // From a state in mid-turn that no battle could reach, play may lead to one that the reader refuses.
  if (random.below(8) == 0) unless_refused([&] { return Session::load(session.save()); });
}

inline void check_a_player(const Position& position, Random& random) {
  const PlayerSpec spec{static_cast<PlayerKind>(random.below(kPlayerLabels.size())), {.iterations = 10}};
  const SideId id = any_of(kSides, random);
  const Choice choice = decide(*make_player(spec, position.teams), position.teams, position.battle, id, random);
  if (choices(position.teams, position.battle, id).contains(choice)) return;
  require(false, label(spec) + " makes an illegal choice", position_text(position));
}

// The slower parts take turns.
inline void check_position(const Position& position, Random& random) {
  const auto& [teams, battle, notes] = position;
  checked_teams(teams.team(SideId::P1), teams.team(SideId::P2));
  check_round_trip(position);
  check_quiet_play(teams, battle, random);
  switch (random.below(4)) {
    case 0: assess_moves(teams, battle, any_of(kSides, random), {.uses = random.below(2)}); break;
    case 1:
      if (!battle.is_over()) check_a_player(position, random);
      break;
    default: check_session({teams, battle, {.seed = random.next32(), .protocol = true, .narration = true}}, random);
  }
}

// Returns whether it was accepted.
inline bool check_position_file(std::string_view text) {
  Random random = random_for(text);
  const std::optional<Position> position = try_to_read(text);
  if (position) check_position(*position, random);
  return position.has_value();
}

}  // namespace thickclub::fuzz
