// The search for rental teams that steer trainers' choices: a fixed list of shards, and their merge.
#pragma once

#include "stadium/steer/problem.hpp"

namespace thickclub::stadium {

// What one shard found. It is small and plain, so that it can come from another process.
struct SteerShard {
  std::size_t shard;
  std::uint64_t teams_searched;
  std::vector<SteeringTeam> teams;

  bool operator==(const SteerShard&) const = default;
};

class SteerSearch {
 public:
  explicit SteerSearch(SteerQuery query);

  const SteerQuery& query() const { return query_; }
  std::size_t shard_count() const { return stages_.back().end; }

  // Safe to call from several threads. The result depends only on the query and the number.
  SteerShard run_shard(std::size_t shard) const;

 private:
  friend class SteerTally;

  // One band of teams: its slices, and the scouts that go before them.
  struct Stage {
    TeamSpace::Band band;
    std::size_t first_slice;  // as a shard's number
    std::size_t end;
  };

  const Stage& stage_of(std::size_t shard) const;

  SteerQuery query_;
  SteerProblem problem_;
  std::vector<Stage> stages_;
};

struct SteerResult {
  SteerQuery query;
  std::vector<SteeringTeam> teams;  // best first
  std::uint64_t teams_searched;     // each counted once; what the scouts try comes on top
  std::uint64_t teams_in_all;
  double ceiling;    // no team's chance is greater
  bool exhaustive;   // every team was tried
  bool proven_best;  // no team that was left untried can belong in the list

  bool is_impossible() const { return exhaustive && teams.empty(); }
  bool reaches_ceiling() const { return !teams.empty() && !is_likelier(ceiling, teams.front().chance); }
};

// The merge. Any order of shards gives true results; their own order gives the same result every time.
class SteerTally {
 public:
  explicit SteerTally(const SteerSearch& search);

  // Returns whether more shards could still change the list. A shard that was added before is ignored.
  bool add(const SteerShard& shard);

  SteerResult result() const;

 private:
  bool is_exhaustive() const { return done_ == search_.shard_count(); }
  bool is_proven() const;

  const SteerSearch& search_;
  double ceiling_ = 1;
  Leaderboard board_;
  std::uint64_t teams_searched_ = 0;
  std::vector<bool> is_added_;
  std::size_t done_ = 0;  // every shard before this one is added
};

}  // namespace thickclub::stadium
