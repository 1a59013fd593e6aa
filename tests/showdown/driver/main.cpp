// Replays battles that Showdown has played: a line of JSON in for each, and a line out. compare/compare.ts has the
// types.
#include <iostream>
#include <limits>
#include <utility>

#include "battle/engine.hpp"
#include "dex/names.hpp"
#include "formats/json_reader.hpp"
#include "formats/json_writer.hpp"
#include "formats/labels.hpp"
#include "formats/protocol/request.hpp"
#include "formats/protocol/writer.hpp"
#include "formats/text.hpp"
#include "showdown/driver/facts.hpp"
#include "showdown/driver/given_dice.hpp"

namespace thickclub::test_kit {
namespace {

template <class Number = std::uint8_t>
Number number(const JsonValue& value, std::string_view key) {
  return static_cast<Number>(value.at(key).integer(0, std::numeric_limits<Number>::max()));
}

Item read_item(const std::string& item) {
  return item.empty() ? Item::None : item == "mail" ? Item::FlowerMail : item_named(item);
}

Pokemon read_pokemon(const JsonValue& set) {
  const auto dv = [&](std::string_view stat) { return static_cast<std::uint8_t>(number(set.at("ivs"), stat) / 2); };
  const auto stat = [&](std::string_view which) { return number<std::uint16_t>(set.at("stats"), which); };
  Pokemon pokemon{.species = species_named(set.at("species").text()),
                  .level = number(set, "level"),
                  .item = read_item(set.at("item").text()),
                  .pp_ups = {kMaxPpUps, kMaxPpUps, kMaxPpUps, kMaxPpUps},
                  .dvs = {.atk = dv("atk"), .def = dv("def"), .spe = dv("spe"), .spc = dv("spa")},
                  .friendship = number(set, "happiness")};
  pokemon.stats = {.hp = stat("hp"),
                   .atk = stat("atk"),
                   .def = stat("def"),
                   .spe = stat("spe"),
                   .spa = stat("spa"),
                   .spd = stat("spd")};
  std::ranges::transform(set.at("moves").elements(), pokemon.moves.begin(),
                         [](const JsonValue& move) { return move_named(move.text()); });
  return pokemon;
}

Teams read_teams(const JsonValue& record) {
  std::array<Team, 2> teams;
  for (const SideId side : kSides) {
    for (const JsonValue& set : record.at("teams").elements()[index(side)].elements()) {
      teams[index(side)].push_back(read_pokemon(set));
    }
  }
  const Clauses clauses{.sleep = record.at("sleepClause").boolean(), .freeze = record.at("freezeClause").boolean()};
  return {teams[0], teams[1], {RuleSet::Showdown, clauses}};
}

std::vector<GivenRoll> read_rolls(const JsonValue& step) {
  std::vector<GivenRoll> rolls;
  for (const JsonValue& roll : step.at("rolls").elements()) {
    rolls.push_back(
        {roll.at("question").text(), roll.at("odds").text(), number(roll, "answer"), roll.at("optional").boolean()});
  }
  return rolls;
}

// Returns false if the step's choices are not legal here.
bool play_step(const Teams& teams, Battle& battle, const JsonValue& step, Dice& dice, Observer& observer) {
  const auto chosen = step.at("choices").elements();
  if (chosen.empty()) {
    begin_with(teams, battle, dice, observer);
    return true;
  }
  const Choice p1 = choice_named(chosen[0].text());
  const Choice p2 = choice_named(chosen[1].text());
  if (!choices(teams, battle, SideId::P1).contains(p1) || !choices(teams, battle, SideId::P2).contains(p2))
    return false;
  update(teams, battle, p1, p2, dice, observer);
  return true;
}

// Whether the step comes to `battle` again with the opposite answers to the questions that only we ask.
bool ends_alike(const Teams& teams, Battle& battle, const Battle& before, const JsonValue& step, GivenDice dice) {
  Observer nobody;
  const Battle after = std::exchange(battle, before);  // the dice read the names of options from `battle`
  dice.answer_spare_questions_high();
  play_step(teams, battle, step, dice, nobody);
  return std::exchange(battle, after) == after;
}

Names read_names(const JsonValue& record) {
  Names names{.players = {"p1", "p2"}};
  for (const SideId side : kSides) {
    for (const JsonValue& set : record.at("teams").elements()[index(side)].elements()) {
      names.nicknames[index(side)].push_back(set.at("name").text());
    }
  }
  return names;
}

// The lines from `from` on as a simulator sends them, and then both requests.
std::string log_of(const ProtocolWriter& writer, const Battle& battle, std::size_t from) {
  std::string log;
  for (const ProtocolLine& line : writer.lines().subspan(from)) line.append_split(log);
  for (const SideId side : kSides) {
    if (!battle.is_over()) log += "|request|" + request_json(writer.transcript(), battle, side) + '\n';
  }
  log.pop_back();
  return log;
}

std::string replay(const JsonValue& record) {
  const Teams teams = read_teams(record);
  Battle battle = teams.line_up();
  GivenDice dice(battle);
  ProtocolWriter writer(teams, read_names(record), record.at("exactHp").boolean());
  std::size_t logged = 0;
  JsonWriter out;
  out.begin_array();
  for (const JsonValue& step : record.at("steps").elements()) {
    dice.give(read_rolls(step));
    const Battle before = battle;
    const GivenDice given = dice;
    if (const auto chosen = step.at("choices").elements(); !chosen.empty()) {
      writer.begin_update(choice_named(chosen[0].text()), choice_named(chosen[1].text()));
    }
    if (!play_step(teams, battle, step, dice, writer)) break;

    std::vector<std::string> faults = dice.faults();
    if (!dice.spare_questions().empty() && !ends_alike(teams, battle, before, step, given)) {
      for (const std::string& question : dice.spare_questions()) faults.push_back("only we roll " + question);
    }
    out.begin_object().field("facts", facts_of(teams, battle)).field("faults", faults);
    out.field("log", split(log_of(writer, battle, std::exchange(logged, writer.lines().size())), '\n')).end_object();
  }
  return out.end_array().text();
}

}  // namespace
}  // namespace thickclub::test_kit

int main() try {
  std::ios::sync_with_stdio(false);
  for (std::string line; std::getline(std::cin, line);) {
    std::cout << thickclub::test_kit::replay(thickclub::read_json(line, {"standard input"})) << '\n';
  }
} catch (const std::exception& error) {
  std::cerr << "showdown_driver: " << error.what() << '\n';
  return 1;
}
