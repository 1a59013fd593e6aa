// The words that files and command lines use for the engine's values.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "battle/choice.hpp"
#include "battle/teams.hpp"

namespace thickclub {

std::string_view label(SideId side);         // "p1"
std::string_view label(Choice choice);       // "pass", "move 0" to "move 4", "switch 1" to "switch 6"
std::string_view label(Status status);       // "", "psn", "brn", "frz", "par", "slp1" to "slp7"
std::string_view label(Volatile condition);  // of one condition: "leech_seed"
std::string_view label(Timer timer);         // "light_screen"
std::string_view label(Weather weather);     // "none", "rain", "sun", "sandstorm"
std::string_view label(RuleSet rules);       // "crystal"
std::string_view label(Gender gender);       // "none", "male", "female"

inline constexpr std::array<std::string_view, 3> kRuleSetLabels{"crystal", "stadium2", "showdown"};

FixedVector<Volatile, 32> each_in(Volatile conditions);
std::vector<std::string_view> labels_of(Volatile conditions);

// "move 1, move 2, switch 3"
std::string list(Choices choices);

// These ignore case and spacing, and throw InputError.
Choice choice_named(std::string_view text);
RuleSet rules_named(std::string_view text);

}  // namespace thickclub
