#include "api/analyse.hpp"

#include <fmt/core.h>

#include "cli/analysis_table.hpp"
#include "cli/command.hpp"
#include "cli/positions.hpp"
#include "cli/terminal.hpp"
#include "dex/names.hpp"
#include "formats/labels.hpp"

namespace thickclub::cli {
namespace {

class AnalyseCommand final : public Command {
  void declare(Parameters& parameters) override {
    parameters.text("POSITION", file_, "A position file, or - for standard input").file();
    parameters.count("--iterations", iterations_, "How long to search (default: 2,000,000 unless --time is given)", 1,
                     kMaxIterations);
    parameters.real("--time", seconds_, "The most seconds to search for", 0.001, kMaxSeconds);
    parameters.count("--seed", seed_, "Without --time, the same seed gives the same result on any number of threads");
    parameters.count("--threads", threads_, "Threads to use (default: one for each core)", 1, kMaxThreads);
  }

  void run() override {
    const Position position = load_position(file_);
    const Analysis analysis = search(position);
    if (json) {
      JsonWriter out;
      write_analysis(out, position, analysis);
      return fmt::print("{}\n", out.text());
    }
    for (const SideId id : kSides) {
      const SideAnalysis& side = analysis.side(id);
      const Species active = position.teams.team(id)[position.battle.side(id).active].species;
      fmt::print("{} ({}) wins {}\n", label(id), name(active),
                 percent(side.win_chance.value, analysis.is_exact ? 2 : 1));
      if (side.choices[0].choice != Choice::Pass) fmt::print("{}", analysis_table(position, id, side));
      fmt::print("\n");
    }
    if (analysis.is_exact) return fmt::print("Solved exactly, with a tie as half a win.\n");
    fmt::print("Estimated from {} iterations. The intervals cover only the noise of sampling.\n", analysis.iterations);
  }

  Analysis search(const Position& position) const {
    const Budget budget = analysis_budget(iterations_, seconds_ > 0 ? std::optional(seconds_) : std::nullopt);
    const Interrupt interrupt;
    ProgressLine line("Searching");
    return analyse(position.teams, position.battle, budget, seed_,
                   {.threads = threads_,
                    .cancel = &Interrupt::flag(),
                    .progress = [&](std::size_t done, std::size_t total) { line.update(done, total); }});
  }

  std::string file_;
  std::optional<std::uint64_t> iterations_;
  double seconds_ = 0;
  std::uint64_t seed_ = 0;
  int threads_ = 0;
};

}  // namespace

std::unique_ptr<Command> analyse_command() { return std::make_unique<AnalyseCommand>(); }

}  // namespace thickclub::cli
