// The battles behind advise and plan, and the two commands' own work, on one thread.
#include <benchmark/benchmark.h>

#include "api/planning.hpp"

namespace thickclub::stadium {
namespace {

void advise(benchmark::State& state, Opponent opponent) {
  const Trainer& trainer = trainer_named("poke-cup-master-r1/pedro");
  const std::vector<std::string> six{"Starmie,Jolteon,Kadabra,Haunter,Nidoking,Quagsire"};
  const KnownTeam player = player_team(trainer, six);
  std::uint64_t battles = 0;
  for ([[maybe_unused]] const auto _ : state) {
    AdviceJob job = advice_job(trainer, fixed_opponent(trainer, player), player, {opponent});
    run_job(job, {.threads = 1});
    battles += job.result().options.battles;
  }
  state.SetItemsProcessed(static_cast<std::int64_t>(battles));
}
BENCHMARK_CAPTURE(advise, stadium, Opponent::Stadium)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(advise, greedy, Opponent::Greedy)->Unit(benchmark::kMillisecond);

void plan(benchmark::State& state) {
  std::uint64_t battles = 0;
  for ([[maybe_unused]] const auto _ : state) {
    PlanJob job = plan_job({.cups = {"poke-cup-master-r1"}, .battles = 500'000});
    run_job(job, {.threads = 1});
    battles += job.result().battles;
  }
  state.SetItemsProcessed(static_cast<std::int64_t>(battles));
}
BENCHMARK(plan)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace thickclub::stadium
