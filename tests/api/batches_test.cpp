#include <gtest/gtest.h>

#include "api/environment.hpp"
#include "api/matchups.hpp"
#include "dex/input_error.hpp"
#include "search/sample_teams.hpp"

namespace thickclub {
namespace {

TEST(Environment, ThreadsChangeNothing) {
  const env::BatchOptions options{.rows = 50,
                                  .teams = {env::teams_named("random"), env::teams_named("competitive")},
                                  .opponent = env::player_source(player_named("greedy")),
                                  .guide = env::player_source(player_named("stadium"))};
  env::Batch alone(options, 7), shared(options, 7);
  std::vector<std::int64_t> expected(options.rows), actions(options.rows);
  for (int i = 0; i < 100; ++i) {
    ASSERT_TRUE(env::suggest(alone, expected, {.threads = 1}) && env::step(alone, expected, {.threads = 1}));
    ASSERT_TRUE(env::suggest(shared, actions, {.threads = 3}) && env::step(shared, actions, {.threads = 3}));
    ASSERT_EQ(shared.results().observations, alone.results().observations);
  }
  const std::atomic<bool> cancel = true;
  EXPECT_FALSE(env::step(shared, actions, {.cancel = &cancel}));
}

TEST(Matchups, ThreadsGiveWhatSimulateGivesForFewMatchesOrMany) {
  const auto match = [](std::size_t number) {
    Random random(number);
    const Team team = competitive_team(random);
    return Match{.teams = {team, competitive_team(random)}, .battles = 20, .seed = number};
  };
  for (const std::size_t count : {2, 20}) {
    const std::vector<Tally> tallies = simulate_all(count, match, {.threads = 3});
    ASSERT_EQ(tallies.size(), count);
    for (std::size_t i = 0; i < count; ++i) EXPECT_EQ(tallies[i], simulate(match(i)));
  }
}

TEST(Matchups, ShardsAddUpToTheTableAndAHugeOneIsRefused) {
  Random random(1);
  const std::vector teams{competitive_team(random), competitive_team(random)};
  const Matchups table(teams, teams, players_named("greedy"), 1100, {}, 3);
  std::vector<Tally> sums(table.count());
  for (const auto& [first, end] : {std::pair{0, 3}, {3, 8}}) {
    for (const auto& [number, tally] : table.run_shards(first, end)) sums[number] += tally;
  }
  EXPECT_EQ(sums, table.run({}));
  EXPECT_THROW(table.run_shards(8, 9), InputError);
  const std::vector many(1001, teams[0]);
  EXPECT_THROW(Matchups(many, many, {}, 1, {}, 0), InputError);
}

}  // namespace
}  // namespace thickclub
