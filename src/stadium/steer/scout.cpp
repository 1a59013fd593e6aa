#include "stadium/steer/scout.hpp"

#include <numeric>
#include <random>

namespace thickclub::stadium {
namespace {

constexpr int kClimbs = 200;
constexpr double kLeniency = 1.0 / 128;

// Positions among the problem's rentals.
using Choice = FixedVector<std::uint8_t, kPartySize>;

// Totals are nearly sums over the members, so the best few by any weighting of the totals are the team that pushes
// the trainer hardest in that direction.
Choice extreme_team(const SteerProblem& problem, std::mt19937& random) {
  const std::size_t count = problem.space().strengths().size();
  std::vector<std::int64_t> push(count);
  for (const Judge& judge : problem.judges()) {
    Totals direction;
    for (auto& weight : direction) weight = static_cast<std::int32_t>(random() % 256);
    // Only differences between totals matter to the ranking, but their common level decides the overflows.
    const std::int32_t centre =
        std::reduce(direction.begin(), direction.end()) / kPartySize + static_cast<std::int32_t>(random() % 65) - 32;
    for (std::size_t i = 0; i < count; ++i) {
      for (std::size_t slot = 0; slot < kPartySize; ++slot) {
        push[i] += std::int64_t{direction[slot] - centre} * judge.tables().by_rental[i][slot];
      }
    }
  }
  Choice choice;
  while (choice.size() < problem.space().chosen()) {
    const auto best = std::ranges::max_element(push);
    choice.push_back(static_cast<std::uint8_t>(best - push.begin()));
    *best = std::numeric_limits<std::int64_t>::min();
  }
  return choice;
}

// Every team with another rental, or the same one, in this member's place.
std::vector<Run> swaps(const Choice& choice, std::size_t member, std::size_t rentals) {
  Run run{};
  for (std::size_t i = 0; i < choice.size(); ++i) {
    if (i != member) run.others.push_back(choice[i]);
  }
  std::vector<std::size_t> ends(std::from_range, run.others);
  ends.push_back(rentals);
  std::ranges::sort(ends);
  std::vector<Run> runs;
  for (const std::size_t end : ends) {
    run.size = static_cast<std::uint16_t>(end - run.first);
    if (run.size > 0) runs.push_back(run);
    run.first = static_cast<std::uint16_t>(end + 1);
  }
  return runs;
}

// The rental of the lane with the best chance. Lanes go from strong to weak, so the strongest wins a tie.
std::uint8_t best_swap(std::span<const Run> runs, std::span<const double> chances) {
  auto lane = std::ranges::max_element(chances) - chances.begin();
  const Run* run = runs.data();
  for (; lane >= run->size; ++run) lane -= run->size;
  return static_cast<std::uint8_t>(run->first + lane);
}

}  // namespace

void scout(const SteerProblem& problem, std::uint32_t seed, Leaderboard& board) {
  std::mt19937 random(seed);
  SteerProblem::Batch batch(problem);
  const std::size_t rentals = problem.space().strengths().size();
  const std::size_t members = problem.space().chosen();
  const std::size_t teams = rentals - (members - 1);
  for (int climb = 0; climb < kClimbs; ++climb) {
    Choice choice = extreme_team(problem, random);
    for (std::size_t settled = 0, member = random() % members; settled < members; member = (member + 1) % members) {
      const auto runs = swaps(choice, member, rentals);
      const std::uint8_t best = best_swap(runs, batch.chances(runs, teams, kLeniency));
      settled = best == choice[member] ? settled + 1 : 1;
      choice[member] = best;
    }
    for (std::size_t member = 0; member < members; ++member)
      batch.offer_to(board, swaps(choice, member, rentals), teams);
  }
}

}  // namespace thickclub::stadium
