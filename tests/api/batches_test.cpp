#include <gtest/gtest.h>

#include "api/environment.hpp"
#include "api/matchups.hpp"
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

}  // namespace
}  // namespace thickclub
