#include "api/analyse.hpp"

#include <tuple>

#include "api/players.hpp"
#include "dex/input_error.hpp"
#include "formats/labels.hpp"
#include "search/search.hpp"

namespace thickclub {
namespace {

void write_chance(JsonWriter& out, const Estimate& chance) {
  out.field("win_chance", chance.value).field("interval", std::array{chance.low, chance.high});
}

}  // namespace

Budget analysis_budget(std::optional<std::uint64_t> iterations, std::optional<double> seconds) {
  return {iterations.value_or(seconds ? kMaxIterations : kDefaultAnalysisIterations), seconds.value_or(kNoTimeLimit)};
}

Analysis analyse(const Teams& teams, const Battle& battle, Budget budget, std::uint64_t seed,
                 const RunOptions& options) {
  if (battle.is_over()) throw InputError("the battle is over, so there is nothing to analyse");
  budget.seconds = std::min(budget.seconds, options.seconds);
  check_budget(budget);
  const Evaluator evaluator(teams);
  Search search(evaluator, battle, budget, seed);
  run_search(search, options);
  return search.result();
}

std::vector<ChoiceAnalysis> ranked(const SideAnalysis& side) {
  std::vector<ChoiceAnalysis> options(std::from_range, side.choices);
  std::ranges::sort(options, {}, [](const ChoiceAnalysis& option) {
    return std::tuple(-option.share, -option.win_chance.value, option.choice);
  });
  return options;
}

void write_side_fields(JsonWriter& out, const Position& position, SideId id, const SideAnalysis& side) {
  write_chance(out.field("side", label(id)), side.win_chance);
  out.key("choices").begin_array();
  for (const ChoiceAnalysis& option : ranked(side)) {
    out.begin_object().field("choice", label(option.choice)).field("name", describe(position, id, option.choice));
    write_chance(out.field("share", option.share), option.win_chance);
    out.field("exact", option.is_exact).field("iterations", option.iterations).end_object();
  }
  out.end_array();
}

void write_analysis(JsonWriter& out, const Position& position, const Analysis& analysis) {
  out.begin_object().field("exact", analysis.is_exact).field("iterations", analysis.iterations);
  out.key("sides").begin_array();
  for (const SideId id : kSides) {
    write_side_fields(out.begin_object(), position, id, analysis.side(id));
    out.end_object();
  }
  out.end_array().end_object();
}

}  // namespace thickclub
