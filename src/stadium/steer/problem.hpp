// One question for the search, made ready: who may be chosen, and how to find the chance of a batch of teams.
#pragma once

#include "stadium/steer/judge.hpp"
#include "stadium/steer/leaderboard.hpp"
#include "stadium/steer/team_space.hpp"

namespace thickclub::stadium {

// The trainers share a rental pool, every goal has a ceiling above 0, and the bans leave enough to fill a team.
struct SteerQuery {
  std::vector<Goal> goals;
  Team kept;
  std::vector<Species> banned;
  std::size_t top = 10;  // how many teams to find
  Kernel kernel = kernels().front();
};

class SteerProblem {
 public:
  explicit SteerProblem(const SteerQuery& query);

  const TeamSpace& space() const { return space_; }
  std::span<const Judge> judges() const { return judges_; }
  int kept_strength() const { return kept_strength_; }

  // Room for one thread's work.
  class Batch {
   public:
    explicit Batch(const SteerProblem& problem) : problem_(problem) {}

    // The chance of each team in the runs, or nothing if none is above `bar`. `leniency` is added to each goal's
    // chance, so that a team that meets some goals can be told from one that meets none.
    std::span<const double> chances(std::span<const Run> runs, std::size_t teams, double leniency, double bar = 0);

    void offer_to(Leaderboard& board, std::span<const Run> runs, std::size_t teams);

   private:
    const SteerProblem& problem_;
    KernelOutput output_;
    std::array<double, kBatchSize> chances_{};
  };

 private:
  int strength_of(const Run& run, std::size_t last) const;
  SteeringTeam team(const Run& run, std::size_t last, double chance) const;

  Team kept_;
  int kept_strength_ = 0;
  std::vector<Pokemon> rentals_;  // strongest first
  TeamSpace space_;
  std::vector<Judge> judges_;
  double fixed_chance_ = 1;  // of the goals that no team can change
};

}  // namespace thickclub::stadium
