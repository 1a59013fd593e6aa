#include "stadium/challenge/forecast.hpp"

#include <cmath>
#include <map>
#include <random>

namespace thickclub::stadium {
namespace {

// Exact odds for random totals cost as much as hundreds of teams, so for those a few seeds are drawn with each team.
constexpr int kSeedsPerTeam = 16;

// The mean of one chance over the samples. A sample that adds nothing counts as 0.
class Mean {
 public:
  void add(double chance) {
    sum_ += chance;
    squares_ += chance * chance;
  }

  Estimate result(int samples) const {
    const double mean = sum_ / samples;
    const double variance = std::max(0.0, squares_ - sum_ * mean) / (samples - 1);
    // However alike the samples were, teams rarer than 3 in `samples` may all have been missed.
    const double margin = std::max(1.96 * std::sqrt(variance / samples), 3.0 / samples);
    return {mean, std::max(0.0, mean - margin), std::min(1.0, mean + margin)};
  }

 private:
  double sum_ = 0;
  double squares_ = 0;
};

std::uint32_t word(std::mt19937& random) { return static_cast<std::uint32_t>(random()); }

Prediction sample_seeds(const Trainer& trainer, const Team& six, std::mt19937& random) {
  const Selector selector(trainer, six);
  Prediction sampled{&trainer, six, {}, std::nullopt, kSeedsPerTeam};
  for (int i = 0; i < kSeedsPerTeam; ++i) {
    const Trio trio = selector.choose({}, game_seed(word(random), word(random)));
    auto* const seen = std::ranges::find(sampled.outcomes, trio, &Outcome::trio);
    if (seen == sampled.outcomes.end()) sampled.outcomes.push_back({trio, 0});
    ++seen->n;
  }
  return sampled;
}

}  // namespace

Forecast forecast(const Trainer& trainer, const KnownTeam& six, const KnownTeam& player, int samples) {
  std::mt19937 random;  // a fixed seed: the same question should get the same answer
  std::map<Trio, Mean> trios;
  std::array<Mean, kPartySize> brought;
  std::array<Mean, kPartySize> leads;
  for (int sample = 0; sample < samples; ++sample) {
    const Team team = six.draw(word(random));
    const Prediction prediction =
        rates_player(trainer) ? predict(trainer, team, player.draw(word(random))) : sample_seeds(trainer, team, random);
    for (const Outcome& outcome : prediction.outcomes) trios[outcome.trio].add(prediction.chance(outcome));
    for (std::size_t slot = 0; slot < kPartySize; ++slot) {
      brought[slot].add(prediction.chance_to_bring(slot));
      leads[slot].add(prediction.chance_to_lead(slot));
    }
  }

  Forecast result{&trainer, six.lineup(), samples};
  for (const auto& [trio, tally] : trios) result.outcomes.push_back({trio, tally.result(samples)});
  std::ranges::sort(result.outcomes, {}, [](const ForecastOutcome& o) { return std::pair(-o.chance.value, o.trio); });
  for (std::size_t slot = 0; slot < kPartySize; ++slot) {
    result.brought[slot] = brought[slot].result(samples);
    result.leads[slot] = leads[slot].result(samples);
  }
  return result;
}

}  // namespace thickclub::stadium
