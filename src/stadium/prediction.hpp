// Which three a trainer brings against a team, with exact odds.
#pragma once

#include <optional>
#include <vector>

#include "stadium/selection.hpp"

namespace thickclub::stadium {

struct Outcome {
  Trio trio;        // slots of the trainer's team, lead first
  std::uint64_t n;  // out of the prediction's denominator
};

struct Prediction {
  const Trainer* trainer;
  Team six;  // the trainer's team, as it meets this player
  Team player;
  std::optional<Matchups> matchups;  // none if the trainer takes no notice of the player's team
  std::uint64_t denominator;
  FixedVector<Outcome, std::size_t{kTrioCount} * kTrioSize> outcomes;  // likeliest first

  Totals totals() const { return matchups ? matchups->totals : Totals{}; }
  double chance(const Outcome& outcome) const;
  double chance_to_bring(std::size_t slot) const;
  double chance_to_lead(std::size_t slot) const;
};

// These trust the teams: check_entry() is the check. The first is for a trainer with a fixed team.
Prediction predict(const Trainer& trainer, const Team& player);
Prediction predict(const Trainer& trainer, const Team& six, const Team& player);

// The one trio that follows from a state of the game's generator.
Trio trio_for_seed(const Prediction& prediction, std::uint32_t seed);

struct RankedTrio {
  Trio slots;
  TrioScore score;
  double chance;  // under any lead
};

// The trios that the trainer may bring, by falling score. Empty if the prediction has no matchups.
std::vector<RankedTrio> rank_trios(const Prediction& prediction);

}  // namespace thickclub::stadium
