// Showdown's Generation II formats, as far as they bear on a battle. Its simulator checks no team, so neither do these.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "battle/teams.hpp"

namespace thickclub {

struct BattleFormat {
  std::string name;                // "[Gen 2] OU"
  std::vector<std::string> lines;  // those that follow |tier|
  Clauses clauses;
  bool exact_hp = false;
  bool team_preview = false;
  int picked = 0;  // how many a player brings, or 0 for all
};

// From "gen2ou", "[Gen 2] OU" or "gen2ou@@@!Sleep Clause Mod". Throws InputError.
BattleFormat battle_format_named(std::string_view text);

}  // namespace thickclub
