#include "formats/stadium_json.hpp"

#include "formats/stadium_text.hpp"

namespace thickclub::stadium {
namespace {

template <class T>
std::optional<T> only_if(bool condition, T value) {
  return condition ? std::optional(value) : std::nullopt;
}

void write_ai(JsonWriter& out, const Ai& ai) {
  out.begin_object().key("flags").begin_object();
  for (int flag = 0; flag < kFlagCount; ++flag) out.field(id(static_cast<Flag>(flag)), ai.has(static_cast<Flag>(flag)));
  out.end_object().key("weights").begin_object();
  for (const NamedWeight& weight : named_weights(ai.weights)) out.field(weight.id, weight.value);
  out.end_object().end_object();
}

void write_outcomes(JsonWriter& out, const Prediction& prediction) {
  out.field("denominator", prediction.denominator).key("outcomes").begin_array();
  for (const Outcome& outcome : prediction.outcomes) {
    out.begin_object().field("trio", outcome.trio).field("n", outcome.n).field("p", prediction.chance(outcome));
    write_names(out.key("names"), species_in(prediction.six, outcome.trio));
    out.end_object();
  }
  out.end_array().key("pokemon").begin_array();
  for (std::size_t slot = 0; slot < prediction.six.size(); ++slot) {
    out.begin_object().field("species", name(prediction.six[slot].species)).field("level", prediction.six[slot].level);
    out.field("brought", prediction.chance_to_bring(slot)).field("leads", prediction.chance_to_lead(slot)).end_object();
  }
  out.end_array();
}

void write_reasons(JsonWriter& out, const Prediction& prediction) {
  out.field("quirks", quirks(*prediction.trainer)).field("glitches", glitches(prediction));
  out.key("ranking").begin_array();
  for (const RankedTrio& trio : rank_trios(prediction)) {
    out.begin_object().field("trio", trio.slots).field("sum", trio.score.sum).field("score", trio.score.score);
    out.field("overflows", trio.score.overflows).field("p", trio.chance).end_object();
  }
  out.end_array();
}

}  // namespace

void write_chance(JsonWriter& out, std::string_view key, const Estimate& chance, std::string_view interval_key) {
  out.field(key, chance.value).field(interval_key, std::array{chance.low, chance.high});
}

void write_json(JsonWriter& out, const Cup& cup) {
  out.begin_object().field("id", cup.id).field("name", cup.name).field("mode", id(cup.mode));
  out.field("round", only_if(cup.round != 0, cup.round));
  out.field("min_level", cup.min_level).field("max_level", cup.max_level);
  out.field("trio_levels", only_if(cup.limits_trio_levels(), cup.trio_levels));
  out.field("rental_pool", only_if(cup.pool != Pool::None, id(cup.pool)));
  out.field("rules", entry_rules(cup)).key("trainers").begin_array();
  for (const Trainer* trainer : opponents(cup)) out.value(trainer->id);
  out.end_array().end_object();
}

void write_json(JsonWriter& out, const Trainer& trainer) {
  out.begin_object().field("id", trainer.id).field("name", trainer.name).field("cup", trainer.cup->id);
  out.field("order", trainer.order).field("version", trainer.is_japanese ? "japanese" : "international");
  out.field("team", only_if(!trainer.team.empty(), trainer.team));
  if (trainer.cup->mode == Mode::Academy) out.field("loan", loan(trainer));
  write_ai(out.key("ai"), trainer.ai);
  out.field("quirks", quirks(trainer)).end_object();
}

void write_json(JsonWriter& out, const Prediction& prediction) { write_prediction(out, prediction, {}); }

void write_prediction(JsonWriter& out, const Prediction& prediction, const PredictionExtras& extras) {
  out.begin_object().field("trainer", prediction.trainer->id).field("name", prediction.trainer->name);
  write_names(out.key("player"), lineup_of(prediction.player));
  if (prediction.matchups) {
    out.field("matchups", prediction.matchups->values).field("totals", prediction.matchups->totals);
  } else {
    out.field("matchups", nullptr).field("totals", nullptr);
  }
  write_outcomes(out, prediction);
  if (extras.seed) out.field("seed", *extras.seed).field("trio", trio_for_seed(prediction, *extras.seed));
  if (extras.explain) write_reasons(out, prediction);
  out.end_object();
}

void write_json(JsonWriter& out, const Forecast& forecast) {
  out.begin_object().field("trainer", forecast.trainer->id).field("name", forecast.trainer->name);
  out.field("samples", forecast.samples).key("outcomes").begin_array();
  for (const auto& [trio, chance] : forecast.outcomes) {
    out.begin_object().field("trio", trio);
    write_chance(out, "p", chance);
    write_names(out.key("names"), species_in(forecast.lineup, trio));
    out.end_object();
  }
  out.end_array().key("pokemon").begin_array();
  for (std::size_t slot = 0; slot < forecast.lineup.size(); ++slot) {
    out.begin_object().field("species", name(forecast.lineup[slot])).field("level", forecast.trainer->cup->max_level);
    write_chance(out, "brought", forecast.brought[slot], "brought_interval");
    write_chance(out, "leads", forecast.leads[slot], "leads_interval");
    out.end_object();
  }
  out.end_array().field("quirks", quirks(*forecast.trainer)).end_object();
}

void write_challenge_team(JsonWriter& out, const Challenger& owner, std::uint32_t seed, const ChallengeTeam& made) {
  out.begin_object().field("seed", seed).field("cup", owner.cup->id);
  out.field("division", division(*owner.cup).name).field("round", owner.cup->round).key("opponent");
  owner.opponent != nullptr ? out.value(owner.opponent->id) : out.value(nullptr);
  out.field("team", made.team).field("talking_pikachu", made.has_talking_pikachu).end_object();
}

}  // namespace thickclub::stadium
