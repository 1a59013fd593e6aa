#include "api/positions.hpp"

#include <fmt/format.h>

#include "api/checked.hpp"
#include "dex/names.hpp"
#include "formats/labels.hpp"

namespace thickclub {
namespace {

bool is_meant(const Position& position, SideId id, Choice choice, std::string_view typed) {
  const Side& side = position.battle.side(id);
  const std::string key = normalise(typed);
  if (key == normalise(describe(position, id, choice))) return true;
  if (is_switch(choice)) {
    const std::string_view species = std::string_view(key).substr(key.starts_with("switch") ? 6 : 0);
    return find_species(species) == position.teams.team(id)[position_of(choice)].species;
  }
  if (is_move_slot(choice)) return find_move(typed) == side.moves[slot_of(choice)];
  return choice == Choice::Forced && side.move != Move::None && find_move(typed) == side.move;
}

// "move 2" or "switch 3", as opposed to "switch Porygon2".
bool is_label(std::string_view typed) {
  const std::string key = normalise(typed);
  const std::string_view word = std::string_view(key).substr(0, key.find_first_of("0123456789"));
  return word == "move" || word == "switch";
}

}  // namespace

Position opening_position(const Team& p1, const Team& p2, Format format, std::uint64_t seed) {
  const Teams teams = checked_teams(p1, p2, format);
  FastDice dice(seed);
  return {teams, start(teams, dice)};
}

std::string describe(const Position& position, SideId side, Choice choice) {
  if (is_move_slot(choice)) return std::string(name(position.battle.side(side).moves[slot_of(choice)]));
  if (is_switch(choice))
    return fmt::format("switch to {}", name(position.teams.team(side)[position_of(choice)].species));
  return choice == Choice::Pass ? "pass" : "forced";
}

Choice choice_named(const Position& position, SideId side, std::string_view typed) {
  if (position.battle.is_over()) throw InputError("the battle is over, so no choice is legal");
  const std::optional<Choice> numbered = is_label(typed) ? std::optional(choice_named(typed)) : std::nullopt;
  std::vector<Choice> meant;
  std::vector<std::string> menu;
  for (const Choice choice : choices(position.teams, position.battle, side)) {
    if (numbered ? choice == numbered : is_meant(position, side, choice, typed)) meant.push_back(choice);
    menu.push_back(fmt::format("{} ({})", label(choice), describe(position, side, choice)));
  }
  if (meant.size() == 1) return meant.front();
  throw InputError(fmt::format("{} is {} of {}'s choices: {}", quote(typed),
                               meant.empty() ? "not one" : "more than one", label(side), fmt::join(menu, ", ")));
}

}  // namespace thickclub
