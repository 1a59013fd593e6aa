#pragma once

#include "api/replay.hpp"
#include "fuzz/checks.hpp"
#include "search/random_play.hpp"

namespace thickclub::fuzz {

// Any change to the teams or the seed soon makes the recorded choices illegal, which would end the battle early.
inline Replay with_legal_choices(Replay replay, Random& random) {
  LinkDice dice(replay.seed);
  Observer nobody;
  Battle battle = replay.line_up;
  begin_with<Dice>(replay.teams, battle, dice, nobody);
  for (replay.choices.clear(); replay.choices.size() < 40 && !battle.is_over();) {
    const Choice p1 = random_choice(choices(replay.teams, battle, SideId::P1), random);
    const Choice p2 = random_choice(choices(replay.teams, battle, SideId::P2), random);
    replay.choices.push_back({p1, p2});
    update(replay.teams, battle, p1, p2, dice, nobody);
  }
  return replay;
}

inline std::optional<Replay> last_replay(std::string_view text) {
  std::optional<Replay> last;
  ReplayFile file([&](const Replay& replay) { last = replay; });
  Place place{"input"};
  for (const std::string_view line : split(text, '\n')) file.read_line(line, {place.source, ++place.line});
  file.finish(place);
  return last;
}

// Returns whether it was accepted, but for its choices.
inline bool check_replay_file(std::string_view text) {
  const auto replay = unless_refused([&] { return last_replay(text); }).value_or(std::nullopt);
  if (!replay) return false;
  unless_refused([&] { return narrate(*replay); });

  Random random = random_for(text);
  const Replay legal = with_legal_choices(*replay, random);
  std::ranges::for_each(narrate(legal), require_printable);
  const std::string json = report(legal);
  require_printable(json);
  require(read_json(json, {"report"}).at("steps").elements().size() == legal.choices.size() + 1, "a step is lost",
          json);
  return true;
}

}  // namespace thickclub::fuzz
