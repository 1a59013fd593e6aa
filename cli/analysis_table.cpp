#include "cli/analysis_table.hpp"

#include <fmt/core.h>

#include "cli/terminal.hpp"

namespace thickclub::cli {

std::string analysis_table(const Position& position, SideId id, const SideAnalysis& side) {
  constexpr double kNever = 1e-6;  // what breaking ties can leave in a mix
  Table table("lrrl", "  ");
  table.row({"Choice", "Play", "Wins", "95% interval"});
  for (const ChoiceAnalysis& option : ranked(side)) {
    const auto [value, low, high] = option.win_chance;
    const double share = option.share > 1 - kNever ? 1 : option.share;
    table.row({describe(position, id, option.choice), share < kNever ? "-" : percent(share, 1), percent(value, 1),
               option.is_exact ? "exact" : fmt::format("{} to {}", percent(low, 1), percent(high, 1))});
  }
  return table.text();
}

}  // namespace thickclub::cli
