#include "api/steer.hpp"

#include <fmt/core.h>

#include <chrono>

#include "cli/stadium.hpp"
#include "formats/steer_json.hpp"

namespace thickclub::cli {
namespace {

using namespace stadium;

void print_result(const SteerResult& result) {
  for (const Goal& goal : result.query.goals) {
    fmt::print("{} {}{}\n", title(*goal.trainer), describe(goal),
               rates_player(*goal.trainer) ? "" : ": " + percent(ceiling(goal)) + ", whatever your team");
  }
  Table table("rr", "  ");
  table.row({"Chance", "Stats", "Team"});
  for (const SteeringTeam& found : result.teams) {
    table.row({percent(found.chance), std::to_string(found.stat_total), list_names(found.team, "")});
  }
  if (!result.teams.empty()) fmt::print("\n{}", table.text());
  fmt::print("\n{}\n", verdict(result));
}

class Steer final : public Command {
  void declare(Parameters& parameters) override {
    parameters.texts("TRAINER", request_.trainers, "Trainers, or whole cups, that share their rentals")
        .required()
        .completed_by(trainer_and_cup_ids);
    declare_names(parameters, "--want", request_.want,
                  "The trainer is to bring these. chen:Zubat picks out one trainer's");
    declare_names(parameters, "--avoid", request_.avoid, "The trainer is to leave these out");
    declare_names(parameters, "--lead", request_.lead, "The trainer is to lead with this");
    declare_names(parameters, "--keep", request_.keep, "Rentals that your team must have");
    declare_names(parameters, "--ban", request_.ban, "Rentals that your team must not have");
    parameters.count("--top", request_.top, "How many teams to list", 1, kMaxSteeringTeams);
    parameters.real("--time", seconds_, "Stop after this many seconds: by default 10, or never with two rentals kept",
                    0.001, 1e6);
    parameters.count("--threads", options_.threads, "How many threads to use; one for each core by default", 1,
                     kMaxThreads);
    Words usable;
    for (const Kernel& kernel : kernels()) usable.emplace_back(kernel.name);
    parameters.choice("--kernel", request_.kernel, usable, "The vector instructions to use; the fastest by default");
  }

  void run() override {
    const SteerQuery query = steer_query(request_);
    options_.seconds = seconds_ > 0 ? seconds_ : default_steer_seconds(query);
    const SteerResult result = search(query);
    json ? fmt::print("{}\n", JsonWriter().value(result).text()) : print_result(result);
  }

  SteerResult search(const SteerQuery& query) const {
    const Interrupt interrupt;
    ProgressLine line("Searching");
    const auto start = std::chrono::steady_clock::now();
    RunOptions options = options_;
    options.cancel = &Interrupt::flag();
    options.progress = [&](std::size_t done, std::size_t total) {
      // The search ends with its shards or with its time, whichever is further on.
      constexpr double kSteps = 1e6;
      const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
      const double share =
          std::max(static_cast<double>(done) / static_cast<double>(total), elapsed.count() / options.seconds);
      line.update(static_cast<std::uint64_t>(share * kSteps), static_cast<std::uint64_t>(kSteps));
    };
    return steer(query, options);
  }

  SteerRequest request_;
  RunOptions options_;
  double seconds_ = 0;
};

}  // namespace

std::unique_ptr<Command> steer_command() { return std::make_unique<Steer>(); }

}  // namespace thickclub::cli
