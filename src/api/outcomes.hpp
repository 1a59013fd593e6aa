// The checked listing of a turn's outcomes.
#pragma once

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

// The first `count` outcomes, each with the fields that it changes, or with its whole position.
enum class OutcomeDetail : std::uint8_t { Changes, Position };
void write_outcomes(JsonWriter& out, const Position& position, const TurnOutcomes& turn, OutcomeDetail detail,
                    std::size_t count = SIZE_MAX);

}  // namespace thickclub
