#include "search/outcomes.hpp"

#include "battle/mechanics/flow.hpp"  // compiles the engine for these dice, under every rule set

namespace thickclub {

const Listing& OutcomeLister::list(const Teams& teams, const Battle& battle, Choice p1, Choice p2, Grain grain,
                                   std::size_t max_outcomes) {
  Silence silence;
  start_.battle = battle;
  set_.clear();
  listing_.is_complete = dice_.walk(
      {&start_, 1}, grain, [&]() -> Battle& { return set_.next(); },
      [&](Battle& next) { update_with(teams, next, p1, p2, dice_, silence); },
      [&](const Battle& /*next*/, double probability) { return set_.add_next(probability, max_outcomes); });
  listing_.outcomes = set_.all();
  return listing_;
}

}  // namespace thickclub
