// What the fields of a position must agree on. With the range of each field, this is what makes the engine safe.
#pragma once

#include <optional>
#include <string>

#include "battle/teams.hpp"

namespace thickclub::positions {

struct Contradiction {
  std::optional<SideId> side;
  std::string_view key;
  std::string reason;
};

std::optional<Contradiction> find_contradiction(const Teams& teams, const Battle& battle);

}  // namespace thickclub::positions
