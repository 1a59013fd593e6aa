// How the fights should go.
#include <cmath>

#include "api/damage.hpp"
#include "api/planning.hpp"
#include "battle/engine.hpp"
#include "binding/calls.hpp"
#include "formats/planning_json.hpp"
#include "formats/route_sheet.hpp"

namespace thickclub::web {

using namespace stadium;

namespace {

const Pokemon& member_at(const Team& team, const JsonValue& slot) {
  return team[slot.integer(0, std::ssize(team) - 1)];
}

// From one of the "trios" of an advice.
Leg leg_in(const Request& request, const Trainer& foe, const JsonValue& rated) {
  const KnownTeam player = request.player(foe);
  const KnownTeam six = request.opponent(foe, player);
  Score score{static_cast<std::uint64_t>(rated.at("battles").integer(0, kMostPlannedBattles))};
  const auto count = [&](std::string_view mean) { return std::llround(rated.at(mean).real() * score.battles); };
  score.wins = count("win_chance");
  score.turns = count("turns");
  const Pick pick = pick_in(rated.at("slots"), player);
  if (!is_predictable(foe, six, player)) return {&foe, pick, win_chance(score), score};
  return leg_of(odds_of(foe, six.exact(), player.exact()), pick, score);
}

std::vector<Recruit> recruits_in(const Request& request) {
  std::vector<Recruit> team;
  for (const Draftee& each : request.draftees()) {
    team.push_back({as_entered(request.cup(), each), each.own.has_value(), each.nickname});
  }
  return team;
}

// The Academy lends other Pokémon for each fight, so each has a sheet of its own.
std::string academy_sheets(const Plan& whole) {
  std::string text;
  for (const Leg& leg : whole.legs) {
    Plan one{.cups = whole.cups, .is_measured = true, .legs = {leg}};
    for (const Pokemon& lent : loan(*leg.trainer)) one.team.push_back({lent});
    text += (text.empty() ? "" : "\n") + route_sheet(one);
  }
  return text;
}

}  // namespace

void damage(const Request& request, JsonWriter& out) {
  const Trainer& foe = request.trainer();
  const KnownTeam player = request.player(foe);
  const Teams teams({member_at(player.exact(), request.json.at("yours"))},
                    {member_at(request.opponent(foe, player).exact(), request.json.at("theirs"))}, format_of(*foe.cup));
  FastDice dice(0);  // the opening, in which a Berserk Gene acts, rolls nothing that damage reads
  out.value(damage_both_ways(teams, start(teams, dice)));
}

void advise(const Request& request, JsonWriter& out) {
  const Trainer& foe = request.trainer();
  const KnownTeam player = request.player(foe);
  const AdviceOptions options{.is_rough = request.json.at("is_rough").boolean()};
  AdviceJob job = advice_job(foe, request.opponent(foe, player), player, options);
  run_job(job);
  out.value(job.result());
}

void route(const Request& request, JsonWriter& out) {
  const Cup& cup = request.cup();
  Plan plan{.cups = {&cup}, .is_measured = true, .team = recruits_in(request)};
  const auto foes = opponents(cup);
  for (const JsonValue& rated : request.json.at("picks").elements()) {
    plan.legs.push_back(leg_in(request, *foes.at(plan.legs.size()), rated));
  }
  write_chance(out.begin_object(), "clear_chance", plan.clear_chance());
  out.field("markdown", cup.mode == Mode::Academy ? academy_sheets(plan) : route_sheet(plan)).end_object();
}

}  // namespace thickclub::web
