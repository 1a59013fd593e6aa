// Whole random battles with assertions on. THICKCLUB_SOAK_TURNS sets how many turns each rule set plays.
#include <gtest/gtest.h>

#include <cstdlib>

#include "battle/wild_battles.hpp"
#include "formats/positions/position.hpp"
#include "formats/positions/possible.hpp"

namespace thickclub {
namespace {

std::uint64_t turns_to_play() {
  const char* wanted = std::getenv("THICKCLUB_SOAK_TURNS");
  return wanted == nullptr ? 200'000 : std::stoull(wanted);
}

Teams draw_teams(RuleSet rules, Random& random) {
  const auto coin = [&] { return random.below(2) == 0; };
  const Format format{rules, {.sleep = coin(), .freeze = coin(), .no_fixed_damage = coin()}};
  const Team pool = random_team(random);
  const auto draw = [&] {
    return coin() ? test_kit::wild_team(random, pool) : coin() ? random_team(random) : competitive_team(random);
  };
  const Team p1 = draw();
  return {p1, draw(), format};
}

class Soak : public ::testing::TestWithParam<RuleSet> {};

TEST_P(Soak, EveryPositionIsOneThatTheReaderAccepts) {
  const std::uint64_t wanted = turns_to_play();
  for (std::uint64_t seed = 0, turns = 0; turns < wanted; ++seed) {
    FastDice dice(seed);
    const Teams teams = draw_teams(GetParam(), dice.random());
    Battle battle = start(teams, dice);
    while (!battle.is_over()) {
      const auto [p1, p2] = both_choices(teams, battle);
      ASSERT_TRUE(p1 == choices(teams, battle, SideId::P1) && p2 == choices(teams, battle, SideId::P2)) << seed;
      const Choice first = random_choice(p1, dice.random());
      update(teams, battle, first, random_choice(p2, dice.random()), dice);
      if (const auto fault = positions::find_contradiction(teams, battle)) {
        FAIL() << "seed " << seed << ", " << fault->key << ": " << fault->reason << "\n"
               << position_text({teams, battle});
      }
    }
    turns += battle.turn;
  }
}

INSTANTIATE_TEST_SUITE_P(Engine, Soak, test_kit::kEveryRuleSet);

}  // namespace
}  // namespace thickclub
