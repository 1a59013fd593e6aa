// Random battles between odd teams, for tests of what must hold in any position.
#pragma once

#include <gtest/gtest.h>

#include "search/random_play.hpp"
#include "search/sample_teams.hpp"

namespace thickclub::test_kit {

inline const auto kEveryRuleSet = ::testing::Values(RuleSet::Crystal, RuleSet::Stadium2, RuleSet::Showdown);

// Any size and any levels. Half the teams draw on a few moves, so that those meet each other.
inline Team wild_team(Random& random, const Team& pool, int top_level = kMaxLevel) {
  Team team;
  const int size = 1 + random.below(kPartySize);
  const bool pooled = random.below(2) == 0;
  for (Pokemon pokemon : random_team(random)) {
    if (static_cast<int>(team.size()) == size) break;
    pokemon.level = 1 + random.below(top_level);
    if (pooled) pokemon.moves = pool[random.below(2)].moves;
    team.push_back(with_formula_stats(pokemon));
  }
  return team;
}

struct Step {
  const Teams& teams;
  const Battle& before;
  Choice p1, p2;
  const Battle& after;
};

// Calls `visit` with the first `count` steps of a fixed series of battles, or until the test fails.
void for_wild_steps(RuleSet rules, int count, auto visit, int top_level = kMaxLevel) {
  constexpr int kLastTurn = 60;  // two Pokémon that cannot hurt each other would use up the steps
  for (std::uint64_t seed = 0; count > 0 && !::testing::Test::HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const Team pool = random_team(random);
    const Team p1_team = wild_team(random, pool, top_level);
    const Teams teams(p1_team, wild_team(random, pool, top_level), {rules, {.sleep = seed % 3 == 0}});
    FastDice dice(seed);
    for (Battle battle = start(teams, dice); !battle.is_over() && battle.turn <= kLastTurn && count > 0; --count) {
      const Battle before = battle;
      const Choice p1 = random_choice(choices(teams, battle, SideId::P1), random);
      const Choice p2 = random_choice(choices(teams, battle, SideId::P2), random);
      update(teams, battle, p1, p2, dice);
      visit(Step{teams, before, p1, p2, battle});
      if (::testing::Test::HasFailure()) return;
    }
  }
}

}  // namespace thickclub::test_kit
