// Stadium 2's cups, trainers and predictions as JSON. Slots count from 0.
#pragma once

#include "dex/names.hpp"
#include "formats/teams/json_team.hpp"
#include "stadium/challenge/forecast.hpp"

namespace thickclub::stadium {

void write_json(JsonWriter& out, const Cup& cup);
void write_json(JsonWriter& out, const Trainer& trainer);
void write_json(JsonWriter& out, const Prediction& prediction);
void write_json(JsonWriter& out, const Forecast& forecast);

// What to add to a prediction: the trio for one seed, and the reasons.
struct PredictionExtras {
  std::optional<std::uint32_t> seed;
  bool explain = false;
};
void write_prediction(JsonWriter& out, const Prediction& prediction, const PredictionExtras& extras);

// `seed` is the one that `made` was generated from.
void write_challenge_team(JsonWriter& out, const Challenger& owner, std::uint32_t seed, const ChallengeTeam& made);

// Two fields: the chance, and its 95% interval.
void write_chance(JsonWriter& out, std::string_view key, const Estimate& chance,
                  std::string_view interval_key = "interval");

// A list of the names of species, moves or items.
template <class Range>
void write_names(JsonWriter& out, const Range& things) {
  out.begin_array();
  for (const auto thing : things) out.value(name(thing));
  out.end_array();
}

}  // namespace thickclub::stadium
