// The cost of each player, on competitive teams.
#include <benchmark/benchmark.h>

#include "search/sample_teams.hpp"
#include "search/search.hpp"

namespace thickclub {
namespace {

constexpr int kMatchups = 32;

Teams teams_of(std::uint64_t seed) {
  Random random(derive_seed(1, seed));
  const Team p1 = competitive_team(random);
  return {p1, competitive_team(random)};
}

// Items are turns.
void turns_between(benchmark::State& state, auto make_player) {
  constexpr int kBattlesEach = 100;
  FastDice dice(1);
  std::int64_t turns = 0;
  for (std::uint64_t seed = 0; state.KeepRunning(); ++seed) {
    const Teams teams = teams_of(seed);
    auto player = make_player(teams);
    for (int i = 0; i < kBattlesEach; ++i) {
      Battle battle = start(teams, dice);
      play_out(teams, battle, player, player, dice);
      turns += battle.turn;
    }
  }
  state.SetItemsProcessed(turns);
}
BENCHMARK_CAPTURE(turns_between, random, [](const Teams&) { return RandomPlayer(); });
BENCHMARK_CAPTURE(turns_between, greedy, [](const Teams& teams) { return Greedy(teams); });

// Items are iterations. Each search is of a different matchup, after up to 30 steps of random play.
void search_iterations(benchmark::State& state) {
  std::int64_t iterations = 0;
  for (int seed = 0; state.KeepRunning(); ++seed) {
    const Teams teams = teams_of(seed);
    FastDice dice(seed);
    Battle battle = start(teams, dice);
    RandomPlayer player;
    play_while([steps = seed % 4 * 10]() mutable { return steps-- > 0; }, teams, battle, player, player, dice);
    if (battle.is_over()) continue;
    const Evaluator evaluator(teams);
    Search search(evaluator, battle, {.iterations = static_cast<std::uint64_t>(state.range())}, seed);
    search.finish();
    iterations += static_cast<std::int64_t>(search.result().iterations);
  }
  state.SetItemsProcessed(iterations);
}
BENCHMARK(search_iterations)
    ->Arg(10'000)
    ->Arg(100'000)
    ->Arg(1'000'000)
    ->Iterations(kMatchups)
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace thickclub
