// The commands that set a battle up and play it. battle_stream_output.cpp has what is sent back.
#include "api/battle_stream.hpp"

#include <fmt/format.h>

#include <utility>

#include "api/checked.hpp"
#include "dex/lookup.hpp"
#include "formats/json_writer.hpp"
#include "formats/labels.hpp"
#include "formats/teams/contents.hpp"
#include "formats/teams/json_team.hpp"
#include "formats/teams/write.hpp"
#include "formats/text.hpp"
#include "formats/view_json.hpp"

namespace thickclub {
namespace {

using Text = std::string_view;

std::pair<Text, Text> split_first(Text text) {
  const std::size_t space = text.find(' ');
  return {text.substr(0, space), space == Text::npos ? "" : text.substr(space + 1)};
}

SideId side_named(Text text) {
  if (!is_one_of(trim(text), {"p1", "p2"})) throw InputError(quote(text) + " is not a player: use p1 or p2");
  return trim(text) == "p1" ? SideId::P1 : SideId::P2;
}

// Text or a number, or nothing.
std::string scalar(const JsonValue* value) {
  if (value == nullptr) return {};
  return value->is_text() ? value->text() : fmt::format("{}", value->real());
}

// Showdown's seeds are text, or a list of four numbers that means the same as "1,2,3,4".
std::string seed_text(const JsonValue* given) {
  if (given == nullptr || !given->is_array()) return printable(scalar(given));
  std::vector<double> numbers;
  for (const JsonValue& number : given->elements()) numbers.push_back(number.real());
  return fmt::format("{}", fmt::join(numbers, ","));
}

std::string seed_text(std::uint64_t seed) {
  return fmt::format("{},{},{},{}", seed >> 48, seed >> 32 & 0xFFFF, seed >> 16 & 0xFFFF, seed & 0xFFFF);
}

std::uint64_t seed_of(Text text) {
  std::uint64_t seed = 0;
  for (const char c : text) seed = derive_seed(seed, static_cast<unsigned char>(c));
  return seed;
}

JsonValue read_object(Text json, Place place) {
  JsonValue value = read_json(json, place);
  value.members();  // refuses anything but an object
  return value;
}

}  // namespace

BattleStream::Reply BattleStream::write(Text line, Place place) {
  if (line.size() > kMaxStreamLineBytes) place.fail("the line is longer than the limit of 64 KiB");
  if (input_log_bytes_ > kMaxInputLogBytes) place.fail("the battle's input is over the limit of 16 MiB");
  if (place.line == 1) place.blame([&] { refuse_wrapped_text(line); });
  if (has_ended() || trim(line).empty() || line.starts_with('#')) return {};
  if (!line.starts_with('>')) return {.warnings = {place.say("a line that does not begin with > is skipped")}};
  place_ = place;
  const auto command = split_first(line.substr(1));
  try {
    place.blame([&] { run(command.first, command.second); });
  } catch (const InputError&) {
    reply_ = {};
    throw;
  }
  flush();
  return std::exchange(reply_, {});
}

void BattleStream::run(Text command, Text argument) {
  if (is_one_of(command, {"version", "version-origin"})) return;
  if (command == "start") return start(argument);
  if (format_.name.empty()) throw InputError(fmt::format("{} comes before >start", quote(fmt::format(">{}", command))));
  if (command == "player") {
    const auto [side, json] = split_first(argument);
    return set_player(side_named(side), read_object(json, place_));
  }
  if (is_one_of(command, {"eval", "editbattle", "show-openteamsheets"})) {
    unsent_.push_back({fmt::format("||<<< error: >{} is not supported", command)});
    reply_.warnings.push_back(place_.say(fmt::format(">{} is not supported", command)));
    reply_.refused = true;
  } else if (command == "chat" || command == "chat-inputlogonly") {
    log(">chat " + printable(argument));
    if (command == "chat") unsent_.push_back({"|chat|" + printable(argument)});
  } else if (command == "requestlog" || command == "requestexport") {
    const std::string seed = command == "requestlog" ? "" : seed_ + "\n";
    reply_.messages.push_back({"requesteddata", fmt::format("{}{}", seed, fmt::join(input_log_, "\n"))});
  } else if (command == "requestteam") {
    const std::string& packed = player(side_named(argument)).packed;
    if (packed.empty()) throw InputError(fmt::format("{} has no team yet", trim(argument)));
    reply_.messages.push_back({"requesteddata", packed});
  } else if (command == "reseed") {
    reseed(argument);
  } else {
    run_in_battle(command, argument);
  }
}

void BattleStream::run_in_battle(Text command, Text argument) {
  if (!is_one_of(command, {"p1", "p2", "forcewin", "forcelose", "forcetie", "tiebreak", "requestview"})) {
    throw InputError(quote(fmt::format(">{}", command)) + " is not a command");
  }
  if (command.starts_with('p') && !has_begun() && !player(side_named(command)).roster.pokemon.empty()) {
    return send_to(side_named(command), "|error|[Invalid choice] Can't do anything: It's not your turn");
  }
  if (!has_begun()) throw InputError(fmt::format(">{} comes before both players have joined", command));
  if (command.starts_with('p')) return choose(side_named(command), argument);
  if (command == "tiebreak") return tiebreak();
  if (command == "requestview") {
    if (!session_) throw InputError("there is no view during team preview");
    return reply_.messages.push_back(
        {"requesteddata", JsonWriter().value(session_->view(side_named(argument))).text()});
  }
  if (command == "forcetie" || (command == "forcewin" && argument.empty())) {
    log(">forcetie");
    return declare_winner(std::nullopt);
  }
  const SideId named = side_named(argument);
  log(fmt::format(">{} {}", command, label(named)));
  declare_winner(command == "forcewin" ? named : other(named));
}

void BattleStream::start(Text json) {
  if (!format_.name.empty()) throw InputError("a battle has already been started");
  const JsonValue options = read_object(json, place_);
  BattleStream started = *this;  // so that a fault in a player leaves this one as it was
  const std::string& format = options.at("formatid").text();
  started.format_ = battle_format_named(format);
  started.seed_ = seed_text(options.find("seed"));
  if (started.seed_.empty()) started.seed_ = seed_text(options_.seed);
  if (started.seed_.find_first_of("|>") != Text::npos) {  // an export gives it a line of its own
    throw InputError(quote(started.seed_) + " is no seed: it could pass for a line of the protocol");
  }
  started.dice_seed_ = seed_of(started.seed_);

  JsonWriter logged;
  logged.begin_object().field("formatid", format).field("seed", started.seed_);
  if (const JsonValue* rated = options.find("rated"); rated != nullptr && (rated->is_text() || rated->boolean())) {
    started.rated_ = rated->is_text() && rated->text() != "Rated battle" ? protocol_field(rated->text()) : "";
    rated->is_text() ? logged.field("rated", rated->text()) : logged.field("rated", true);
  }
  started.log(">start " + logged.end_object().text());
  started.stamp();
  started.unsent_.push_back({"|gametype|singles"});
  for (const SideId id : kSides) {
    if (const JsonValue* given = options.find(label(id))) started.set_player(id, *given);
  }
  *this = std::move(started);
}

void BattleStream::take_team(Player& owner, const JsonValue* team) {
  if (team == nullptr)
    throw InputError("a player needs a \"team\", packed or as a list of sets; none is generated here");
  Roster roster{.is_unvalidated = true};
  if (team->is_text()) {
    list_packed_line(trim(team->text()), team->place).fill(roster);
  } else {
    for (const JsonValue& set : team->elements()) read_json_pokemon(set, roster);
  }
  check_team(roster.team());
  owner.packed = printable(trim(team->is_text() ? team->text() : to_packed({&roster, 1})));
  owner.sets = team->is_text() ? trim(to_showdown_json({&roster, 1})) : JsonWriter().value(*team).text();
  owner.roster = std::move(roster);
}

void BattleStream::set_player(SideId id, const JsonValue& options) {
  Player& joined = player(id);
  const bool is_new = joined.roster.pokemon.empty();
  const JsonValue* team = options.find("team");
  const std::string name = scalar(options.find("name"));
  const std::string avatar = protocol_field(scalar(options.find("avatar")));
  const std::string rating = protocol_field(scalar(options.find("rating")));
  if (!is_new && team != nullptr) throw InputError(fmt::format("{} already has a team", label(id)));
  if (!is_new && (name.empty() || player_name(name, id) == joined.name) && (avatar.empty() || avatar == joined.avatar))
    return;
  if (is_new) take_team(joined, team);
  if (is_new || !name.empty()) joined.name = player_name(name, id);
  if (!avatar.empty()) joined.avatar = avatar;

  log(fmt::format(">player {} {}", label(id), JsonWriter().value(options).text()));
  unsent_.push_back(
      {fmt::format("|player|{}|{}|{}|{}", label(id), joined.name, joined.avatar, rating == "0" ? "" : rating)});
  if (is_new) reply_.warnings.append_range(joined.roster.notes);
  if (is_new && has_begun()) begin();
}

void BattleStream::begin() {
  unsent_.insert(unsent_.end(), {{"|gen|2"}, {"|tier|" + format_.name}});
  if (rated_) unsent_.push_back({"|rated|" + *rated_});
  for (const std::string& line : format_.lines) unsent_.push_back({line});
  requests_due_ = true;
  if (!format_.team_preview) return enter_battle();
  unsent_.push_back({"|clearpoke"});
  for (const SideId id : kSides) {
    for (const Pokemon& pokemon : player(id).roster.pokemon) {
      const std::string details = details_of(pokemon);
      unsent_.push_back({fmt::format("|poke|{}|{}|{}", label(id), details.substr(0, details.find(", shiny")),
                                     pokemon.item == Item::None ? "" : "item")});
    }
  }
  unsent_.push_back({format_.picked == 0 ? "|teampreview" : fmt::format("|teampreview|{}", format_.picked)});
}

void BattleStream::enter_battle() {
  SessionOptions options{.seed = dice_seed_, .protocol = true};
  std::array<Team, 2> teams;
  for (const SideId id : kSides) {
    const Player& own = player(id);
    const int size = static_cast<int>(own.roster.pokemon.size());
    for (const int position : own.choice.value_or(read_team_choice("default", size, 0)).team) {
      teams[index(id)].push_back(own.roster.pokemon[position]);
      options.names.nicknames[index(id)].push_back(own.roster.nicknames[position]);
    }
    options.names.players[index(id)] = own.name;
    if (format_.team_preview) options.displays[index(other(id))] = Display::with_preview(own.roster.team());
    options.displays[index(other(id))].exact_hp = format_.exact_hp;
  }
  session_.emplace(teams[0], teams[1], Format{options_.rules, format_.clauses}, options);
  take_lines(*session_);
}

void BattleStream::choose(SideId id, Text text) {
  Player& chooser = player(id);
  const auto is_asked = [&](SideId side) {
    return !session_ || request_kind(session_->battle(), side) != RequestKind::Wait;
  };
  chooser.choice.reset();
  if (text == "undo") return;
  try {
    chooser.choice = session_ ? read_showdown_choice(text, session_->transcript(), session_->battle(), id)
                              : read_team_choice(text, static_cast<int>(chooser.roster.pokemon.size()), format_.picked);
  } catch (const ChoiceError& error) {
    const bool is_news = (error.disabled_slots() & ~chooser.refused_slots) != 0;
    chooser.refused_slots |= error.disabled_slots();
    send_to(id, fmt::format("|error|[{} choice] {}", is_news ? "Unavailable" : "Invalid", error.what()));
    if (is_news) send_request(id);
    return;
  }
  if (session_ && chooser.choice->struggles) {
    send_to(id, fmt::format("|-activate|{}|move: Struggle", session_->transcript().pokemon(id)));
  }
  if (player(other(id)).choice || !is_asked(other(id))) play();
}

void BattleStream::play() {
  for (const SideId id : kSides) {
    if (const auto& choice = player(id).choice) log(fmt::format(">{} {}", label(id), choice->text));
  }
  if (session_) {
    for (const SideId id : kSides) session_->rename(id, player(id).name);
    const auto chosen = [&](SideId id) { return player(id).choice.value_or(ShowdownChoice{}).choice; };
    session_->update(chosen(SideId::P1), chosen(SideId::P2));
    take_lines(*session_);
  } else {
    enter_battle();
  }
  for (Player& each : players_) {
    each.choice.reset();
    each.refused_slots = 0;
  }
  requests_due_ = true;
}

void BattleStream::reseed(Text seed) {
  const std::string text = seed.empty() ? seed_ : printable(seed);
  dice_seed_ = seed_of(text);
  if (session_) session_->reseed(dice_seed_);
  log(">reseed " + text);
  unsent_.push_back({"|message|The battle's RNG was reset."});
}

}  // namespace thickclub
