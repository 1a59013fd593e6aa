// What to choose in a position, and who is winning.
#pragma once

#include <optional>

#include "api/parallel.hpp"
#include "api/positions.hpp"
#include "formats/json_writer.hpp"
#include "search/analysis.hpp"
#include "search/budget.hpp"

namespace thickclub {

inline constexpr std::uint64_t kDefaultAnalysisIterations = 2'000'000;

// Whichever of the two limits a user gave, or the default if neither.
Budget analysis_budget(std::optional<std::uint64_t> iterations, std::optional<double> seconds);

// Searches on the options' threads. If it is cancelled or runs out of time, it returns what it has; otherwise the
// result depends only on the seed. Progress is told in thousandths. Throws InputError if the battle is over.
Analysis analyse(const Teams& teams, const Battle& battle, Budget budget = {kDefaultAnalysisIterations},
                 std::uint64_t seed = 0, const RunOptions& options = {});

// A side's choices as a person wants them listed: the mix first, then by win chance.
std::vector<ChoiceAnalysis> ranked(const SideAnalysis& side);

// The second writes into an object that is already open.
void write_analysis(JsonWriter& out, const Position& position, const Analysis& analysis);
void write_side_fields(JsonWriter& out, const Position& position, SideId id, const SideAnalysis& side);

}  // namespace thickclub
