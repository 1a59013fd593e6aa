// Many matches at once, such as every team against every other.
#pragma once

#include <vector>

#include "api/simulate.hpp"

namespace thickclub {

// What simulate() gives for match(0) to match(count - 1), with all the threads busy however short the matches are.
// `match` is called from any of them. If it is cancelled, the list is cut short.
std::vector<Tally> simulate_all(std::size_t count, const std::function<Match(std::size_t)>& match,
                                const RunOptions& options = {});

}  // namespace thickclub
