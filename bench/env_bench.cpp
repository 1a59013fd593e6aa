// Steps of the batched environment, with observations, masks and the drawing of random legal actions.
#include <benchmark/benchmark.h>

#include "api/environment.hpp"

namespace thickclub::env {
namespace {

constexpr int kWarmUpSteps = 200;  // so that the battles are at every stage

void steps(benchmark::State& state, std::string_view teams, std::string_view opponent) {
  const bool self_play = opponent.empty();
  const auto battles = static_cast<std::size_t>(state.range(0));
  Batch batch({.rows = self_play ? 2 * battles : battles,
               .teams = {teams_named(teams), teams_named(teams)},
               .self_play = self_play,
               .opponent = self_play ? PlayerSource() : player_source(player_named(opponent))});
  std::vector<std::int64_t> actions(batch.options().rows);
  const auto step_once = [&] {
    batch.suggest(actions, 0, battles);
    batch.step(actions);
  };
  for (int i = 0; i < kWarmUpSteps; ++i) step_once();
  while (state.KeepRunning()) step_once();
  state.SetItemsProcessed(state.iterations() * state.range(0));
}

BENCHMARK_CAPTURE(steps, competitive, "competitive", "random")->Arg(1)->Arg(256)->Arg(1024)->Arg(4096)->Arg(16384);
BENCHMARK_CAPTURE(steps, random_teams, "random", "random")->Arg(1024);
BENCHMARK_CAPTURE(steps, greedy, "competitive", "greedy")->Arg(1024);
BENCHMARK_CAPTURE(steps, self_play, "competitive", "")->Arg(1024);

}  // namespace
}  // namespace thickclub::env
