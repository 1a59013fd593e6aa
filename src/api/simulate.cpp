#include "api/simulate.hpp"

#include <fmt/core.h>

#include "dex/input_error.hpp"
#include "search/greedy.hpp"

namespace thickclub {
namespace {

bool both_are(const Match& match, PlayerKind kind) {
  return match.players[0].kind == kind && match.players[1].kind == kind;
}

// A few milliseconds of work, or one battle if that takes longer.
std::uint64_t battles_per_shard(const Match& match) { return either_searches(match.players) ? 1 : 1024; }

Tally play_shard(const Match& match, std::size_t shard, const std::atomic<bool>* cancel) {
  const Teams& teams = match.teams;
  const auto play_all = [&](auto play) {
    const std::uint64_t first = shard * battles_per_shard(match);
    const std::uint64_t end = std::min(match.battles, first + battles_per_shard(match));
    Tally tally;
    for (std::uint64_t number = first; number < end; ++number) {
      FastDice dice(derive_seed(match.seed, number));
      Battle battle = start(teams, dice);
      play(battle, dice);
      if (battle.is_over()) tally.add(battle);
    }
    return tally;
  };
  if (both_are(match, PlayerKind::Random)) {
    return play_all([&](Battle& battle, FastDice& dice) { play_at_random(teams, battle, dice); });
  }
  if (both_are(match, PlayerKind::Greedy)) {
    Greedy greedy(teams);
    return play_all([&](Battle& battle, FastDice& dice) { play_out(teams, battle, greedy, greedy, dice); });
  }
  const auto p1 = make_player(cancelled_by(cancel, match.players[0]), teams);
  const auto p2 = make_player(cancelled_by(cancel, match.players[1]), teams);
  // A battle between searches can take minutes, so Ctrl-C abandons it.
  const auto goes_on = [cancel] { return cancel == nullptr || !*cancel; };
  return play_all([&](Battle& battle, FastDice& dice) {
    p1->new_battle();
    p2->new_battle();
    play_while(goes_on, teams, battle, *p1, *p2, dice);
  });
}

}  // namespace

std::uint64_t default_battles(const std::array<PlayerSpec, 2>& players) {
  return either_searches(players) ? 100 : 10'000;
}

std::size_t shard_count(const Match& match) {
  const std::uint64_t most = std::min<std::uint64_t>(kMaxBattles, std::numeric_limits<std::size_t>::max());
  if (match.battles < 1 || match.battles > most) {
    throw InputError(fmt::format("the number of battles must be from 1 to {}", most));
  }
  return static_cast<std::size_t>((match.battles - 1) / battles_per_shard(match) + 1);
}

Tally run_shard(const Match& match, std::size_t shard) {
  if (const std::size_t count = shard_count(match); shard >= count) {
    throw InputError(fmt::format("there is no shard {}; the match has shards 0 to {}", shard, count - 1));
  }
  return play_shard(match, shard, nullptr);
}

Tally simulate(const Match& match, const RunOptions& options) {
  Tally total;
  run_shards(
      shard_count(match), options, [&](std::size_t shard) { return play_shard(match, shard, options.cancel); },
      [&](const Tally& part) { total += part; });
  return total;
}

}  // namespace thickclub
