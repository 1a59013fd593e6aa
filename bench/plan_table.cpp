// Prints the tables of docs/plan-quality.md: plan's team beside three baselines, all chosen against `stadium` and then
// measured under each opponent. Every budget is in battles, so the figures do not depend on the machine.
//
//   plan_table [CUP...]
#include <fmt/format.h>

#include <cstdio>
#include <numeric>

#include "api/planning.hpp"
#include "formats/text.hpp"

namespace {

using namespace thickclub;
using namespace thickclub::stadium;

constexpr std::uint64_t kBattles = 2'000'000;                       // for choosing each team
constexpr std::uint64_t kPickingBattles = 200'000;                  // when only the trios are to be chosen
constexpr std::array<std::uint64_t, 3> kMeasured{4000, 4000, 200};  // a fight, by opponent
constexpr std::size_t kRandomTeams = 1000;
constexpr std::uint64_t kMeasuringSeed = 2;

constexpr std::array kCups{"little-cup-r1",     "little-cup-r2",      "poke-cup-poke-r1", "poke-cup-great-r1",
                           "poke-cup-ultra-r1", "poke-cup-master-r1", "poke-cup-poke-r2", "poke-cup-great-r2",
                           "poke-cup-ultra-r2", "poke-cup-master-r2", "prime-cup-r1",     "prime-cup-r2",
                           "elite-four-r1"};

// A team and its trio for each fight.
struct Route {
  Entry entry;
  std::vector<Pick> picks;
};

// With no contenders, this is plan's own search.
Route choose(PlanRequest request, std::vector<Entry> contenders, std::uint64_t battles) {
  request.contenders = std::move(contenders);
  request.battles = battles;
  request.measured_battles = 1;
  PlanJob job(std::move(request));
  run_job(job);
  Route route{job.entry()};
  for (const Leg& leg : job.result().legs) route.picks.push_back(leg.pick);
  return route;
}

Plan measure(PlanRequest request, const Route& route, Opponent opponent) {
  request.contenders = {route.entry};
  request.picks = route.picks;
  request.opponent = opponent;
  request.measured_battles = kMeasured[index(opponent)];
  request.seed = kMeasuringSeed;
  PlanJob job(std::move(request));
  run_job(job);
  return job.result();
}

// Baselines get the six berries in order. Returns false if the team has the recruit already.
bool add(Entry& entry, std::size_t recruit) {
  if (std::ranges::contains(entry, recruit, &Entrant::recruit)) return false;
  entry.push_back({static_cast<std::uint16_t>(recruit), kRentalBerries[entry.size()]});
  return true;
}

Route best_of_random(const PlanRequest& request) {
  Random random(request.seed);
  std::vector<Entry> teams(kRandomTeams);
  for (Entry& team : teams) {
    while (!team.full()) add(team, random.below(static_cast<int>(request.recruits.size())));
  }
  return choose(request, teams, kBattles);
}

Route highest_stats(const PlanRequest& request) {
  std::vector<std::size_t> order(request.recruits.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {},
                    [&](std::size_t i) { return std::pair(-stat_total(request.recruits[i].pokemon.stats), i); });
  Entry team;
  while (!team.full()) add(team, order[team.size()]);
  return choose(request, {team}, kPickingBattles);
}

// Each step adds the rental with which the team so far does best. The first two fight short-handed.
Route one_at_a_time(const PlanRequest& request) {
  Route route;
  while (!route.entry.full()) {
    std::vector<Entry> teams;
    for (std::size_t recruit = 0; recruit < request.recruits.size(); ++recruit) {
      if (Entry grown = route.entry; add(grown, recruit)) teams.push_back(grown);
    }
    route = choose(request, teams, kBattles / kPartySize);
  }
  return choose(request, {route.entry}, kPickingBattles);
}

// The aim is to halve the best baseline's chance of failing, or to double its chance of clearing if that is under 1/3.
std::string verdict(double ours, double baseline) {
  const double aim = baseline < 1.0 / 3 ? 2 * baseline : (1 + baseline) / 2;
  if (std::max(ours, aim) < 0.0005) return "too rare to tell";
  return fmt::format("{}: {}", percent(aim, 1), ours >= aim ? "met" : "**missed**");
}

void print_cup(const std::string& cup) {
  const PlanRequest request = plan_request({.cups = {cup}, .battles = kBattles});
  const std::array routes{choose(request, {}, kBattles), best_of_random(request), highest_stats(request),
                          one_at_a_time(request)};
  for (const Opponent opponent : {Opponent::Stadium, Opponent::Greedy, Opponent::Search}) {
    std::vector<Plan> plans;
    std::vector<std::string> cells;
    double baseline = 0;
    for (const Route& route : routes) {
      const Estimate clear = plans.emplace_back(measure(request, route, opponent)).clear_chance();
      cells.push_back(fmt::format("{:.1f} ({:.1f}–{:.1f})", 100 * clear.value, 100 * clear.low, 100 * clear.high));
      if (plans.size() > 1) baseline = std::max(baseline, clear.value);
    }
    if (opponent == Opponent::Stadium) fmt::print("team | {} | {} |\n", cup, list_names(plans.front().lineup(), ""));
    fmt::print("{} | {} | {} | {} |\n", kOpponentLabels[index(opponent)], cup, fmt::join(cells, " | "),
               verdict(plans.front().clear_chance().value, baseline));
    std::fflush(stdout);
  }
}

}  // namespace

int main(int count, char** words) try {
  std::vector<std::string> cups(words + 1, words + count);
  if (cups.empty()) cups.assign_range(kCups);
  for (const std::string& cup : cups) print_cup(cup);
} catch (const std::exception& error) {
  std::fprintf(stderr, "plan_table: %s\n", error.what());
  return 1;
}
