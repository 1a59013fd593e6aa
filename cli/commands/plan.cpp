#include <fmt/core.h>

#include "cli/planning.hpp"
#include "cli/teams.hpp"
#include "formats/planning_json.hpp"
#include "formats/route_sheet.hpp"

namespace thickclub::cli {
namespace {

using namespace stadium;

void print_rows(const Rows& rows, std::string alignments) {
  Table table(std::move(alignments), "  ");
  for (const auto& row : rows) table.row(row);
  fmt::print("\n{}", table.text());
}

void print_plan(const Plan& plan) {
  for (const Cup* cup : plan.cups) fmt::print("{} ({})\n", cup->name, cup->id);
  print_rows(team_rows(plan), "lr");
  print_rows(route_rows(plan), "r");
  fmt::print("\n");
  for (const std::string& line : conclusions(plan)) fmt::print("{}\n", line);
}

class PlanCommand final : public Command {
  void declare(Parameters& parameters) override {
    parameters.texts("CUP", options_.cups, "A cup or a gym, or several to be cleared in a row")
        .required()
        .completed_by(cup_ids);
    declare_names(parameters, "--keep", options_.keep,
                  "Pokémon that the team must have. Snorlax@mint-berry also fixes an item");
    declare_names(parameters, "--ban", options_.ban, "Pokémon that the team must not have");
    declare_names(parameters, "--evaluate", options_.evaluate, "Measure this team as it is, and search for no other");
    parameters.text("--team", team_file_, "Your own Pokémon to choose from too: a team, or a save with all its boxes")
        .file();
    parameters.flag("--no-rentals", options_.no_rentals, "Choose only from --team");
    parameters.choice("--objective", objective_, Words(kObjectiveLabels.begin(), kObjectiveLabels.end()),
                      "The best chance of clearing, or the fewest turns with restarts counted");
    parameters.real("--time", seconds_, "How many seconds to search; 30 by default", 0.01, 3600);
    simulation_.declare(parameters, "Search for about this many battles, in place of a time");
    parameters.flag("--markdown", markdown_, "Print a route sheet in Markdown");
  }

  PlanRequest request() {
    if (markdown_ && json) throw InputError("give either --markdown or --json, not both");
    if (options_.no_rentals && team_file_.empty()) throw InputError("--no-rentals needs --team");
    if (!team_file_.empty()) {
      Roster own = load_pool(team_file_);
      options_.own = std::move(own.pokemon);
      options_.nicknames = std::move(own.nicknames);
    }
    options_.objective = objective_named(objective_);
    options_.opponent = simulation_.opponent();
    options_.battles = simulation_.battles;
    options_.seed = simulation_.seed;
    Words notes;
    PlanRequest checked = plan_request(options_, &notes);
    for (const std::string& note : notes) warn(note);
    return checked;
  }

  void run() override {
    PlanJob job(request());
    if (seconds_ > 0) simulation_.options.seconds = seconds_;
    simulation_.run(job, "Planning");
    const Plan plan = job.result();
    if (json) return fmt::print("{}\n", JsonWriter().value(plan).text());
    markdown_ ? fmt::print("{}", route_sheet(plan)) : print_plan(plan);
  }

  PlanOptions options_;
  Simulation simulation_;
  std::string team_file_;
  std::string objective_{kObjectiveLabels.front()};
  double seconds_ = 0;
  bool markdown_ = false;
};

}  // namespace

std::unique_ptr<Command> plan_command() { return std::make_unique<PlanCommand>(); }

}  // namespace thickclub::cli
