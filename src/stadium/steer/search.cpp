#include "stadium/steer/search.hpp"

#include "stadium/steer/scout.hpp"

namespace thickclub::stadium {
namespace {

// Up to this many teams, trying them all takes only seconds.
constexpr std::uint64_t kTeamsWithoutScouts = 200'000'000;

// A scout costs about as much as a slice.
constexpr std::size_t kSlicesPerScout = 8;
constexpr std::size_t kMaxScoutsPerBand = 32;

}  // namespace

SteerSearch::SteerSearch(SteerQuery query) : query_(std::move(query)), problem_(query_) {
  const bool needs_scouts = problem_.space().size() > kTeamsWithoutScouts;
  std::size_t shard = 0;
  for (const TeamSpace::Band& band : problem_.space().bands()) {
    if (needs_scouts && !stages_.empty()) shard += std::min(band.slices / kSlicesPerScout + 2, kMaxScoutsPerBand);
    stages_.push_back({band, shard, shard + band.slices});
    shard += band.slices;
  }
}

const SteerSearch::Stage& SteerSearch::stage_of(std::size_t shard) const {
  assert(shard < shard_count());
  return *std::ranges::upper_bound(stages_, shard, {}, &Stage::end);
}

SteerShard SteerSearch::run_shard(std::size_t shard) const {
  const Stage& stage = stage_of(shard);
  Leaderboard board(query_.top);
  std::uint64_t searched = 0;
  if (shard < stage.first_slice) {
    scout(problem_, static_cast<std::uint32_t>(shard), board);
  } else {
    SteerProblem::Batch batch(problem_);
    problem_.space().visit(stage.band, shard - stage.first_slice, [&](std::span<const Run> runs, std::size_t teams) {
      batch.offer_to(board, runs, teams);
      searched += teams;
    });
  }
  return {shard, searched, board.teams()};
}

SteerTally::SteerTally(const SteerSearch& search)
    : search_(search), board_(search.query().top), is_added_(search.shard_count()) {
  for (const Goal& goal : search.query().goals) ceiling_ *= ceiling(goal);
}

bool SteerTally::add(const SteerShard& shard) {
  if (!is_added_[shard.shard]) {
    is_added_[shard.shard] = true;
    teams_searched_ += shard.teams_searched;
    for (const SteeringTeam& team : shard.teams) board_.offer(team);
    while (!is_exhaustive() && is_added_[done_]) ++done_;
  }
  return !is_proven();
}

// Once the list is full of teams at the ceiling, only a team as strong as its last could get on.
bool SteerTally::is_proven() const {
  if (is_exhaustive()) return true;
  if (!board_.full() || is_likelier(ceiling_, board_.teams().back().chance)) return false;
  const int strongest_untried = search_.problem_.kept_strength() + search_.stage_of(done_).band.most;
  return strongest_untried < board_.teams().back().stat_total;
}

SteerResult SteerTally::result() const {
  return {.query = search_.query(),
          .teams = board_.teams(),
          .teams_searched = teams_searched_,
          .teams_in_all = search_.problem_.space().size(),
          .ceiling = ceiling_,
          .exhaustive = is_exhaustive(),
          .proven_best = is_proven()};
}

}  // namespace thickclub::stadium
