#include "api/bench.hpp"

#include <fmt/core.h>

#include "cli/command.hpp"
#include "cli/terminal.hpp"
#include "formats/json_writer.hpp"
#include "formats/labels.hpp"

namespace thickclub::cli {
namespace {

class BenchCommand final : public Command {
  void declare(Parameters& parameters) override {
    parameters.choice("--set", only_, {"random", "competitive"}, "Play only this set of teams");
    parameters.choice("--rules", rules_, {kRuleSetLabels.begin(), kRuleSetLabels.end()}, "The rule set");
    parameters.count("--battles", battles_, "Battles in each set", 1, 1'000'000'000);
  }

  void run() override {
    Table table("lrrrl");
    table.row({"Teams", "Battles", "Turns", "ns a turn", "Signature"});
    JsonWriter out;
    out.begin_object().field("rules", rules_).key("sets").begin_array();
    for (const BenchSet set : {BenchSet::Random, BenchSet::Competitive}) {
      if (!only_.empty() && only_ != label(set)) continue;
      const BenchResult result = bench(set, rules_named(rules_), battles_);
      const std::string signature = fmt::format("{:016x}", result.signature);
      table.row({std::string(label(set)), std::to_string(battles_), std::to_string(result.turns),
                 fmt::format("{:.1f}", result.ns_per_turn()), signature});
      out.begin_object().field("teams", label(set)).field("battles", battles_).field("turns", result.turns);
      out.field("ns_per_turn", result.ns_per_turn()).field("signature", signature).end_object();
    }
    fmt::print("{}", json ? out.end_array().end_object().text() + "\n" : table.text());
  }

  std::string only_;
  std::string rules_ = "crystal";
  int battles_ = kBenchBattles;
};

}  // namespace

std::unique_ptr<Command> bench_command() { return std::make_unique<BenchCommand>(); }

}  // namespace thickclub::cli
