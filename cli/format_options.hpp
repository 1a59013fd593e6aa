// "--rules NAME" and the clauses, for commands that start battles.
#pragma once

#include "cli/command.hpp"
#include "formats/labels.hpp"

namespace thickclub::cli {

class FormatOptions {
 public:
  void declare(Parameters& parameters) {
    parameters.choice("--rules", rules_, {kRuleSetLabels.begin(), kRuleSetLabels.end()}, "The rule set").default_value =
        label(Format{}.rules);
    parameters.flag("--sleep-clause", clauses_.sleep, "A side cannot have a second Pokémon put to sleep");
    parameters.flag("--freeze-clause", clauses_.freeze, "A side cannot have a second Pokémon frozen");
    parameters.flag("--no-fixed-damage", clauses_.no_fixed_damage, "Dragon Rage and SonicBoom fail, as in Little Cup");
  }

  Format format() const { return {rules_.empty() ? Format{}.rules : rules_named(rules_), clauses_}; }
  bool is_given() const { return !rules_.empty() || clauses_ != Clauses{}; }

 private:
  std::string rules_;
  Clauses clauses_;
};

}  // namespace thickclub::cli
