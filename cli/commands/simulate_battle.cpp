#include <fmt/core.h>

#include <chrono>
#include <random>

#include "api/battle_stream.hpp"
#include "cli/command.hpp"
#include "cli/files.hpp"
#include "cli/terminal.hpp"
#include "formats/labels.hpp"

namespace thickclub::cli {
namespace {

std::int64_t seconds_since_1970() { return std::chrono::system_clock::to_time_t(std::chrono::system_clock::now()); }

std::uint64_t fresh_seed() {
  std::random_device entropy;
  return std::uint64_t{entropy()} << 32 | entropy();
}

class SimulateBattleCommand final : public Command {
  void declare(Parameters& parameters) override {
    parameters.text("FILE", file_, "Commands such as >start and >p1 move 1; standard input if left out")
        .optional()
        .file();
    parameters.choice("--rules", rules_, {kRuleSetLabels.begin(), kRuleSetLabels.end()}, "The rule set");
    parameters.count("--seed", seed_, "For the dice, if >start gives no seed; by default a new one each time");
    parameters.flag("--replay", replay_, "Print only the battle's lines, with all that either player sees");
    parameters.flag("--spectate", spectate_, "Print only the battle's lines, as a spectator sees them");
  }

  void run() override {
    BattleStream::Options options{
        .rules = rules_named(rules_), .seed = seed_ ? *seed_ : fresh_seed(), .clock = seconds_since_1970};
    if (replay_ || spectate_) options.replay = spectate_ ? Audience::Spectator : Audience::Omniscient;
    BattleStream stream(options);
    LineReader lines(file_, kMaxStreamLineBytes);
    // Like Showdown, it reads on after the end, so that a late choice does not meet a closed pipe.
    while (const auto line = lines.next()) {
      const BattleStream::Reply reply = stream.write(*line, lines.place());
      for (const auto& message : reply.messages) print(message);
      if (!reply.messages.empty()) flush_output();
      for (const std::string& warning : reply.warnings) warn(warning);
      if (reply.refused) exit_status = 1;
    }
  }

  void print(const BattleStream::Message& message) const {
    if (json) {
      JsonWriter out;
      fmt::print("{}\n",
                 out.begin_object().field("type", message.type).field("text", message.text).end_object().text());
    } else if (replay_ || spectate_) {
      fmt::print("{}\n", message.text);
    } else {
      fmt::print("{}\n{}\n\n", message.type, message.text);
    }
  }

  std::string file_ = "-";
  std::string rules_{label(RuleSet::Showdown)};
  std::optional<std::uint64_t> seed_;
  bool replay_ = false;
  bool spectate_ = false;
};

}  // namespace

std::unique_ptr<Command> simulate_battle_command() { return std::make_unique<SimulateBattleCommand>(); }

}  // namespace thickclub::cli
