#include "api/bench.hpp"

#include <ctime>
#include <vector>

#include "search/random_play.hpp"
#include "search/sample_teams.hpp"

namespace thickclub {
namespace {

constexpr int kBatch = 256;  // long enough for the clock

std::uint64_t signature_of(const Battle& battle) {
  std::uint64_t signature = battle.turn * 8U + index(battle.phase);
  for (const Side& side : battle.sides) {
    for (int position = 0; position < kPartySize; ++position) signature = signature * 1021 + side.member(position).hp;
  }
  return signature;
}

[[gnu::noinline]] void play_batch(std::span<const std::array<Team, 2>> batch, RuleSet rules, FastDice& dice,
                                  BenchResult& result) {
  for (const auto& [p1, p2] : batch) {
    const Teams teams(p1, p2, {.rules = rules});
    Battle battle = start(teams, dice);
    play_at_random(teams, battle, dice);
    result.turns += battle.turn;
    result.signature = scramble(result.signature + signature_of(battle));
  }
}

}  // namespace

BenchResult bench(BenchSet set, RuleSet rules, int battles) {
  const auto make_team = set == BenchSet::Random ? random_team : competitive_team;
  Random random(1);
  FastDice dice(2);
  BenchResult result;
  std::vector<std::array<Team, 2>> batch;
  for (int done = 0; done < battles; done += kBatch) {
    batch.resize(std::min(kBatch, battles - done));
    for (auto& pair : batch) pair = {make_team(random), make_team(random)};
    const std::clock_t before = std::clock();
    play_batch(batch, rules, dice, result);
    result.seconds += static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC;
  }
  return result;
}

}  // namespace thickclub
