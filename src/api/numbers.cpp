#include "api/numbers.hpp"

#include <fmt/core.h>

#include "dex/input_error.hpp"
#include "formats/labels.hpp"

namespace thickclub {

std::size_t checked_index(std::int64_t number, std::size_t count, std::string_view what) {
  if (number < 0 || static_cast<std::uint64_t>(number) >= count) {
    throw InputError(fmt::format("there is no {} {}; the numbers are 0 to {}", what, number, count - 1));
  }
  return static_cast<std::size_t>(number);
}

SideId side_numbered(std::int64_t number) { return kSides[checked_index(number, kSides.size(), "side")]; }

Choice choice_numbered(std::int64_t number) {
  return static_cast<Choice>(checked_index(number, kChoiceCount, "choice"));
}

RuleSet rules_numbered(std::int64_t number) {
  return static_cast<RuleSet>(checked_index(number, kRuleSetLabels.size(), "rule set"));
}

}  // namespace thickclub
