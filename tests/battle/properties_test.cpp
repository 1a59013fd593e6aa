// What holds in every battle, under every rule set.
#include <gtest/gtest.h>

#include "battle/wild_battles.hpp"

namespace thickclub {
namespace {

using testing::wild_team;

class EveryRuleSet : public ::testing::TestWithParam<RuleSet> {
 protected:
  // Calls `step` with each position, two legal choices and the dice, and expects it to play them.
  static void for_each_step(auto step) {
    for (std::uint64_t seed = 0; seed < 1500 && !HasFailure(); ++seed) {
      SCOPED_TRACE(seed);
      Random random(seed);
      const Team pool = random_team(random);
      const Team p1_team = wild_team(random, pool);
      const Teams teams(p1_team, wild_team(random, pool), {.rules = GetParam()});
      FastDice dice(seed);
      for (Battle battle = start(teams, dice); !battle.is_over() && !HasFailure();) {
        const Choices p1 = choices(teams, battle, SideId::P1);
        const Choices p2 = choices(teams, battle, SideId::P2);
        ASSERT_FALSE(p1.empty() || p2.empty());
        const Choice first = random_choice(p1, random);
        step(teams, battle, first, random_choice(p2, random), dice);
      }
    }
  }
};

void expect_in_range(const Team& team, const Side& side) {
  for (int position = 0; position < static_cast<int>(team.size()); ++position) {
    const Member member = side.member(position);
    const Pokemon& pokemon = team[position];
    ASSERT_LE(member.hp, pokemon.stats.hp);
    ASSERT_EQ((side.bench >> position & 1) != 0, member.hp > 0 && position != side.active);
    for (int slot = 0; slot < kMoveSlots; ++slot) {
      ASSERT_LE(member.pp[slot].left(), max_pp(pokemon.moves[slot], pokemon.pp_ups[slot]));
    }
  }
  for (const int stat : side.stats) ASSERT_TRUE(stat >= 1 && stat <= kMaxStat);
  for (const int stage : side.stages) ASSERT_LE(std::abs(stage), 6);
}

TEST_P(EveryRuleSet, HpPpAndStatsStayInRange) {
  for_each_step([](const Teams& teams, Battle& battle, Choice p1, Choice p2, FastDice& dice) {
    update(teams, battle, p1, p2, dice);
    for (const SideId id : kSides) expect_in_range(teams.team(id), battle.side(id));
    EXPECT_LE(battle.turn, kTurnLimit);
  });
}

TEST_P(EveryRuleSet, ACopyPlaysOnIdentically) {
  for_each_step([](const Teams& teams, Battle& battle, Choice p1, Choice p2, FastDice& dice) {
    auto copy = std::bit_cast<Battle>(std::bit_cast<std::array<std::byte, sizeof(Battle)>>(battle));
    FastDice same_dice = dice;
    update(teams, battle, p1, p2, dice);
    update(Teams(teams), copy, p1, p2, same_dice);
    EXPECT_EQ(copy, battle);
  });
}

TEST_P(EveryRuleSet, AnObserverChangesNothing) {
  for_each_step([](const Teams& teams, Battle& battle, Choice p1, Choice p2, FastDice& dice) {
    Battle watched = battle;
    FastDice same_dice = dice;
    DiceRef any(same_dice);
    Observer observer;
    update(teams, battle, p1, p2, dice);
    update(teams, watched, p1, p2, any, observer);
    EXPECT_EQ(watched, battle);
    EXPECT_EQ(same_dice.random(), dice.random());
  });
}

INSTANTIATE_TEST_SUITE_P(Engine, EveryRuleSet,
                         ::testing::Values(RuleSet::Crystal, RuleSet::Stadium2, RuleSet::Showdown));

}  // namespace
}  // namespace thickclub
