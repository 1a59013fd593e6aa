// Predicting a Challenge Cup opponent from what the screen shows. Its choice depends on its own moves, items and stats,
// which are hidden, so the odds are a mean over the teams that it could have.
#pragma once

#include <vector>

#include "search/tally.hpp"
#include "stadium/challenge/generator.hpp"
#include "stadium/prediction.hpp"

namespace thickclub::stadium {

// What the player knows of one side's team: all of it, or in the Challenge Cup perhaps only the species.
class KnownTeam {
 public:
  explicit KnownTeam(const Team& team) : lineup_(lineup_of(team)), exact_(team) {}
  KnownTeam(const Challenger& owner, const Lineup& lineup) : lineup_(lineup), owner_(owner) {}

  const Lineup& lineup() const { return lineup_; }
  bool is_exact() const { return owner_.cup == nullptr; }
  const Team& exact() const { return exact_; }  // empty unless is_exact()

  // A team that fits what is known. An exact one comes back whatever the seed.
  Team draw(std::uint32_t seed) const { return is_exact() ? exact_ : fill_in(owner_, lineup_, seed); }

 private:
  Lineup lineup_;
  Challenger owner_{};
  Team exact_;
};

struct ForecastOutcome {
  Trio trio;
  Estimate chance;
};

struct Forecast {
  const Trainer* trainer;
  Lineup lineup;
  int samples;
  std::vector<ForecastOutcome> outcomes;  // likeliest first
  std::array<Estimate, kPartySize> brought, leads;
};

// `samples` is how many pairs of teams are drawn, and at least 2.
Forecast forecast(const Trainer& trainer, const KnownTeam& six, const KnownTeam& player, int samples);

}  // namespace thickclub::stadium
