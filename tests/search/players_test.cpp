#include <gtest/gtest.h>

#include <functional>

#include "battle/wild_battles.hpp"
#include "search/estimate.hpp"
#include "search/search.hpp"

namespace thickclub {
namespace {

using enum Move;

Pokemon set(Species species, Moves moves) { return with_formula_stats({.species = species, .moves = moves}); }

Battle opening(const Teams& teams) {
  FastDice dice(0);
  return start(teams, dice);
}

Choice greedy_choice(const Teams& teams, const Battle& battle) {
  Random random(0);
  const Greedy greedy(teams);
  return decide(greedy, teams, battle, SideId::P1, random);
}

Analysis searched(const Teams& teams, const Battle& battle, std::uint64_t iterations) {
  const Evaluator evaluator(teams);
  Search search(evaluator, battle, {iterations}, 0);
  search.finish();
  return search.result();
}

TEST(Proportion, IsWilsonsInterval) {
  EXPECT_NEAR(proportion(81, 263).low, 0.2553, 1e-4);  // Newcombe's worked example
  EXPECT_NEAR(proportion(81, 263).high, 0.3662, 1e-4);
  EXPECT_EQ(proportion(0, 20).low, 0);
  EXPECT_NEAR(proportion(0, 20).high, 0.1611, 1e-4);
  EXPECT_EQ((Tally{.battles = 10, .wins = {3, 5}, .ties = 2}.score(SideId::P1).value), 0.4);
}

TEST(MatrixGame, NeitherSideCanDoBetterThanTheSolution) {
  Random random(1);
  for (int trial = 0; trial < 3000; ++trial) {
    MatrixGame game{.sizes = {1 + random.below(kMostChoices), 1 + random.below(kMostChoices)}};
    const int steps = trial % 2 == 0 ? 2 : 1000;  // few steps make many ties
    for (PerChoice& row : game.payoffs)
      std::ranges::generate(row, [&] { return 1.0 * random.below(steps + 1) / steps; });
    const auto [value, mixes] = game.solve();
    for (const PerChoice& mix : mixes) ASSERT_NEAR(std::ranges::fold_left(mix, 0.0, std::plus{}), 1, 1e-9);
    ASSERT_NEAR(std::ranges::max(game.against(SideId::P1, mixes[1])), value, 1e-9);
    ASSERT_NEAR(std::ranges::max(game.against(SideId::P2, mixes[0])), 1 - value, 1e-9);
  }
}

TEST(EstimateHit, IsNearTheMeanOfWhatTheEngineDeals) {
  for (const Move move : {Thunder, Return, HiddenPower, FurySwipes, DoubleKick, Magnitude, SeismicToss, SuperFang}) {
    const Teams teams({set(Species::Mew, {move})}, {set(Species::Lapras, {Splash})});
    const Battle before = opening(teams);
    OutcomeLister lister;
    double mean = 0;
    for (const auto& [after, probability] : lister.list(teams, before, Choice::Move1, Choice::Move1).outcomes) {
      mean += probability * (before.sides[1].hp - after.sides[1].hp);
    }
    const HitEstimate hit = estimate_hit(teams, before, SideId::P1, move);
    EXPECT_NEAR(hit.damage * hit.chance / mean, 0.97, 0.05) << +index(move);  // critical hits are left out
  }
}

TEST(Greedy, TakesTheMostDamageButNoMoreThanTheFoeHas) {
  const Teams teams({set(Species::Mew, {Growl, HydroPump, WaterGun, Explosion})}, {set(Species::Snorlax, {Splash})});
  Battle battle = opening(teams);
  EXPECT_EQ(greedy_choice(teams, battle), Choice::Move2);
  battle.sides[1].hp = 5;
  EXPECT_EQ(greedy_choice(teams, battle), Choice::Move3);
}

TEST(Greedy, HeedsScreensAndWeather) {
  const Teams teams({set(Species::Mew, {Strength, Surf})}, {set(Species::Mew, {Splash})});
  Battle battle = opening(teams);
  EXPECT_EQ(greedy_choice(teams, battle), Choice::Move2);
  battle.weather = Weather::Sun;
  EXPECT_EQ(greedy_choice(teams, battle), Choice::Move1);
  battle.sides[1].timer(Timer::Reflect) = 3;
  EXPECT_EQ(greedy_choice(teams, battle), Choice::Move2);
}

TEST(Greedy, LeavesAFoeThatItCannotHurtForTheBestMatchup) {
  const Teams teams({set(Species::Jolteon, {Thunder}), set(Species::Arcanine, {Ember}), set(Species::Starmie, {Surf})},
                    {set(Species::Golem, {Earthquake})});
  EXPECT_EQ(greedy_choice(teams, opening(teams)), Choice::Switch3);
}

// Mew falls to either attack unless it picks the matching counter, which then wins: matching pennies.
Teams guessing_game(int bystanders) {
  Team guesser{set(Species::Mew, {Counter, MirrorCoat})};
  Team attacker{set(Species::Mew, {SeismicToss, DragonRage})};
  attacker[0].level = 40;  // so that both attacks deal 40
  for (int i = 0; i < bystanders; ++i) guesser.push_back(set(Species::Magikarp, {Splash}));
  return {guesser, attacker};
}

Battle on_the_brink(const Teams& teams) {
  Battle battle = opening(teams);
  battle.sides[0].hp = 41;
  battle.sides[0].status = Status::Poison;  // which finishes it after either hit
  battle.sides[1].hp = 50;
  return battle;
}

TEST(Search, ProvesThatAGuessNeedsAnEvenMix) {
  const Teams teams = guessing_game(0);
  const Analysis analysis = searched(teams, on_the_brink(teams), 20'000);
  EXPECT_TRUE(analysis.is_exact);
  EXPECT_LT(analysis.iterations, 20'000);
  for (const SideAnalysis& side : analysis.sides) {
    EXPECT_NEAR(side.win_chance.value, 0.5, 1e-6);
    for (const ChoiceAnalysis& option : side.choices) EXPECT_NEAR(option.share, 0.5, 1e-6);
  }
}

TEST(Search, MixesWithoutAProofToo) {
  const Teams teams = guessing_game(4);
  const Analysis analysis = searched(teams, on_the_brink(teams), 20'000);
  EXPECT_FALSE(analysis.is_exact);
  for (const ChoiceAnalysis& option : analysis.side(SideId::P2).choices) EXPECT_NEAR(option.share, 0.5, 0.1);
}

TEST(Search, SumsARunOfMissesExactly) {
  const Teams teams({set(Species::Jolteon, {Thunder})}, {set(Species::Snorlax, {MegaKick})});
  Battle battle = opening(teams);
  for (Side& side : battle.sides) side.hp = 1, side.pp[0] = Pp(40);
  const double first = data(Thunder).accuracy / 256.0;
  const double second = data(MegaKick).accuracy / 256.0;
  const Analysis analysis = searched(teams, battle, 100'000);
  EXPECT_TRUE(analysis.is_exact);
  EXPECT_NEAR(analysis.sides[0].win_chance.value, first / (1 - (1 - first) * (1 - second)), 1e-8);
}

TEST(Search, KnowsTheTurnLimit) {
  const Teams teams({set(Species::Mew, {Splash, SeismicToss})}, {set(Species::Mew, {Splash})});
  Battle battle = opening(teams);
  battle.sides[1].hp = 250;
  battle.turn = kTurnLimit - 2;
  EXPECT_NEAR(searched(teams, battle, 10'000).sides[0].win_chance.value, 1, 1e-8);
  ++battle.turn;
  EXPECT_NEAR(searched(teams, battle, 10'000).sides[0].win_chance.value, 0.5, 1e-8);
}

TEST(SearchPlayer, BeatsGreedy) {
  Tally tally;
  for (std::uint64_t seed = 0; seed < 30; ++seed) {
    FastDice dice(seed);
    const Team team = competitive_team(dice.random());
    const Teams teams(team, team);
    SearchPlayer search(teams, {500});
    Greedy greedy(teams);
    Battle battle = start(teams, dice);
    play_out(teams, battle, search, greedy, dice);
    tally.add(battle);
  }
  EXPECT_GT(tally.score(SideId::P1).low, 0.5);
}

class AnyPosition : public ::testing::TestWithParam<RuleSet> {};
INSTANTIATE_TEST_SUITE_P(Players, AnyPosition, test_kit::kEveryRuleSet);

TEST_P(AnyPosition, GetsLegalChoicesAndSoundChances) {
  test_kit::for_wild_steps(GetParam(), 1000, [](const test_kit::Step& step) {
    Random random(step.before.turn);
    const Analysis analysis = searched(step.teams, step.before, step.before.turn % 8 == 0 ? 2000 : 1);
    EXPECT_NEAR(analysis.sides[0].win_chance.value + analysis.sides[1].win_chance.value, 1, 1e-9);
    const Greedy greedy(step.teams);
    for (const SideId id : kSides) {
      const Choices legal = choices(step.teams, step.before, id);
      EXPECT_TRUE(legal.contains(greedy.best(step.before, id, legal, random)));
      double shares = 0;
      for (const ChoiceAnalysis& option : analysis.side(id).choices) {
        const auto [value, low, high] = option.win_chance;
        EXPECT_TRUE(low >= 0 && low <= value + 1e-12 && value <= high + 1e-12 && high <= 1);
        shares += option.share;
      }
      EXPECT_NEAR(shares, 1, 1e-6);
    }
  });
}

}  // namespace
}  // namespace thickclub
