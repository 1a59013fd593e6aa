// What the opponents bring.
#include <map>

#include "api/bench.hpp"
#include "binding/calls.hpp"
#include "dex/input_error.hpp"
#include "formats/stadium_json.hpp"
#include "formats/stadium_text.hpp"

namespace thickclub::web {

using namespace stadium;

namespace {

void write_team(JsonWriter& out, const Team& team) {
  out.begin_array();
  for (const Pokemon& pokemon : team) {
    write_details(out.begin_object(), pokemon);
    out.end_object();
  }
  out.end_array();
}

// A fight is "ready" once both sides are known. Its "prediction" is there if the odds can be exact.
void write_fight(JsonWriter& out, const Request& request, const Trainer& foe, std::span<const Draftee> team,
                 bool has_team) {
  const auto shown = request.versus(foe);
  Lineup lineup = lineup_of(foe.team);
  for (const std::string& id : shown) lineup.push_back(species_named(id));
  out.field("id", foe.id).field("name", foe.name).field("order", foe.order);
  write_names(out.key("six"), lineup);
  if (foe.team.empty()) out.field("template", describe(type_template(foe)));
  if (!has_team || (foe.team.empty() && !lineup.full())) return;
  try {
    const KnownTeam player = player_team(foe, team);
    const KnownTeam six = request.opponent(foe, player);
    out.field("ready", true);
    if (is_predictable(foe, six, player)) out.field("prediction", odds_of(foe, six.exact(), player.exact()));
  } catch (const InputError& error) {
    out.field("fault", error.what());
  }
}

}  // namespace

// Random totals take milliseconds to enumerate, and every change of team asks for them again.
Prediction odds_of(const Trainer& foe, const Team& six, const Team& player) {
  if (rates_player(foe)) return predict(foe, six, player);
  static std::map<const Trainer*, Prediction> latest;
  Prediction& known = latest[&foe];
  if (known.six != six) known = predict(foe, six, player);
  known.player = player;
  return known;
}

void overview(const Request& request, JsonWriter& out) {
  const Cup& cup = request.cup();
  const auto team = request.draftees();
  const auto fault = team_fault(cup, team);
  out.begin_object().field("fault", fault).key("fights").begin_array();
  for (const Trainer* foe : opponents(cup)) {
    write_fight(out.begin_object(), request, *foe, team, !fault);
    out.end_object();
  }
  out.end_array().end_object();
}

void explain(const Request& request, JsonWriter& out) {
  const Trainer& foe = request.trainer();
  const bool has_team = !team_fault(*foe.cup, request.draftees());
  const KnownTeam player = has_team ? request.player(foe) : KnownTeam(Team{});
  const Team six = team_against(foe, player.exact());
  out.begin_object().field("quirks", quirks(foe));
  write_team(out.key("theirs"), six);
  write_team(out.key("yours"), player.exact());
  if (has_team && !six.empty()) {
    write_prediction(out.key("prediction"), odds_of(foe, six, player.exact()), {.explain = true});
  }
  out.end_object();
}

void forecast(const Request& request, JsonWriter& out) {
  const Trainer& foe = request.trainer();
  const KnownTeam player = request.player(foe);
  out.value(stadium::forecast(foe, request.opponent(foe, player), player, kDefaultForecastSamples));
}

void bench(const Request& request, JsonWriter& out) {
  const auto battles = static_cast<int>(request.json.at("battles").integer(1, kBenchBattles));
  out.begin_array();
  for (const BenchSet set : {BenchSet::Random, BenchSet::Competitive}) {
    const BenchResult result = thickclub::bench(set, RuleSet::Stadium2, battles);
    out.begin_object().field("teams", label(set)).field("turns", result.turns);
    out.field("ns_per_turn", result.ns_per_turn()).end_object();
  }
  out.end_array();
}

}  // namespace thickclub::web
