// What advise and plan share.
#pragma once

#include "api/planning.hpp"
#include "cli/stadium.hpp"

namespace thickclub::cli {

// --opponent, --battles, --seed and --threads, and the running of a job with progress and Ctrl-C.
class Simulation {
 public:
  void declare(Parameters& parameters, std::string_view battles_help);

  stadium::Opponent opponent() const { return stadium::opponent_named(opponent_); }

  void run(auto& job, std::string label) const {
    const Interrupt interrupt;
    ProgressLine line(std::move(label));
    RunOptions with_terminal = options;
    with_terminal.cancel = &Interrupt::flag();
    with_terminal.progress = [&](std::size_t done, std::size_t total) { line.update(done, total); };
    stadium::run_job(job, with_terminal);
  }

  std::uint64_t battles = 0;
  std::uint64_t seed = 1;
  RunOptions options;

 private:
  std::string rules_ = "stadium2";
  std::string opponent_{stadium::kOpponentLabels.front()};
};

}  // namespace thickclub::cli
