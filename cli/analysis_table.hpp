#pragma once

#include "api/analyse.hpp"

namespace thickclub::cli {

// A line for each of a side's choices, best first.
std::string analysis_table(const Position& position, SideId id, const SideAnalysis& side);

}  // namespace thickclub::cli
