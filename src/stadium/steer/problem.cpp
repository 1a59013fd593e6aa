#include "stadium/steer/problem.hpp"

#include <set>

namespace thickclub::stadium {
namespace {

int strength(const Pokemon& pokemon) { return stat_total(pokemon.stats); }

// The search always chooses someone, so the last of six kept members is treated as the only rental.
Team fixed_members(const Team& kept) {
  Team fixed;
  for (std::size_t i = 0; i < std::min<std::size_t>(kept.size(), kPartySize - 1); ++i) fixed.push_back(kept[i]);
  return fixed;
}

std::vector<Pokemon> choices(const SteerQuery& query) {
  if (query.kept.full()) return {query.kept[kPartySize - 1]};
  std::vector<Pokemon> found;
  for (const Pokemon& pokemon : rentals(query.goals.front().trainer->cup->pool)) {
    const bool is_kept = std::ranges::contains(query.kept, pokemon.species, &Pokemon::species);
    if (!is_kept && !std::ranges::contains(query.banned, pokemon.species)) found.push_back(pokemon);
  }
  std::ranges::sort(found, {}, [](const Pokemon& pokemon) { return std::pair(-strength(pokemon), pokemon.species); });
  return found;
}

std::vector<int> strengths(std::span<const Pokemon> pokemon) {
  std::vector<int> all(pokemon.size());
  std::ranges::transform(pokemon, all.begin(), strength);
  return all;
}

}  // namespace

SteerProblem::SteerProblem(const SteerQuery& query)
    : kept_(fixed_members(query.kept)),
      rentals_(choices(query)),
      space_(strengths(rentals_), kPartySize - kept_.size()) {
  for (const Pokemon& member : kept_) kept_strength_ += strength(member);
  for (const Goal& goal : query.goals) {
    if (rates_player(*goal.trainer)) {
      judges_.emplace_back(goal, kept_, rentals_, query.kernel);
    } else {
      fixed_chance_ *= ceiling(goal);
    }
  }
}

int SteerProblem::strength_of(const Run& run, std::size_t last) const {
  int total = kept_strength_ + space_.strengths()[last];
  for (const std::size_t other : run.others) total += space_.strengths()[other];
  return total;
}

SteeringTeam SteerProblem::team(const Run& run, std::size_t last, double chance) const {
  std::set<std::size_t> chosen(std::from_range, run.others);
  chosen.insert(last);
  SteeringTeam found{lineup_of(kept_), chance, strength_of(run, last)};
  for (const std::size_t i : chosen) found.team.push_back(rentals_[i].species);
  return found;
}

// Each fight has a seed of its own, so the chances multiply.
std::span<const double> SteerProblem::Batch::chances(std::span<const Run> runs, std::size_t teams, double leniency,
                                                     double bar) {
  double most = problem_.fixed_chance_;
  std::fill_n(chances_.begin(), teams, most);
  for (const Judge& judge : problem_.judges_) {
    judge.weigh(runs, teams, output_);
    const double denominator = judge.denominator();
    most *= output_.most / denominator + leniency;
    if (most <= bar) return {};
    for (std::size_t i = 0; i < teams; ++i) chances_[i] *= output_.weights[i] / denominator + leniency;
  }
  return std::span(chances_).first(teams);
}

void SteerProblem::Batch::offer_to(Leaderboard& board, std::span<const Run> runs, std::size_t teams) {
  int strongest = 0;
  for (const Run& run : runs) strongest = std::max(strongest, problem_.strength_of(run, run.first));
  const auto found = chances(runs, teams, 0, board.bar(strongest));
  if (found.empty()) return;
  const double* chance = found.data();
  for (const Run& run : runs) {
    double bar = board.bar(problem_.strength_of(run, run.first));
    for (std::size_t last = run.first; last < run.first + run.size; ++last, ++chance) {
      if (*chance <= bar) continue;
      bar = board.bar(problem_.strength_of(run, last));
      if (*chance > bar) board.offer(problem_.team(run, last, *chance));
    }
  }
}

}  // namespace thickclub::stadium
