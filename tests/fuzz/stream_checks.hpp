// A line of simulate-battle's input may be refused, but it cannot break a message open, and the log repeats the battle.
#pragma once

#include "api/battle_stream.hpp"
#include "formats/labels.hpp"
#include "fuzz/checks.hpp"

namespace thickclub::fuzz {

inline void check_message(const BattleStream::Message& message) {
  const auto lines = split(message.text, '\n');
  const bool is_sideupdate = message.type == "sideupdate";
  for (const std::string_view line : std::span(lines).subspan(is_sideupdate ? 1 : 0)) {
    require(!line.empty(), "a blank line would end the message", message.text);
    require(line.starts_with('|') || !message.type.ends_with("update"), "a line is broken", message.text);
    require_printable(line);
    if (line.starts_with("|request|")) read_json(line.substr(9), {"request"});
  }
  require(!is_sideupdate || lines.size() == 2, "a side gets one line at a time", message.text);
  if (message.type == "end") read_json(message.text, {"end"});
}

inline void send(BattleStream& stream, std::string_view line) {
  if (const auto reply = unless_refused([&] { return stream.write(line); })) {
    std::ranges::for_each(reply->messages, check_message);
  }
}

inline void check_log(BattleStream& played, RuleSet rules) {
  const std::string log = played.write(">requestlog").messages.at(0).text;
  BattleStream again({.rules = rules});
  for (const std::string_view line : split(log, '\n')) again.write(line);
  require(again.session() != nullptr && again.session()->battle() == played.session()->battle(),
          "the log plays another battle", log);
}

// Returns whether a battle began.
inline bool check_stream(std::string_view input) {
  constexpr auto kAnswers = std::to_array<std::string_view>(
      {"move 1", "move 2", "move 3", "move 4", "move 1", "move 2", "switch 2", "switch 3", "default", "default"});
  Random random = random_for(input);
  const auto rules = static_cast<RuleSet>(random.below(kRuleSetLabels.size()));
  BattleStream stream({.rules = rules});
  for (const std::string_view line : split(input, '\n')) send(stream, line);
  for (int turn = 0; turn < 12; ++turn) {  // so that the teams which it makes up get to fight
    for (const char* side : {">p1 ", ">p2 "}) send(stream, std::string(side).append(any_of(kAnswers, random)));
  }
  if (stream.session() == nullptr) return false;
  if (!stream.has_ended()) check_log(stream, rules);
  send(stream, ">tiebreak");
  return true;
}

}  // namespace thickclub::fuzz
