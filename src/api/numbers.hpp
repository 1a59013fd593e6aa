// The engine's values from plain numbers, as other languages give them. A number out of range throws InputError.
#pragma once

#include <string_view>

#include "battle/choice.hpp"
#include "battle/teams.hpp"

namespace thickclub {

SideId side_numbered(std::int64_t number);
Choice choice_numbered(std::int64_t number);
RuleSet rules_numbered(std::int64_t number);

// The number, if it is from 0 to count - 1. `what` names it in the message.
std::size_t checked_index(std::int64_t number, std::size_t count, std::string_view what);

}  // namespace thickclub
