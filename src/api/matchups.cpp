#include "api/matchups.hpp"

#include <fmt/core.h>

#include "api/checked.hpp"
#include "api/numbers.hpp"
#include "dex/input_error.hpp"

namespace thickclub {

std::vector<Tally> simulate_all(std::size_t count, const std::function<Match(std::size_t)>& match,
                                const RunOptions& options) {
  // The threads share out either the matches, or each match's battles.
  constexpr std::size_t kMatchesWorthAThread = 4;
  const int threads = thread_count(options);
  const bool by_match = count >= kMatchesWorthAThread * threads;
  RunOptions outer = options;
  outer.threads = by_match ? threads : 1;
  RunOptions inner{.threads = by_match ? 1 : threads, .cancel = options.cancel};

  std::vector<Tally> tallies;
  if (!by_match && options.progress) {
    outer.progress = nullptr;
    inner.progress = [&](std::size_t done, std::size_t total) {
      options.progress(tallies.size() * total + done, count * total);
    };
  }
  run_shards(
      count, outer, [&](std::size_t i) { return simulate(match(i), inner); },
      [&](const Tally& tally) { tallies.push_back(tally); });
  return tallies;
}

Matchups::Matchups(std::vector<Team> rows, std::vector<Team> columns, const std::array<PlayerSpec, 2>& players,
                   std::optional<std::uint64_t> battles, Format format, std::uint64_t seed)
    : rows_(std::move(rows)),
      columns_(std::move(columns)),
      players_(players),
      battles_(battles.value_or(default_battles(players))),
      format_(format),
      seed_(seed) {
  if (rows_.empty() || columns_.empty()) throw InputError("a list of teams needs at least one");
  for (const auto* teams : {&rows_, &columns_}) std::ranges::for_each(*teams, check_team);
  if (rows_.size() > kMaxMatchups / columns_.size()) {
    throw InputError(fmt::format("{} teams against {} is over the limit of {} matchups", rows_.size(), columns_.size(),
                                 kMaxMatchups));
  }
}

Match Matchups::match(std::size_t number) const {
  const Team& row = rows_[checked_index(static_cast<std::int64_t>(number), count(), "match") / columns_.size()];
  return {{row, columns_[number % columns_.size()], format_}, players_, battles_, seed_};
}

bool Matchups::is_brief() const { return count() == 1 && shards_each() == 1 && !either_searches(players_); }

std::vector<Tally> Matchups::run(const RunOptions& options) const {
  return simulate_all(count(), [this](std::size_t number) { return match(number); }, options);
}

std::vector<std::pair<std::size_t, Tally>> Matchups::run_shards(std::size_t first, std::size_t end) const {
  const std::size_t each = shards_each();
  std::vector<std::pair<std::size_t, Tally>> tallies;
  while (first < end) {
    const std::size_t number = first / each;
    const Match one = match(number);
    Tally tally;
    for (; first < end && first / each == number; ++first) tally += run_shard(one, first % each);
    tallies.emplace_back(number, tally);
  }
  return tallies;
}

}  // namespace thickclub
