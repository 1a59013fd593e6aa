// What holds in every battle, under every rule set.
#include <gtest/gtest.h>

#include "battle/wild_battles.hpp"

namespace thickclub {
namespace {

using test_kit::for_wild_steps;
using test_kit::Step;

constexpr int kSteps = 60'000;

class EveryRuleSet : public ::testing::TestWithParam<RuleSet> {};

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
  for_wild_steps(GetParam(), kSteps, [](const Step& step) {
    for (const SideId id : kSides) expect_in_range(step.teams.team(id), step.after.side(id));
  });
}

TEST_P(EveryRuleSet, ACopyPlaysOnIdentically) {
  FastDice dice(1);
  for_wild_steps(GetParam(), kSteps, [&](const Step& step) {
    Battle battle = step.before;
    auto copy = std::bit_cast<Battle>(std::bit_cast<std::array<std::byte, sizeof(Battle)>>(battle));
    FastDice same_dice = dice;
    update(step.teams, battle, step.p1, step.p2, dice);
    update(Teams(step.teams), copy, step.p1, step.p2, same_dice);
    EXPECT_EQ(copy, battle);
  });
}

TEST_P(EveryRuleSet, AnObserverChangesNothing) {
  FastDice dice(1);
  for_wild_steps(GetParam(), kSteps, [&](const Step& step) {
    Battle battle = step.before;
    Battle watched = battle;
    FastDice same_dice = dice;
    DiceRef any(same_dice);
    Observer observer;
    update(step.teams, battle, step.p1, step.p2, dice);
    update(step.teams, watched, step.p1, step.p2, any, observer);
    EXPECT_EQ(watched, battle);
    EXPECT_EQ(same_dice.random(), dice.random());
  });
}

INSTANTIATE_TEST_SUITE_P(Engine, EveryRuleSet, test_kit::kEveryRuleSet);

}  // namespace
}  // namespace thickclub
