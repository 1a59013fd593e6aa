#pragma once

#include "stadium/steer/goal.hpp"
#include "stadium/steer/kernel.hpp"

namespace thickclub::stadium {

// Gives the exact weight of one goal for batches of teams: the kept members, and the rest from `rentals`.
// The trainer must be one that rates the player.
class Judge {
 public:
  Judge(const Goal& goal, const Team& kept, std::span<const Pokemon> rentals, Kernel kernel);

  // The runs hold `teams` in all. No weight is left undecided.
  void weigh(std::span<const Run> runs, std::size_t teams, KernelOutput& output) const;

  double denominator() const { return static_cast<double>(selector_.denominator()); }
  const KernelTables& tables() const { return tables_; }

 private:
  void tabulate_matchups(const Team& kept, std::span<const Pokemon> rentals);
  void tabulate_strays();
  void tabulate_rewards();
  KernelTables::Rewards rewards(int ranked, std::optional<bool> heads) const;
  RankWeights rank_weights(const Option& option, std::size_t best, int pool, std::optional<bool> heads) const;

  Goal goal_;
  Selector selector_;
  Kernel kernel_;
  KernelTables tables_;
};

}  // namespace thickclub::stadium
