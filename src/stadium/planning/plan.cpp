#include "stadium/planning/plan.hpp"

#include <cmath>
#include <utility>

#include "stadium/planning/advice.hpp"
#include "stadium/planning/ledger.hpp"

namespace thickclub::stadium {

Leg leg_of(const Prediction& prediction, const Pick& pick, const Score& score) {
  Leg leg{prediction.trainer, pick, win_chance(score), score};
  for (std::size_t slot = 0; slot < prediction.six.size(); ++slot) {
    const double chance = prediction.chance_to_lead(slot);
    if (chance > 0) leg.leads.push_back({prediction.six[slot].species, chance});
  }
  std::ranges::stable_sort(leg.leads, std::greater(), &LikelyLead::chance);
  return leg;
}

Lineup Plan::lineup() const {
  Lineup species;
  for (const Recruit& member : team) species.push_back(member.pokemon.species);
  return species;
}

// The fights are measured independently, so the margins of their logarithms add as squares, on each side by itself.
Estimate Plan::clear_chance() const {
  if (legs.empty()) return {};
  Estimate product{1, 1, 1};
  double below = 0;
  double above = 0;
  for (const Leg& leg : legs) {
    const auto [value, low, high] = leg.win_chance;
    product = {product.value * value, product.low * low, product.high * high};
    if (product.low == 0) continue;
    below = std::hypot(below, std::log(value / low));
    above = std::hypot(above, std::log(high / value));
  }
  if (product.low == 0) return product;
  return {product.value, product.value * std::exp(-below), std::min(product.high, product.value * std::exp(above))};
}

std::optional<double> Plan::expected_turns() const {
  double total = 0;
  double spent = 0;
  const Cup* cup = nullptr;
  for (const Leg& leg : legs) {
    if (leg.score.wins == 0) return std::nullopt;
    if (std::exchange(cup, leg.trainer->cup) != leg.trainer->cup) total += std::exchange(spent, 0);
    spent = cost_after(spent, leg.score.mean(leg.score.turns), leg.win_chance.value);
  }
  return legs.empty() ? std::nullopt : std::optional(total + spent);
}

}  // namespace thickclub::stadium
