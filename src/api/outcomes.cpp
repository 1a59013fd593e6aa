#include "api/outcomes.hpp"

#include <fmt/core.h>

#include <numeric>

#include "api/checked.hpp"

namespace thickclub {

TurnOutcomes list_outcomes(const Teams& teams, const Battle& battle, Choice p1, Choice p2, OutcomeOptions options) {
  check_choices(teams, battle, p1, p2);
  if (options.max_outcomes < 1 || options.max_outcomes > kGreatestMaxOutcomes) {
    throw InputError(fmt::format("the limit on outcomes must be from 1 to {}", kGreatestMaxOutcomes));
  }
  OutcomeLister lister;
  const Listing& listing = lister.list(teams, battle, p1, p2, options.grain, options.max_outcomes);

  // An outcome is large, so they are sorted by number.
  std::vector<std::size_t> order(listing.outcomes.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&](std::size_t i) { return std::pair(-listing.outcomes[i].probability, i); });
  TurnOutcomes turn{.is_complete = listing.is_complete};
  turn.outcomes.reserve(order.size());
  for (const std::size_t i : order) turn.probability += turn.outcomes.emplace_back(listing.outcomes[i]).probability;
  return turn;
}

void write_changes(JsonWriter& out, const Position& position, const Battle& after) {
  out.begin_object();
  for (const auto& [path, json] : changes(position.teams, position.battle, after)) out.key(path).raw(json);
  out.end_object();
}

void send_outcomes(const std::function<void(std::string_view)>& send, const Position& position,
                   const TurnOutcomes& turn, OutcomeDetail detail, std::size_t count) {
  JsonWriter head;
  head.begin_object().field("complete", turn.is_complete).field("count", turn.outcomes.size());
  send(head.field("probability", turn.is_complete ? 1 : turn.probability).key("outcomes").begin_array().text());
  for (const Outcome& outcome : std::span(turn.outcomes).first(std::min(count, turn.outcomes.size()))) {
    JsonWriter out;
    out.begin_object().field("probability", outcome.probability);
    if (detail == OutcomeDetail::Position) {
      write_position(out.key("position"), position.teams, outcome.battle);
    } else {
      write_changes(out.key("changes"), position, outcome.battle);
    }
    if (&outcome != turn.outcomes.data()) send(",");
    send(out.end_object().text());
  }
  send("]}");
}

}  // namespace thickclub
