// From a rule set chosen at run time to the one that the mechanics are compiled with.
#pragma once

#include "battle/rules/crystal.hpp"
#include "battle/rules/showdown.hpp"
#include "battle/rules/stadium2.hpp"

namespace thickclub {

template <class Function>
constexpr decltype(auto) with_rules(RuleSet rules, Function function) {
  if (rules == RuleSet::Crystal) return function(Crystal{});
  if (rules == RuleSet::Showdown) return function(Showdown{});
  return function(Stadium2{});
}

}  // namespace thickclub
