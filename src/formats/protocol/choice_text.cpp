// Reads a player's answer as Showdown does. Programs match its refusals word for word, so those are kept.
#include <fmt/format.h>

#include <charconv>

#include "battle/engine.hpp"
#include "dex/names.hpp"
#include "formats/protocol/request.hpp"
#include "formats/text.hpp"

namespace thickclub {
namespace {

using Text = std::string_view;

template <class... Arguments>
[[noreturn]] void refuse(fmt::format_string<Arguments...> pattern, Arguments&&... arguments) {
  throw ChoiceError(printable(fmt::format(pattern, std::forward<Arguments>(arguments)...)));
}

Text word_of(RequestKind kind) { return std::array<Text, 4>{"", "move", "switch", "teampreview"}[index(kind)]; }

// The number that the text begins with, as JavaScript's parseInt() reads it.
std::optional<std::int64_t> leading_number(Text text) {
  text = trim(text);
  if (text.starts_with('+')) text.remove_prefix(1);
  std::int64_t number = 0;
  const auto error = std::from_chars(text.data(), text.data() + text.size(), number).ec;
  return error == std::errc{} ? std::optional(number) : std::nullopt;
}

// What may follow a move: a target, and one of the later generations' powers.
struct MoveAnswer {
  Text move;
  int target = 0;
  Text power = {};
};

MoveAnswer split_move_answer(Text text) {
  MoveAnswer answer{text};
  for (std::size_t space = 0; (space = answer.move.rfind(' ')) != Text::npos;) {
    const Text last = answer.move.substr(space + 1);
    const bool is_target =
        is_one_of(last, {"1", "2", "3", "+1", "+2", "+3", "-1", "-2", "-3"}) && normalise(answer.move) != "conversion2";
    if (!is_target && !is_one_of(last, {"mega", "megax", "megay", "zmove", "ultra", "dynamax", "gigantamax", "max",
                                        "terastal", "terastallize"})) {
      break;
    }
    if (is_target ? answer.target != 0 : !answer.power.empty()) refuse("Conflicting arguments for \"move\": {}", text);
    if (is_target) answer.target = static_cast<int>(leading_number(last).value_or(0));
    if (!is_target) answer.power = last;
    answer.move = trim(answer.move.substr(0, space));
  }
  return answer;
}

struct Answer {
  Text verb;
  Text rest;
};

// Refuses whatever is wrong with an answer but for the move, Pokémon or team that it names.
Answer checked_answer(Text text, RequestKind kind, Text active) {
  if (kind == RequestKind::Wait) refuse("Can't do anything: It's not your turn");
  if (const auto commas = std::ranges::count(text, ','); commas > 0 && !text.starts_with("team ")) {
    refuse("Can't make choices: You sent choices for {} Pokémon, but this is a singles game!", commas + 1);
  }
  const Text whole = trim(text);
  const Text verb = whole.substr(0, whole.find(' '));
  const Text rest = trim(whole.substr(verb.size()));
  if (is_one_of(verb, {"default", "auto"})) return {"default", ""};
  if (is_one_of(verb, {"pass", "skip", "shift"})) {
    if (!rest.empty()) refuse("Unrecognized data after \"{}\": {}", verb == "skip" ? "pass" : verb, rest);
    if (verb == "shift" && kind == RequestKind::Move)
      refuse("Can't shift: You can only shift to the center in triples");
    if (verb == "shift") refuse("Can't shift: You can only shift during a move phase");
    if (kind == RequestKind::Move) refuse("Can't pass: Your {} must make a move (or switch)", active);
    if (kind == RequestKind::Switch) refuse("Can't pass: You need to switch in a Pokémon to replace {}", active);
    refuse("Can't pass: Not a move or switch request");
  }
  if (!is_one_of(verb, {"move", "switch", "team"})) refuse("Unrecognized choice: {}", text);
  if (verb == "move") split_move_answer(rest);
  if (verb == "team" && kind != RequestKind::TeamPreview) {
    refuse("Can't choose for Team Preview: You're not in a Team Preview phase");
  }
  if ((verb == "move" && kind != RequestKind::Move) || (verb == "switch" && kind == RequestKind::TeamPreview)) {
    refuse("Can't {}: You need a {} response", verb, word_of(kind));
  }
  return {verb, rest};
}

void refuse_power(Text power, Text pokemon) {
  if (power.starts_with("mega")) {
    refuse("Can't move: {} can't mega evolve{}", pokemon, power == "mega" ? "" : power == "megax" ? " X" : " Y");
  }
  if (power == "ultra") refuse("Can't move: {} can't ultra burst", pokemon);
  if (power.starts_with("tera")) refuse("Can't move: {} can't Terastallize.", pokemon);
  if (!power.empty()) refuse("Can't move: Dynamaxing doesn't outside of Gen 8.");
}

class Chooser {
 public:
  Chooser(const Transcript& told, const Battle& battle, SideId id)
      : teams_(told.teams()), battle_(battle), id_(id), side_(battle.side(id)), party_(told.party(id)) {}

  Text active() const { return party_.names[side_.active]; }

  ShowdownChoice move(Text text) const {
    const MoveAnswer answer = split_move_answer(text);
    const MoveMenu menu = move_menu(teams_, battle_, id_);
    const std::size_t slot = find_move(menu, answer.move);
    const auto& [move, choice] = menu.entries[slot];
    if (answer.power == "zmove") refuse("Can't move: {} can't use {} as a Z-move", active(), name_of(move));
    if (answer.target != 0 && !answer.move.empty()) check_target(menu, move, answer.target);
    if (!choice) {
      throw ChoiceError(fmt::format("Can't move: {}'s {} is disabled", active(), showdown_name(move)), 1U << slot);
    }
    if (menu.kind == MoveMenu::Kind::Slots) refuse_power(answer.power, active());
    return {.choice = *choice, .text = "move " + id_of(move), .struggles = menu.kind == MoveMenu::Kind::Struggle};
  }

