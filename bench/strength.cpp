// A match between two players. Each pair of teams is played twice, with the players on swapped sides.
// Usage: strength PLAYER,PLAYER GAMES PARTY_SIZE [TEAM_FILE...]. Without files, teams come from competitive_team().
#include <fmt/core.h>

#include <cstdio>
#include <ctime>
#include <fstream>
#include <sstream>

#include "api/simulate.hpp"
#include "dex/input_error.hpp"
#include "formats/teams/read.hpp"
#include "formats/text.hpp"
#include "search/sample_teams.hpp"

namespace thickclub {
namespace {

constexpr Format kFormat{.clauses = {.sleep = true, .freeze = true}};
constexpr int kGamesPerReport = 50;

Team load(const char* path) {
  const std::ifstream file(path, std::ios::binary);
  if (!file) throw InputError(fmt::format("cannot read {}", path));
  std::ostringstream bytes;
  bytes << file.rdbuf();
  return read_team(bytes.str(), path).team();
}

// One of the pool's teams, cut at random to `size`.
Team draw_team(const std::vector<Team>& pool, int size, Random& random) {
  const Team whole = pool.empty() ? competitive_team(random) : pool[random.below(static_cast<int>(pool.size()))];
  Team team;
  auto left = static_cast<int>(whole.size());
  for (const Pokemon& pokemon : whole) {
    if (random.below(left--) < size - std::ssize(team)) team.push_back(pokemon);
  }
  return team;
}

void run(std::span<char*> words) {
  if (words.size() < 3) throw InputError("usage: strength PLAYER,PLAYER GAMES PARTY_SIZE [TEAM_FILE...]");
  const auto [first, second] = players_named(words[0]);
  const int games = read_number(words[1], "the number of games", 2, 1'000'000'000);
  const int size = read_number(words[2], "the party size", 1, kPartySize);
  std::vector<Team> pool;
  std::ranges::transform(words.subspan(3), std::back_inserter(pool), load);

  Tally total;
  for (int played = 2; played <= games; played += 2) {
    Random random(played);
    const Team p1 = draw_team(pool, size, random);
    const Teams teams(p1, draw_team(pool, size, random), kFormat);
    total += simulate({teams, {first, second}, 1, random.next32()});
    Tally swapped = simulate({teams, {second, first}, 1, random.next32()});
    std::swap(swapped.wins[0], swapped.wins[1]);
    total += swapped;
    if (played % kGamesPerReport != 0 && played + 2 <= games) continue;
    const auto [score, low, high] = total.score(SideId::P1);
    fmt::print("{} games: +{} -{} ={}, score {} ({} to {}), {} turns a game, {} s of CPU\n", played, total.wins[0],
               total.wins[1], total.ties, percent(score, 1), percent(low, 1), percent(high, 1),
               total.turns / total.battles, std::clock() / CLOCKS_PER_SEC);
    std::fflush(stdout);
  }
}

}  // namespace
}  // namespace thickclub

int main(int argc, char** argv) try { thickclub::run({argv + 1, argv + argc}); } catch (const std::exception& error) {
  std::fprintf(stderr, "strength: %s\n", error.what());
  return 1;
}
