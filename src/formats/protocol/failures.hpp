// How Showdown words a move that did nothing. The engine says only roughly why, and Showdown names the first obstacle
// in an order of its own, so the reason is read from the position.
#pragma once

#include <string_view>

#include "battle/events.hpp"

namespace thickclub {

struct FailedMove {
  const Side& user;
  const Side& foe;
  Move move;
  Failure failure;
  bool genders_differ;
  bool foe_badly_poisoned;
};

struct Excuse {
  std::string_view line;      // {0} is the user, {1} its foe and {2} the move; empty where Showdown says nothing
  std::string_view tag = {};  // for the |move| line
};

Excuse excuse_for(const FailedMove& failed);

}  // namespace thickclub
