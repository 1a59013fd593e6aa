// Which six to enter for a run of fights, and which three to bring to each.
#pragma once

#include "search/tally.hpp"
#include "stadium/planning/campaign.hpp"

namespace thickclub::stadium {

struct LikelyLead {
  Species species;
  double chance;
};

struct Leg {
  const Trainer* trainer;
  Pick pick;
  Estimate win_chance;
  Score score;                    // empty until it is measured
  std::vector<LikelyLead> leads;  // the trainer's, likeliest first
};

Leg leg_of(const Prediction& prediction, const Pick& pick, const Score& score);

struct Plan {
  std::vector<const Cup*> cups;
  Objective objective;
  Opponent opponent;
  std::uint64_t seed;
  std::uint64_t battles;
  bool is_measured = false;   // on fresh seeds. Until then the chances are the planner's own, and lean high.
  std::vector<Recruit> team;  // with their items; empty before the first team is ranked
  std::vector<Leg> legs;

  Lineup lineup() const;

  // Of winning every fight with no continue.
  Estimate clear_chance() const;
  // To clear, when a loss starts its cup again. None if a fight was never won, or is not yet measured.
  std::optional<double> expected_turns() const;
};

}  // namespace thickclub::stadium
