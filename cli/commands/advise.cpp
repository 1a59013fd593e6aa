#include <fmt/core.h>

#include "cli/planning.hpp"
#include "formats/planning_json.hpp"
#include "formats/route_sheet.hpp"

namespace thickclub::cli {
namespace {

using namespace stadium;

constexpr std::size_t kThreatsShown = 3;

void print_picks(const Advice& advice, std::size_t most) {
  Table table("lllrrr", "  ");
  table.row({"Lead", "Behind", "Win chance", "Nobody faints", "Turns", "Battles"});
  for (const auto& [pick, score] : std::span(advice.picks).first(std::min(most, advice.picks.size()))) {
    table.row({std::string(name(advice.team[pick[0]])), list_names(behind_the_lead(advice.team, pick), ""),
               with_interval(win_chance(score)), percent(score.mean(score.flawless), 1),
               fmt::format("{:.1f}", score.mean(score.turns)), std::to_string(score.battles)});
  }
  fmt::print("\n{}", table.text());
}

void print_threats(const Advice& advice) {
  Table table("lrrl", "  ");
  table.row({"Threat", "Brought", "Knockouts", "Win chance if brought"});
  for (const Threat& threat : std::span(advice.threats).first(std::min(kThreatsShown, advice.threats.size()))) {
    table.row({std::string(name(threat.species)), percent(threat.brought, 0), fmt::format("{:.2f}", threat.knockouts),
               with_interval(win_chance(threat.score))});
  }
  fmt::print("\n{}", table.text());
}

void print_openings(const Advice& advice) {
  if (advice.openings.empty()) return;
  Table table("lrlll", "  ");
  table.row({"Against", "Leads", "Open with", "Win chance", "Next best"});
  for (const Opening& opening : advice.openings) {
    const RatedChoice& best = opening.choices.front();
    Words cells{std::string(name(opening.lead)), percent(opening.chance, 0), best.label,
                with_interval(win_chance(best.score))};
    if (opening.choices.size() > 1) {
      const RatedChoice& next = opening.choices[1];
      cells.push_back(fmt::format("{}, {}", next.label, percent(win_chance(next.score).value, 1)));
    }
    table.row(cells);
  }
  fmt::print("\n{}", table.text());
}

class Advise final : public Command {
  void declare(Parameters& parameters) override {
    sides_.declare(parameters, "The opponent, such as poke-cup-great-r1/chen");
    parameters.count("--top", top_, "How many trios to list", 1, kMostPicks);
    simulation_.declare(parameters, "How many battles to simulate; by default, what takes about a second of one core");
  }

  void run() override {
    const Trainer& trainer = trainer_named(sides_.take_target());
    const KnownTeam player = sides_.player(trainer);
    AdviceJob job = advice_job(trainer, sides_.opponent(trainer, player), player,
                               {simulation_.opponent(), simulation_.battles, simulation_.seed});
    simulation_.run(job, "Simulating");
    const Advice advice = job.result();
    if (json) return fmt::print("{}\n", JsonWriter().value(advice).text());
    fmt::print("{}\n", title(trainer));
    print_picks(advice, top_);
    print_threats(advice);
    print_openings(advice);
    fmt::print("\n{}\n", model_notice(advice.options.opponent));
  }

  Sides sides_;
  Simulation simulation_;
  std::size_t top_ = 5;
};

}  // namespace

std::unique_ptr<Command> advise_command() { return std::make_unique<Advise>(); }

}  // namespace thickclub::cli
