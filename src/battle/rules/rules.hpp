// From a rule set chosen at run time to the one that the mechanics are compiled with.
#pragma once

#include "battle/rules/crystal.hpp"
#include "battle/rules/showdown.hpp"
#include "battle/rules/stadium2.hpp"

namespace thickclub {

template <class Function>
constexpr decltype(auto) with_rules([[maybe_unused]] RuleSet rules, Function function) {
#ifndef THICKCLUB_ONLY_STADIUM2  // the web page, to stay small
  if (rules == RuleSet::Crystal) return function(Crystal{});
  if (rules == RuleSet::Showdown) return function(Showdown{});
#endif
  return function(Stadium2{});
}

}  // namespace thickclub
