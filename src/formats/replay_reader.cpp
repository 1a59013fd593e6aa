#include <fmt/core.h>

#include "formats/labels.hpp"
#include "formats/replay.hpp"

namespace thickclub {
namespace {

std::span<const JsonValue> list_of(const JsonValue& value, std::size_t least, std::size_t most, std::string_view what) {
  const auto elements = value.elements();
  if (elements.size() < least || elements.size() > most) {
    const std::string wanted = least == most ? std::to_string(least) : fmt::format("{} to {}", least, most);
    value.place.fail(fmt::format("{} must have {} entries, not {}", what, wanted, elements.size()));
  }
  return elements;
}

// Fills `targets` in order from the list at `key`.
template <class Number>
void read_numbers(const JsonValue& object, std::string_view key, int most, std::initializer_list<Number*> targets) {
  const JsonValue* value = list_of(object.at(key), targets.size(), targets.size(), key).data();
  for (Number* target : targets) *target = static_cast<Number>(value++->integer(0, most));
}

Pokemon read_pokemon(const JsonValue& record) {
  Pokemon pokemon{.species = static_cast<Species>(record.at("species").integer(1, kSpeciesCount)),
                  .level = static_cast<std::uint8_t>(record.at("level").integer(1, kMaxLevel)),
                  .item = static_cast<Item>(record.at("item").integer(0, 255)),
                  .friendship = static_cast<std::uint8_t>(record.at("friendship").integer(0, 255))};
  const auto moves = list_of(record.at("moves"), 1, kMoveSlots, "moves");
  const auto ups = list_of(record.at("pp_ups"), moves.size(), moves.size(), "pp_ups");
  for (std::size_t slot = 0; slot < moves.size(); ++slot) {
    pokemon.moves[slot] = static_cast<Move>(moves[slot].integer(1, kMoveCount));
    pokemon.pp_ups[slot] = static_cast<std::uint8_t>(ups[slot].integer(0, kMaxPpUps));
  }
  Dvs& dvs = pokemon.dvs;
  StatExp& exp = pokemon.stat_exp;
  read_numbers(record, "dvs", kMaxDv, {&dvs.atk, &dvs.def, &dvs.spe, &dvs.spc});
  read_numbers(record, "stat_exp", kMaxStatExp, {&exp.hp, &exp.atk, &exp.def, &exp.spe, &exp.spc});
  return with_formula_stats(pokemon);
}

Team read_team(const JsonValue& record) {
  Team team;
  for (const JsonValue& pokemon : list_of(record, 1, kPartySize, "a team")) team.push_back(read_pokemon(pokemon));
  return team;
}

void read_pp(const JsonValue& team, Side& side) {
  int position = 0;
  for (const JsonValue& pokemon : team.elements()) {
    const std::size_t moves = pokemon.at("moves").elements().size();
    Pp* pp = (position == side.active ? side.pp : side.party[position].pp).data();
    for (const JsonValue& left : list_of(pokemon.at("pp"), moves, moves, "pp")) {
      *pp = Pp(static_cast<int>(left.integer(0, pp->left())), pp->ups());
      ++pp;
    }
    ++position;
  }
}

std::array<Choice, 2> read_pair(const JsonValue& value) {
  const auto pair = list_of(value, 2, 2, "a pair of choices");
  return value.place.blame([&] { return std::array{choice_named(pair[0].text()), choice_named(pair[1].text())}; });
}

}  // namespace

Replay read_replay(const JsonValue& record) {
  const auto teams = list_of(record.at("teams"), 2, 2, "teams");
  Replay replay{.id = record.at("id").text(), .teams = Teams(read_team(teams[0]), read_team(teams[1]))};
  replay.line_up = replay.teams.line_up();
  for (const SideId id : kSides) read_pp(teams[index(id)], replay.line_up.side(id));

  const auto seed = list_of(record.at("seed"), replay.seed.size(), replay.seed.size(), "seed");
  std::transform(seed.begin(), seed.end(), replay.seed.begin(), [](const auto& byte) { return byte.integer(0, 255); });

  if (const JsonValue* steps = record.find("steps"); steps != nullptr && record.find("choices") == nullptr) {
    for (const JsonValue& step : steps->elements()) {
      if (&step != steps->elements().data()) replay.choices.push_back(read_pair(step.at("choose")));
    }
  } else {
    for (const JsonValue& pair : record.at("choices").elements()) replay.choices.push_back(read_pair(pair));
  }
  return replay;
}

}  // namespace thickclub
