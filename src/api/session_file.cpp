// A saved session is how it began and what was chosen. Playing that again restores the dice, the views and the story,
// and leaves nothing that a damaged file could make inconsistent.

#include "api/session.hpp"
#include "formats/labels.hpp"
#include "formats/positions/position.hpp"
#include "formats/text.hpp"
#include "formats/view_json.hpp"

namespace thickclub {
namespace {

constexpr int kSessionVersion = 1;
constexpr std::size_t kMaxSessionBytes = 1UZ << 20;  // 1,000 turns take under a tenth of it

// Seeds are text, since JSON's numbers lose their last digits in JavaScript.
std::uint64_t read_seed(const JsonValue& value) {
  const auto seed = parse_all<std::uint64_t>(value.text());
  if (!seed) value.place.fail("a seed is a whole number below 2^64");
  return *seed;
}

SessionOptions read_options(const JsonValue& file) {
  SessionOptions options{.seed = read_seed(file.at("seed")),
                         .protocol = file.at("protocol").boolean(),
                         .narration = file.at("narration").boolean()};
  for (const SideId id : kSides) {
    const JsonValue& side = file.at(label(id));
    options.names.players[index(id)] = side.at("name").text();
    for (const JsonValue& name : side.at("nicknames").elements())
      options.names.nicknames[index(id)].push_back(name.text());
    options.displays[index(id)] = read_display(side.at("display"));
  }
  return options;
}

}  // namespace

std::string Session::save() const {
  JsonWriter out;
  out.begin_object().field("session_version", kSessionVersion).field("seed", std::to_string(options().seed));
  out.field("protocol", options().protocol).field("narration", options().narration);
  for (const SideId id : kSides) {
    out.key(label(id)).begin_object().field("name", options().names.players[index(id)]);
    out.field("nicknames", options().names.nicknames[index(id)]);
    out.field("display", options().displays[index(id)]).end_object();
  }
  if (const auto& start = origin_->position) write_position(out.key("start"), teams(), *start);
  out.key("steps").begin_array();
  auto reseeding = reseedings_.begin();
  for (std::size_t update = 0; update <= history_.size(); ++update) {
    if (reseeding != reseedings_.end() && reseeding->after_updates == update)
      out.value(std::to_string(reseeding++->seed));
    if (update < history_.size()) out.value(std::array{label(history_[update][0]), label(history_[update][1])});
  }
  write_position(out.end_array().key("position"), teams(), battle_);
  std::string text = out.end_object().text();
  if (text.size() > kMaxSessionBytes)
    throw InputError("the names make this battle too large to save: 1 MiB is the limit");
  return text;
}

Session Session::load(std::string_view text, std::string_view source) {
  if (text.size() > kMaxSessionBytes) Place{source}.fail("it is over 1 MiB, the limit");
  const JsonValue file = read_json(text, Place{source, 1});
  file.at("session_version").integer(kSessionVersion, kSessionVersion);
  const Position now = read_position(file.at("position"));
  Origin origin{now.teams, std::nullopt, read_options(file)};
  if (const JsonValue* start = file.find("start")) {
    const Position first = read_position(*start);
    origin.teams = first.teams;
    origin.position = first.battle;
  }
  Session session = file.place.blame([&] { return Session(std::move(origin)); });
  for (const JsonValue& step : file.at("steps").elements()) {
    step.place.blame([&] {
      if (step.is_text()) return session.reseed(read_seed(step));
      const auto both = step.elements();
      if (both.size() != 2) throw InputError("a step is two choices, or a seed");
      session.update(choice_named(both[0].text()), choice_named(both[1].text()));
    });
  }
  if (session.battle() != now.battle) {
    file.place.fail(
        "its steps do not lead to its position: it was edited, or saved under rules that have since changed");
  }
  return session;
}

}  // namespace thickclub
