// The values that people type when they describe a position. Each call throws InputError.
#pragma once

#include <string_view>

#include "battle/conditions.hpp"
#include "dex/stats.hpp"

namespace thickclub {

struct TypedStatus {
  Status status = Status::None;
  bool is_toxic = false;
};
// "par", "paralysis", "tox", "slp2", "none". Sleep with no counter is as after Rest.
TypedStatus status_named(std::string_view typed);

// "120", "37.5%" or "120/353". A share is rounded to the nearest HP, but not down to none.
int hp_named(std::string_view typed, int max_hp);

Weather weather_named(std::string_view typed);
Volatile volatile_named(std::string_view typed);
Stat stage_named(std::string_view typed);  // "atk", "Attack", "accuracy"

}  // namespace thickclub
