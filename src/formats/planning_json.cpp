#include "formats/planning_json.hpp"

namespace thickclub::stadium {
namespace {

void write_score(JsonWriter& out, const Estimate& chance, const Score& score) {
  write_chance(out, "win_chance", chance);
  out.field("flawless_chance", score.mean(score.flawless)).field("turns", score.mean(score.turns));
  out.field("battles", score.battles);
}

void write_pick(JsonWriter& out, const Lineup& team, const Pick& pick) {
  out.key("trio").begin_array();
  for (const std::size_t slot : pick) out.value(name(team[slot]));
  out.end_array().field("slots", pick).field("lead", name(team[pick[0]]));
}

void write_terms(JsonWriter& out, Opponent opponent, std::uint64_t seed, std::uint64_t battles, const Lineup& team) {
  out.field("opponent", kOpponentLabels[index(opponent)]).field("modelled", true);
  out.field("seed", seed).field("battles", battles);
  write_names(out.key("team"), team);
}

void write_opening(JsonWriter& out, const Opening& opening) {
  out.begin_object().field("lead", name(opening.lead)).field("chance", opening.chance);
  out.field("best", opening.choices.front().label).key("choices").begin_array();
  for (const RatedChoice& choice : opening.choices) {
    write_score(out.begin_object().field("choice", choice.label), win_chance(choice.score), choice.score);
    out.end_object();
  }
  out.end_array().end_object();
}

void write_leg(JsonWriter& out, const Lineup& team, const Leg& leg) {
  out.begin_object().field("trainer", leg.trainer->id).field("name", leg.trainer->name);
  write_pick(out, team, leg.pick);
  write_score(out, leg.win_chance, leg.score);
  out.key("likely_leads").begin_array();
  for (const LikelyLead& lead : leg.leads) {
    out.begin_object().field("species", name(lead.species)).field("chance", lead.chance).end_object();
  }
  out.end_array().end_object();
}

}  // namespace

void write_json(JsonWriter& out, const Advice& advice) {
  out.begin_object().field("trainer", advice.trainer->id);
  write_terms(out, advice.options.opponent, advice.options.seed, advice.options.battles, advice.team);
  out.key("trios").begin_array();
  for (const RatedPick& rated : advice.picks) {
    write_pick(out.begin_object(), advice.team, rated.pick);
    write_score(out, win_chance(rated.score), rated.score);
    out.end_object();
  }
  out.end_array().key("threats").begin_array();
  for (const Threat& threat : advice.threats) {
    out.begin_object().field("species", name(threat.species)).field("brought", threat.brought);
    write_chance(out.field("knockouts", threat.knockouts), "win_chance_if_brought", win_chance(threat.score));
    out.field("battles", threat.score.battles).end_object();
  }
  out.end_array().key("openings").begin_array();
  for (const Opening& opening : advice.openings) write_opening(out, opening);
  out.end_array().end_object();
}

void write_json(JsonWriter& out, const Plan& plan) {
  const auto list = [&](std::string_view key, const auto& things, auto value_of) {
    out.key(key).begin_array();
    for (const auto& thing : things) out.value(value_of(thing));
    out.end_array();
  };
  out.begin_object();
  list("cups", plan.cups, [](const Cup* cup) { return cup->id; });
  out.field("objective", kObjectiveLabels[index(plan.objective)]).field("measured", plan.is_measured);
  write_terms(out, plan.opponent, plan.seed, plan.battles, plan.lineup());
  list("items", plan.team, [](const Recruit& member) {
    return member.pokemon.item == Item::None ? std::nullopt : std::optional(name(member.pokemon.item));
  });
  list("levels", plan.team, [](const Recruit& member) { return member.pokemon.level; });
  list("own", plan.team, [](const Recruit& member) { return member.is_own; });
  list("nicknames", plan.team, [](const Recruit& member) { return member.nickname; });
  write_chance(out, "clear_chance", plan.clear_chance());
  out.field("expected_turns", plan.expected_turns()).key("fights").begin_array();
  for (const Leg& leg : plan.legs) write_leg(out, plan.lineup(), leg);
  out.end_array().end_object();
}

}  // namespace thickclub::stadium
