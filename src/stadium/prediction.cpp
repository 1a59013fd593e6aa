#include "stadium/prediction.hpp"

namespace thickclub::stadium {
namespace {

template <class Predicate>
double chance_that(const Prediction& prediction, Predicate holds) {
  std::uint64_t n = 0;
  for (const Outcome& outcome : prediction.outcomes) n += holds(outcome.trio) ? outcome.n : 0;
  return prediction.chance({{}, n});
}

}  // namespace

double Prediction::chance(const Outcome& outcome) const {
  return static_cast<double>(outcome.n) / static_cast<double>(denominator);
}

double Prediction::chance_to_bring(std::size_t slot) const {
  return chance_that(*this, [slot](const Trio& trio) { return std::ranges::contains(trio, slot); });
}

double Prediction::chance_to_lead(std::size_t slot) const {
  return chance_that(*this, [slot](const Trio& trio) { return trio[0] == slot; });
}

Prediction predict(const Trainer& trainer, const Team& player) {
  return predict(trainer, team_against(trainer, player), player);
}

Prediction predict(const Trainer& trainer, const Team& six, const Team& player) {
  assert(!six.empty());
  const Selector selector(trainer, six);
  Prediction prediction{&trainer, six, player, std::nullopt, selector.denominator()};
  if (rates_player(trainer)) prediction.matchups = matchups(trainer.ai, six, player);

  const Odds odds = selector.odds(prediction.totals());
  for (std::size_t i = 0; i < selector.options().size(); ++i) {
    for (std::size_t lead = 0; lead < kTrioSize; ++lead) {
      if (odds[i][lead] != 0) prediction.outcomes.push_back({led_by(selector.options()[i], lead), odds[i][lead]});
    }
  }
  std::ranges::sort(prediction.outcomes,
                    [](const Outcome& a, const Outcome& b) { return a.n != b.n ? a.n > b.n : a.trio < b.trio; });
  return prediction;
}

Trio trio_for_seed(const Prediction& prediction, std::uint32_t seed) {
  return Selector(*prediction.trainer, prediction.six).choose(prediction.totals(), seed);
}

std::vector<RankedTrio> rank_trios(const Prediction& prediction) {
  std::vector<RankedTrio> ranking;
  if (!prediction.matchups) return ranking;
  const Selector selector(*prediction.trainer, prediction.six);
  for (const Option& option : selector.options()) {
    const auto is_option = [&](const Trio& trio) { return std::ranges::is_permutation(trio, option.slots); };
    ranking.push_back({option.slots, score(option, prediction.totals()), chance_that(prediction, is_option)});
  }
  std::ranges::sort(ranking, {},
                    [](const RankedTrio& trio) { return std::pair(-std::int64_t{trio.score.score}, trio.slots); });
  return ranking;
}

}  // namespace thickclub::stadium
