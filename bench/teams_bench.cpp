// Reading and writing a file of 10,000 different teams in each form.
#include <benchmark/benchmark.h>

#include <random>

#include "formats/teams/json_team.hpp"
#include "formats/teams/read.hpp"
#include "formats/teams/write.hpp"

namespace thickclub {
namespace {

using Writer = std::string (*)(std::span<const Roster>);

constexpr std::size_t kTeams = 10'000;

const std::vector<Roster>& rosters() {
  static const auto all = [] {
    std::mt19937 random(1);
    std::vector<Roster> made(kTeams);
    for (Roster& roster : made) {
      while (roster.pokemon.size() < kPartySize) {
        Pokemon pokemon{.species = static_cast<Species>(1 + random() % kSpeciesCount), .item = Item::Leftovers};
        for (int slot = 0; slot < kMoveSlots; ++slot)
          pokemon.moves[slot] = static_cast<Move>(1 + 62 * slot + random() % 62);
        pokemon.dvs.atk = random() % 16;
        roster.add(with_formula_stats(pokemon));
      }
    }
    return made;
  }();
  return all;
}

std::string to_our_json(std::span<const Roster> teams) { return JsonWriter().value(teams).text(); }

void read_teams(benchmark::State& state, Writer write) {
  const std::string text = write(rosters());
  for ([[maybe_unused]] auto run : state) benchmark::DoNotOptimize(read_rosters(text, "file"));
  state.SetItemsProcessed(state.iterations() * std::ssize(rosters()));
}

void write_teams(benchmark::State& state, Writer write) {
  for ([[maybe_unused]] auto run : state) benchmark::DoNotOptimize(write(rosters()));
  state.SetItemsProcessed(state.iterations() * std::ssize(rosters()));
}

BENCHMARK_CAPTURE(read_teams, export, to_export_text)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(read_teams, packed, to_packed)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(read_teams, showdown_json, to_showdown_json)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(read_teams, our_json, to_our_json)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(write_teams, export, to_export_text)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(write_teams, packed, to_packed)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(write_teams, showdown_json, to_showdown_json)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(write_teams, our_json, to_our_json)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace thickclub
