#pragma once

#include <vector>

#include "stadium/lineup.hpp"

namespace thickclub::stadium {

// Chances that are products of the same factors can differ in the last bit, and still count as equal.
inline constexpr double kChanceTolerance = 1e-12;
constexpr bool is_likelier(double a, double b) { return a > b * (1 + kChanceTolerance); }

struct SteeringTeam {
  Lineup team;    // the kept members, and then the others from the strongest down
  double chance;  // that every goal is met
  int stat_total;

  bool operator==(const SteeringTeam&) const = default;
};

// A total order, so that what a search finds does not depend on the order in which it looks.
constexpr bool is_better(const SteeringTeam& a, const SteeringTeam& b) {
  if (is_likelier(a.chance, b.chance)) return true;
  if (is_likelier(b.chance, a.chance)) return false;
  if (a.stat_total != b.stat_total) return a.stat_total > b.stat_total;
  return std::ranges::lexicographical_compare(a.team, b.team);
}

// The best few teams so far that have any chance at all.
class Leaderboard {
 public:
  explicit Leaderboard(std::size_t capacity) : capacity_(capacity) {}

  const std::vector<SteeringTeam>& teams() const { return teams_; }
  bool full() const { return teams_.size() == capacity_; }

  // A team with this stat total needs a greater chance than this to get on.
  double bar(int stat_total) const {
    if (!full()) return 0;
    const SteeringTeam& last = teams_.back();
    return last.chance * (stat_total < last.stat_total ? 1 + kChanceTolerance : 1 - kChanceTolerance);
  }

  void offer(const SteeringTeam& team) {
    const auto place = std::ranges::lower_bound(teams_, team, is_better);
    if (place != teams_.end() && place->team == team.team) return;
    teams_.insert(place, team);
    if (teams_.size() > capacity_) teams_.pop_back();
  }

 private:
  std::size_t capacity_;
  std::vector<SteeringTeam> teams_;
};

}  // namespace thickclub::stadium
