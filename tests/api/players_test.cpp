#include <gmock/gmock.h>

#include "api/analyse.hpp"
#include "api/simulate.hpp"
#include "dex/input_error.hpp"
#include "formats/players_json.hpp"
#include "search/sample_teams.hpp"

namespace thickclub {
namespace {

Teams some_teams() {
  Random random(7);
  const Team p1 = competitive_team(random);
  return {p1, competitive_team(random)};
}

TEST(PlayerNames, AreReadAsPeopleTypeThem) {
  EXPECT_EQ(label(player_named(" Greedy ")), "greedy");
  EXPECT_EQ(label(player_named("search")), "search:10000");
  EXPECT_EQ(label(player_named("SEARCH: 1e5")), "search:100000");
  EXPECT_EQ(label(player_named("search:250 ms")), "search:0.25s");
  for (const char* bad : {"", "gredy", "greedy:5", "search:", "search:0", "search:-1", "search:1.5", "search:nan",
                          "search:1e99", "search:5 min", "search:10,000", "a,b,c"}) {
    EXPECT_THROW(players_named(bad), InputError) << bad;
  }
}

TEST(PlayerNames, ARefusalNamesItsCause) {
  for (const auto& [typed, cause] : {std::pair{"search:1e13", "1 to 1000000000000"},
                                     {"search:1e300s", "a year"},
                                     {"search:10,000", "comma"},
                                     {"greedy,search:10,000", "comma"}}) {
    EXPECT_THAT(std::bind_front(players_named, typed), testing::ThrowsMessage<InputError>(testing::HasSubstr(cause)));
  }
}

TEST(Simulate, ShardsAndThreadsAgree) {
  for (const auto& [players, battles] : {std::pair{"random", 2100}, {"greedy", 2100}, {"search:100,greedy", 5}}) {
    const Match match{some_teams(), players_named(players), static_cast<std::uint64_t>(battles), 3};
    Tally sum;
    for (std::size_t shard = shard_count(match); shard-- > 0;) {
      const std::string sent = JsonWriter().value(run_shard(match, shard)).text();
      sum += read_tally(read_json(sent, {"a shard"}));
    }
    EXPECT_EQ(sum.battles, match.battles);
    EXPECT_EQ(simulate(match, {.threads = 3}), sum) << players;
    EXPECT_THROW(run_shard(match, shard_count(match)), InputError);
  }
}

TEST(Analyse, ThreadsDoNotChangeTheResult) {
  const Teams six = some_teams();
  for (const Teams& teams : {six, Teams({six.team(SideId::P1)[0]}, {six.team(SideId::P2)[0]})}) {
    FastDice dice(0);
    const Battle battle = start(teams, dice);
    const Analysis alone = analyse(teams, battle, {20'000}, 5, {.threads = 1});
    EXPECT_EQ(alone.iterations, 20'000);
    EXPECT_EQ(analyse(teams, battle, {20'000}, 5, {.threads = 3}), alone);
  }
}

TEST(SearchPlayer, ChoosesTheSameOnAnyThreadsAndTellsItsProgress) {
  const Teams teams = some_teams();
  std::size_t last_told = 0;
  const auto tell = [&](std::size_t done, std::size_t total) { last_told = 100 * done / total; };
  const auto alone = make_player(player_named("search"), teams);
  const auto shared = make_player(player_named("search"), teams, RunOptions{.threads = 3, .progress = tell});
  FastDice dice(0);
  for (Battle battle = start(teams, dice); battle.turn < 6;) {
    Random same = dice.random();
    const Choice p1 = decide(*alone, teams, battle, SideId::P1, dice.random());
    EXPECT_EQ(decide(*shared, teams, battle, SideId::P1, same), p1);
    update(teams, battle, p1, choices(teams, battle, SideId::P2)[0], dice);
  }
  EXPECT_EQ(last_told, 100);
}

TEST(Analyse, GivesWhatItHasWhenCancelled) {
  const Teams teams = some_teams();
  FastDice dice(0);
  Battle battle = start(teams, dice);
  const std::atomic<bool> cancel = true;
  EXPECT_GT(analyse(teams, battle, {kMaxIterations}, 0, {.cancel = &cancel}).iterations, 0);
  EXPECT_GT(analyse(teams, battle, Budget::of_seconds(0.001)).iterations, 0);
  battle.phase = Phase::Tie;
  EXPECT_THROW(analyse(teams, battle), InputError);
}

}  // namespace
}  // namespace thickclub
