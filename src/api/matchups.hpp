// Many matches at once, such as every team against every other.
#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "api/simulate.hpp"

namespace thickclub {

// What simulate() gives for match(0) to match(count - 1), with all the threads busy however short the matches are.
// `match` is called from any of them. If it is cancelled, the list is cut short.
std::vector<Tally> simulate_all(std::size_t count, const std::function<Match(std::size_t)>& match,
                                const RunOptions& options = {});

inline constexpr std::size_t kMaxMatchups = 1'000'000;

// Each of some teams against each of some others, row by row. It never changes, so any thread may play any part.
// Bad input throws InputError.
class Matchups {
 public:
  Matchups(std::vector<Team> rows, std::vector<Team> columns, const std::array<PlayerSpec, 2>& players,
           std::optional<std::uint64_t> battles, Format format, std::uint64_t seed);

  std::size_t count() const { return rows_.size() * columns_.size(); }
  std::size_t shards_each() const { return shard_count(match(0)); }
  // Whether it is all over in milliseconds.
  bool is_brief() const;

  std::vector<Tally> run(const RunOptions& options) const;

  // Shards count through the first match, then the second. Gives the number and the tally of each match touched.
  std::vector<std::pair<std::size_t, Tally>> run_shards(std::size_t first, std::size_t end) const;

 private:
  Match match(std::size_t number) const;

  std::vector<Team> rows_, columns_;
  std::array<PlayerSpec, 2> players_;
  std::uint64_t battles_;
  Format format_;
  std::uint64_t seed_;
};

}  // namespace thickclub
