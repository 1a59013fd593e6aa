#include <utility>

#include "formats/labels.hpp"
#include "formats/replay.hpp"
#include "formats/text.hpp"

namespace thickclub {
namespace {

// Fills `targets` in order from the list at `key`.
template <class Number>
void read_numbers(const JsonValue& object, std::string_view key, int most, std::initializer_list<Number*> targets) {
  const JsonValue* value = object.at(key).elements(targets.size(), targets.size()).data();
  for (Number* target : targets) *target = static_cast<Number>(value++->integer(0, most));
}

Pokemon read_pokemon(const JsonValue& record) {
  Pokemon pokemon{.species = static_cast<Species>(record.at("species").integer(1, kSpeciesCount)),
                  .level = static_cast<std::uint8_t>(record.at("level").integer(1, kMaxLevel)),
                  .item = static_cast<Item>(record.at("item").integer(0, 255)),
                  .friendship = static_cast<std::uint8_t>(record.at("friendship").integer(0, 255))};
  const auto moves = record.at("moves").elements(1, kMoveSlots);
  const auto ups = record.at("pp_ups").elements(moves.size(), moves.size());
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
  for (const JsonValue& pokemon : record.elements(1, kPartySize)) team.push_back(read_pokemon(pokemon));
  return team;
}

void read_pp(const JsonValue& team, Side& side) {
  int position = 0;
  for (const JsonValue& pokemon : team.elements()) {
    const std::size_t moves = pokemon.at("moves").elements().size();
    Pp* pp = (position == side.active ? side.pp : side.party[position].pp).data();
    for (const JsonValue& left : pokemon.at("pp").elements(moves, moves)) {
      *pp = Pp(static_cast<int>(left.integer(0, pp->left())), pp->ups());
      ++pp;
    }
    ++position;
  }
}

std::array<Choice, 2> read_pair(const JsonValue& value) {
  const auto pair = value.elements(2, 2);
  return value.place.blame([&] { return std::array{choice_named(pair[0].text()), choice_named(pair[1].text())}; });
}

// How many more brackets a line of JSON opens than it closes. A string never spans lines.
int bracket_balance(std::string_view line) {
  int balance = 0;
  bool is_in_string = false;
  for (std::size_t at = 0; at < line.size(); ++at) {
    const char c = line[at];
    if (c == '\\') ++at;
    if (c == '"') is_in_string = !is_in_string;
    if (!is_in_string) balance += static_cast<int>(c == '{' || c == '[') - static_cast<int>(c == '}' || c == ']');
  }
  return balance;
}

// Any other line is a whole record, or one that was cut short and is refused at once.
bool may_continue(std::string_view line) {
  return line.starts_with('[') || line.ends_with('{') || line.ends_with('[') || line.ends_with(',');
}

}  // namespace

Replay read_replay(const JsonValue& record) {
  const auto teams = record.at("teams").elements(2, 2);
  Replay replay{.id = record.at("id").text(), .teams = Teams(read_team(teams[0]), read_team(teams[1]))};
  replay.line_up = replay.teams.line_up();
  for (const SideId id : kSides) read_pp(teams[index(id)], replay.line_up.side(id));

  const auto seed = record.at("seed").elements(replay.seed.size(), replay.seed.size());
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

void ReplayFile::read_line(std::string_view line, Place place) {
  if (place.line == 1) place.blame([&] { refuse_wrapped_text(line); });
  if (spread_.empty() && !may_continue(trim(line))) return read_records(line, place);
  if (spread_.empty()) spread_start_ = place;
  if (spread_.size() + line.size() > kMaxReplayBytes) spread_start_.fail("this record is over the limit of 16 MiB");
  spread_.append(trim(line)).append("\n");
  open_brackets_ = std::max(0, open_brackets_ + bracket_balance(line));
  if (open_brackets_ == 0) read_records(std::exchange(spread_, {}), spread_start_);
}

void ReplayFile::finish(Place file) {
  read_records(std::exchange(spread_, {}), spread_start_);
  if (is_empty_) file.fail("there is no replay here");
}

void ReplayFile::read_records(std::string_view text, Place start) {
  read_json_values(text, start, [&](const JsonValue& record) {
    if (record.is_array() && record.elements().empty()) return true;  // its records have been taken
    is_empty_ = false;
    record.place.blame([&] { visit_(read_replay(record)); });
    return true;
  });
}

}  // namespace thickclub
