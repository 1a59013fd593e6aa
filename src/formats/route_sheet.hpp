// Advice and plans in words.
#pragma once

#include "stadium/planning/plan.hpp"

namespace thickclub::stadium {

// "93.1% (92.7% to 93.5%)"
std::string with_interval(const Estimate& chance);

// The sentence that goes with every win chance.
std::string model_notice(Opponent opponent);

// Rows of cells, the first of them the heading. They are plain text, and nicknames in them are the user's.
using Rows = std::vector<std::vector<std::string>>;
Rows team_rows(const Plan& plan);
Rows route_rows(const Plan& plan);

// The chance of clearing, and what it rests on.
std::vector<std::string> conclusions(const Plan& plan);

// Markdown, in which no nickname can become markup. Any Plan will do, such as one put together from advice by leg_of().
std::string route_sheet(const Plan& plan);

}  // namespace thickclub::stadium
