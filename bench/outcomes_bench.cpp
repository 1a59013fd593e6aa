// Listing the outcomes of turns from competitive battles, played by random choices.
#include <benchmark/benchmark.h>

#include <ctime>
#include <deque>

#include "search/outcomes.hpp"
#include "search/random_play.hpp"
#include "search/sample_teams.hpp"

namespace thickclub {
namespace {

struct SampleTurn {
  const Teams* teams;
  Battle battle;
  Choice p1, p2;
};

enum class Picks : std::uint8_t { Any, MovesOnly };

Choice pick(Choices legal, Picks picks, Random& random) {
  const Choices moves = Choices::from_bits(legal.bits() & ~Choices::of(0, 63).bits());
  return random_choice(picks == Picks::MovesOnly && !moves.empty() ? moves : legal, random);
}

// One whole turn in eight, so that they come from many battles. Replacements, which roll no dice, are left out.
std::vector<SampleTurn> sample_turns(Picks picks, std::size_t count) {
  static std::deque<Teams> all_teams;
  FastDice dice(1);
  Random& random = dice.random();
  std::vector<SampleTurn> turns;
  while (turns.size() < count) {
    const Team p1_team = competitive_team(random);
    const Teams& teams = all_teams.emplace_back(p1_team, competitive_team(random));
    for (Battle battle = start(teams, dice); !battle.is_over() && turns.size() < count;) {
      const Choice p1 = pick(choices(teams, battle, SideId::P1), picks, random);
      const Choice p2 = pick(choices(teams, battle, SideId::P2), picks, random);
      if (battle.phase == Phase::Choosing && random.below(8) == 0) turns.push_back({&teams, battle, p1, p2});
      update(teams, battle, p1, p2, dice);
    }
  }
  return turns;
}

double cpu_nanoseconds() {
  timespec now{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return 1e9 * static_cast<double>(now.tv_sec) + static_cast<double>(now.tv_nsec);
}

// Calls a second, over 2,000 different turns in a row. Repeating each takes the misses of caches and branches out.
void throughput(benchmark::State& state, Grain grain, Picks picks, int repeats) {
  const std::vector<SampleTurn> turns = sample_turns(picks, 2000);
  OutcomeLister lister;
  double outcomes = 0;
  for ([[maybe_unused]] auto run : state) {
    for (const auto& [teams, battle, p1, p2] : turns) {
      for (int i = 0; i < repeats; ++i) {
        outcomes += static_cast<double>(lister.list(*teams, battle, p1, p2, grain).outcomes.size());
      }
    }
  }
  const auto calls = static_cast<double>(state.iterations() * std::ssize(turns) * repeats);
  state.counters["calls"] = {calls, benchmark::Counter::kIsRate};
  state.counters["outcomes_a_call"] = outcomes / calls;
  state.counters["time_an_outcome"] = {outcomes, benchmark::Counter::kIsRate | benchmark::Counter::kInvert};
}

// The time of each turn, over its distinct outcomes. A small listing is repeated, to be long enough for the clock.
void exact_by_position(benchmark::State& state, Picks picks) {
  constexpr std::size_t kOutcomesTimed = 1000;
  const std::vector<SampleTurn> turns = sample_turns(picks, 2000);
  OutcomeLister lister;
  std::vector<double> costs;
  for ([[maybe_unused]] auto run : state) {
    for (const auto& [teams, battle, p1, p2] : turns) {
      const double before = cpu_nanoseconds();
      std::size_t outcomes = 0;
      while (outcomes < kOutcomesTimed) outcomes += lister.list(*teams, battle, p1, p2).outcomes.size();
      costs.push_back((cpu_nanoseconds() - before) / static_cast<double>(outcomes));
    }
  }
  std::ranges::sort(costs);
  state.counters["median_ns_an_outcome"] = costs[costs.size() / 2];
  state.counters["p90_ns_an_outcome"] = costs[costs.size() * 9 / 10];
}

BENCHMARK_CAPTURE(exact_by_position, any_choices, Picks::Any)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(exact_by_position, moves_only, Picks::MovesOnly)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(throughput, exact_any_choices, Grain::Exact, Picks::Any, 1)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(throughput, exact_moves_only, Grain::Exact, Picks::MovesOnly, 1)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(throughput, coarse_any_choices, Grain::Coarse, Picks::Any, 1)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(throughput, coarse_moves_only, Grain::Coarse, Picks::MovesOnly, 1)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(throughput, coarse_any_choices_repeated, Grain::Coarse, Picks::Any, 20)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(throughput, coarse_moves_only_repeated, Grain::Coarse, Picks::MovesOnly, 20)
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace thickclub