  ShowdownChoice replacement(Text text) const {
    const std::size_t slot = find_member(text);
    if (slot == 0) refuse("Can't switch: You can't switch to an active Pokémon");
    const int position = party_.order[slot];
    if (side_.party[position].hp == 0) refuse("Can't switch: You can't switch to a fainted Pokémon");
    if (!choices(teams_, battle_, id_).contains(switch_choice(position))) {
      refuse("Can't switch: The active Pokémon is trapped");
    }
    return {.choice = switch_choice(position), .text = fmt::format("switch {}", slot + 1)};
  }

 private:
  static Text name_of(Move move) { return move == Move::None ? "recharge" : showdown_name(move); }
  static std::string id_of(Move move) { return normalise(name_of(move)); }

  std::size_t find_move(const MoveMenu& menu, Text text) const {
    if (!text.empty() && text.find_first_not_of("0123456789") == Text::npos) {
      const std::int64_t number = leading_number(text).value_or(0);
      if (number >= 1 && number <= std::ssize(menu.entries)) return number - 1;
      refuse("Can't move: Your {} doesn't have a move {}", active(),
             number == 0 ? text : text.substr(text.find_first_not_of('0')));
    }
    const std::string typed = normalise(text);
    const Text wanted = typed.starts_with("hiddenpower") ? Text("hiddenpower") : typed;
    const auto* found = std::ranges::find_if(menu.entries, [&](const MoveMenu::Entry& entry) {
      return text.empty() ? entry.choice.has_value() : id_of(entry.move) == wanted;
    });
    if (found == menu.entries.end()) refuse("Can't move: Your {} doesn't have a move matching {}", active(), wanted);
    return found - menu.entries.begin();
  }

  void check_target(const MoveMenu& menu, Move move, int target) const {
    const bool is_listed = menu.kind == MoveMenu::Kind::Slots || menu.kind == MoveMenu::Kind::Struggle;
    if (!is_listed || !is_one_of(target_word(move, side_.types), {"normal", "any"})) {
      refuse("Can't move: You can't choose a target for {}", name_of(move));
    }
    if (target != 1) refuse("Can't move: Invalid target for {}", name_of(move));
  }

  std::size_t find_member(Text text) const {
    const auto& order = party_.order;
    if (text.empty()) {
      if (battle_.phase == Phase::Choosing) refuse("Can't switch: You need to select a Pokémon to switch in");
      return std::ranges::find_if(order, [&](int position) { return side_.party[position].hp > 0; }) - order.begin();
    }
    if (const std::int64_t number = leading_number(text).value_or(0); number > 0) {
      if (number > std::ssize(order)) refuse("Can't switch: You do not have a Pokémon in slot {} to switch to", number);
      return number - 1;
    }
    const auto* found = std::ranges::find_if(order, [&](int position) { return is_called(position, text); });
    if (found == order.end()) refuse("Can't switch: You do not have a Pokémon named \"{}\" to switch to", text);
    return found - order.begin();
  }

  bool is_called(int position, Text text) const {
    const auto lower = [](char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; };
    const Pokemon& pokemon = position == side_.active ? teams_.form(side_.form) : teams_.team(id_)[position];
    return std::ranges::equal(party_.names[position], text, {}, lower, lower) ||
           normalise(text) == normalise(showdown_name(pokemon.species));
  }

  const Teams& teams_;
  const Battle& battle_;
  SideId id_;
  const Side& side_;
  const Transcript::Party& party_;
};

}  // namespace

ShowdownChoice read_showdown_choice(Text text, const Transcript& told, const Battle& battle, SideId id) {
  if (battle.is_over()) refuse("Can't do anything: The game is over");
  const RequestKind kind = request_kind(battle, id);
  const Chooser chooser(told, battle, id);
  const auto [verb, rest] = checked_answer(text, kind, chooser.active());
  return verb == "switch" || kind == RequestKind::Switch ? chooser.replacement(rest) : chooser.move(rest);
}

ShowdownChoice read_team_choice(Text text, int team_size, int picked) {
  const Text list = checked_answer(text, RequestKind::TeamPreview, "").rest;
  std::vector<Text> items = split(list, ',');
  if (items.size() == 1) {
    items.clear();
    for (std::size_t i = 0; i < list.size(); ++i) items.push_back(list.substr(i, 1));
  }
  const auto wanted = static_cast<std::size_t>(picked == 0 ? team_size : std::min(picked, team_size));
  std::vector<int> numbers;
  for (std::size_t i = 0; i < std::min(items.size(), wanted); ++i) {
    const auto number = leading_number(items[i]);
    if (!number || *number < 1 || *number > team_size) {
      refuse("Can't choose for Team Preview: You do not have a Pokémon in slot {}",
             number ? std::to_string(*number) : "NaN");
    }
    if (std::ranges::contains(numbers, *number)) {
      refuse("Can't choose for Team Preview: The Pokémon in slot {} can only switch in once", *number);
    }
    numbers.push_back(static_cast<int>(*number));
  }
  for (int number = 1; numbers.size() < wanted; ++number) {
    if (!std::ranges::contains(numbers, number)) numbers.push_back(number);
  }
  ShowdownChoice choice{.text = fmt::format("team {}", fmt::join(numbers, ", "))};
  for (const int number : numbers) choice.team.push_back(number - 1);
  return choice;
}

}  // namespace thickclub
