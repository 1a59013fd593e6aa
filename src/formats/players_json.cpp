#include "formats/players_json.hpp"

#include <limits>

namespace thickclub {

void write_json(JsonWriter& out, const Estimate& estimate) {
  out.begin_object().field("value", estimate.value);
  out.field("interval", std::array{estimate.low, estimate.high}).end_object();
}

void write_fields(JsonWriter& out, const Tally& tally) {
  out.field("battles", tally.battles).field("turns", tally.turns).field("wins", tally.wins).field("ties", tally.ties);
  out.field("win_rates", std::array{tally.win_rate(SideId::P1), tally.win_rate(SideId::P2)});
  out.field("scores", std::array{tally.score(SideId::P1), tally.score(SideId::P2)});
}

void write_json(JsonWriter& out, const Tally& tally) {
  write_fields(out.begin_object(), tally);
  out.end_object();
}

Tally read_tally(const JsonValue& json) {
  const auto count = [](const JsonValue& value) {
    return static_cast<std::uint64_t>(value.integer(0, std::numeric_limits<std::int64_t>::max() / 2));
  };
  const auto wins = json.at("wins").elements();
  if (wins.size() != 2) json.place.fail("wins must be two numbers");
  const Tally tally{.battles = count(json.at("battles")),
                    .wins = {count(wins[0]), count(wins[1])},
                    .ties = count(json.at("ties")),
                    .turns = count(json.at("turns"))};
  if (tally.wins[0] + tally.wins[1] + tally.ties != tally.battles)
    json.place.fail("wins and ties must add up to battles");
  return tally;
}

}  // namespace thickclub
