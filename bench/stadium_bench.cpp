// Team selection: predictions on distinct teams, and the steering search on one core.
#include <benchmark/benchmark.h>

#include <ctime>
#include <random>

#include "api/stadium.hpp"
#include "api/steer.hpp"

namespace thickclub::stadium {
namespace {

constexpr std::string_view kChen = "poke-cup-great-r1/chen";

Team random_rentals(Pool pool, std::mt19937& random) {
  Team team;
  while (!team.full()) {
    const Pokemon& pokemon = rentals(pool)[random() % rentals(pool).size()];
    if (!std::ranges::contains(team, pokemon.species, &Pokemon::species)) team.push_back(pokemon);
  }
  return team;
}

std::vector<const Trainer*> rental_opponents(bool who_rate_the_player) {
  std::vector<const Trainer*> found;
  for (const Trainer& trainer : trainers()) {
    const bool has_six = trainer.cup->pool != Pool::None && trainer.team.full();
    if (has_six && rates_player(trainer) == who_rate_the_player) found.push_back(&trainer);
  }
  return found;
}

// Every prediction is of a new team, against the next trainer, and shares nothing with the one before.
void predictions(benchmark::State& state, bool who_rate_the_player) {
  const auto opponents = rental_opponents(who_rate_the_player);
  std::mt19937 random;
  std::size_t turn = 0;
  for (auto _ : state) {
    const Trainer& trainer = *opponents[turn++ % opponents.size()];
    benchmark::DoNotOptimize(predict(trainer, random_rentals(trainer.cup->pool, random)));
  }
  state.SetItemsProcessed(state.iterations());
}
BENCHMARK_CAPTURE(predictions, rated, true)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(predictions, random_fitness, false)->Unit(benchmark::kMillisecond);

void challenge_teams(benchmark::State& state) {
  const Challenger owner = challenger_named("challenge-cup-master-r2");
  std::uint32_t seed = 0;
  for (auto _ : state) benchmark::DoNotOptimize(generate_team(owner, ++seed));
}
BENCHMARK(challenge_teams)->Unit(benchmark::kMicrosecond);

// Two random rentals are kept, and the trainer is to bring one Pokémon or to leave it out.
SteerSearch two_kept(const Trainer& trainer, Kernel kernel, std::mt19937& random) {
  Goal goal{&trainer};
  do {
    goal = {&trainer};
    (random() % 2 == 0 ? goal.want : goal.avoid) = 1U << random() % kPartySize;
  } while (ceiling(goal) == 0);
  const Team six = random_rentals(trainer.cup->pool, random);
  return SteerSearch({.goals = {goal}, .kept = {six[0], six[1]}, .kernel = kernel});
}

// Teams a second of processor time, over shards that are `stride` apart.
double search_rate(const SteerSearch& search, std::size_t stride) {
  const std::clock_t start = std::clock();
  std::uint64_t teams = 0;
  for (std::size_t shard = 0; shard < search.shard_count(); shard += stride) {
    teams += search.run_shard(search.shard_count() - 1 - shard).teams_searched;
  }
  return static_cast<double>(teams) * CLOCKS_PER_SEC / static_cast<double>(std::clock() - start);
}

void steer_chen(benchmark::State& state, Kernel kernel) {
  std::mt19937 random;
  for (auto _ : state) state.counters["teams/s"] = search_rate(two_kept(trainer_named(kChen), kernel, random), 1);
}

void steer_everyone(benchmark::State& state, Kernel kernel) {
  std::mt19937 random;
  std::vector<std::pair<double, std::string_view>> rates;
  for (auto _ : state) {
    for (const Trainer* trainer : rental_opponents(true)) {
      rates.emplace_back(search_rate(two_kept(*trainer, kernel, random), 30), trainer->id);
    }
  }
  std::ranges::sort(rates);
  state.counters["slowest teams/s"] = rates.front().first;
  state.counters["median teams/s"] = rates[rates.size() / 2].first;
  state.SetLabel(std::string(rates.front().second));
}

[[maybe_unused]] const bool kRegistered = [] {
  for (const Kernel& kernel : kernels()) {
    if (kernel.name == "baseline") continue;
    const auto add = [&](std::string name, auto run) {
      benchmark::RegisterBenchmark(name.append(kernel.name).c_str(), run, kernel)
          ->Iterations(1)
          ->Unit(benchmark::kSecond);
    };
    add("steer_chen/", steer_chen);
    add("steer_everyone/", steer_everyone);
  }
  return true;
}();

}  // namespace
}  // namespace thickclub::stadium
