// Writing and reading positions, and working out their damage, over the openings of competitive battles.
#include <benchmark/benchmark.h>

#include "api/damage.hpp"
#include "api/positions.hpp"
#include "matches.hpp"

namespace thickclub {
namespace {

std::vector<Position> openings() {
  std::vector<Position> positions;
  for (const Teams& teams : competitive_matches(100)) {
    positions.push_back(opening_position(teams.team(SideId::P1), teams.team(SideId::P2)));
  }
  return positions;
}

void time_each(benchmark::State& state, const auto& inputs, auto work) {
  for ([[maybe_unused]] auto run : state) {
    for (const auto& input : inputs) benchmark::DoNotOptimize(work(input));
  }
  state.counters["time_a_position"] = {static_cast<double>(state.iterations() * std::ssize(inputs)),
                                       benchmark::Counter::kIsRate | benchmark::Counter::kInvert};
}

void write_positions(benchmark::State& state) { time_each(state, openings(), position_text); }

void read_positions(benchmark::State& state) {
  std::vector<std::string> texts;
  for (const Position& position : openings()) texts.push_back(position_text(position));
  time_each(state, texts, [](const std::string& text) { return read_position(text, "").battle; });
}

void damage_of_all_moves(benchmark::State& state, int uses) {
  time_each(state, openings(),
            [&](const Position& at) { return damage_both_ways(at.teams, at.battle, {.uses = uses}); });
}

BENCHMARK(write_positions)->Unit(benchmark::kMillisecond);
BENCHMARK(read_positions)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(damage_of_all_moves, ranges_only, 0)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(damage_of_all_moves, with_knockouts, kMaxKnockoutUses)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace thickclub
