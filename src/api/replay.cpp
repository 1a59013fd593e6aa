#include "api/replay.hpp"

#include <fmt/core.h>

#include "api/checked.hpp"
#include "dex/lookup.hpp"
#include "formats/narrator.hpp"

namespace thickclub {
namespace {

Battle play(const Replay& replay, Observer& observer, auto after_step) {
  const Teams& teams = replay.teams;
  LinkDice dice(replay.seed);
  Battle battle = replay.line_up;
  begin_with<Dice>(teams, battle, dice, observer);
  after_step(battle, dice.bytes_drawn(), std::span<const Choices>());
  int step = 0;
  for (const auto [p1, p2] : replay.choices) {
    ++step;
    try {
      check_choices(teams, battle, p1, p2);
    } catch (const InputError& error) {
      throw InputError(fmt::format("battle {}, step {}: {}", quote(replay.id), step, error.what()));
    }
    const std::array legal{choices(teams, battle, SideId::P1), choices(teams, battle, SideId::P2)};
    update(teams, battle, p1, p2, dice, observer);
    after_step(battle, dice.bytes_drawn(), legal);
  }
  return battle;
}

}  // namespace

std::string report(const Replay& replay) {
  ReplayReport steps(replay);
  Observer nobody;
  return steps.finish(play(replay, nobody, [&](const auto&... step) { steps.add_step(step...); }));
}

std::vector<std::string> narrate(const Replay& replay) {
  Narrator narrator(replay.teams);
  play(replay, narrator, [](const auto&...) {});
  return narrator.take_lines();
}

}  // namespace thickclub
