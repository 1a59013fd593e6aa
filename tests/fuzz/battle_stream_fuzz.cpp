// Any bytes, as the input of simulate-battle. A line may be refused, but no message can be broken open by it.
#include <cstdlib>

#include "api/battle_stream.hpp"
#include "formats/labels.hpp"
#include "formats/text.hpp"

namespace thickclub {
namespace {

void check(const BattleStream::Message& message) {
  const auto lines = split(message.text, '\n');
  for (std::size_t i = 0; i < lines.size(); ++i) {
    if (lines[i].empty() || lines[i].find('\r') != std::string_view::npos) std::abort();
    if (message.type == "update" && !lines[i].starts_with('|')) std::abort();
    if (message.type == "sideupdate" && (lines.size() != 2 || (i == 1 && !lines[i].starts_with('|')))) std::abort();
  }
  if (message.type == "end") read_json(message.text, {"the end"});
}

void send(BattleStream& stream, std::string_view line) {
  BattleStream::Reply reply;
  try {
    reply = stream.write(line);
  } catch (const InputError&) {
    return;
  }
  for (const BattleStream::Message& message : reply.messages) check(message);
}

}  // namespace
}  // namespace thickclub

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace thickclub;
  BattleStream stream({.rules = static_cast<RuleSet>(size % kRuleSetLabels.size())});
  for (const std::string_view line : split({reinterpret_cast<const char*>(data), size}, '\n')) send(stream, line);
  for (int turn = 0; turn < 8; ++turn) {  // so that the teams which it makes up get to fight
    send(stream, ">p1 default");
    send(stream, ">p2 default");
  }
  return 0;
}
