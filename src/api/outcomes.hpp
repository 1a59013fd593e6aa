// The checked listing of a turn's outcomes.
#pragma once

#include <functional>

#include "api/positions.hpp"
#include "search/outcomes.hpp"

namespace thickclub {

inline constexpr std::size_t kGreatestMaxOutcomes = 2'000'000;

struct OutcomeOptions {
  Grain grain = Grain::Exact;
  std::size_t max_outcomes = kDefaultMaxOutcomes;
};

struct TurnOutcomes {
  std::vector<Outcome> outcomes;  // the likeliest first
  bool is_complete = false;       // if not, a limit cut the listing short, and each probability is a lower bound
  double probability = 0;         // of all that are listed
};

// Throws an InputError for an illegal choice or a limit out of range.
TurnOutcomes list_outcomes(const Teams& teams, const Battle& battle, Choice p1, Choice p2, OutcomeOptions options = {});

// An object of the fields in which a battle differs from the position.
void write_changes(JsonWriter& out, const Position& position, const Battle& after);

// JSON of the first `count` outcomes, each with its changes or its whole position. It can run to a gigabyte, so it
// is sent in pieces.
enum class OutcomeDetail : std::uint8_t { Changes, Position };
void send_outcomes(const std::function<void(std::string_view)>& send, const Position& position,
                   const TurnOutcomes& turn, OutcomeDetail detail, std::size_t count = SIZE_MAX);

}  // namespace thickclub
