#include "search/tally.hpp"

#include <cmath>

namespace thickclub {

Estimate proportion(double hits, double trials) {
  if (trials <= 0) return {};
  constexpr double kSquare = kZ95 * kZ95;
  const double share = hits / trials;
  const double centre = (hits + kSquare / 2) / (trials + kSquare);
  const double reach = kZ95 * std::sqrt(hits * (1 - share) + kSquare / 4) / (trials + kSquare);
  return {share, hits == 0 ? 0 : centre - reach, hits == trials ? 1 : centre + reach};
}

void Tally::add(const Battle& battle) {
  assert(battle.is_over());
  ++battles;
  for (const SideId side : kSides) wins[index(side)] += battle.won_by(side) ? 1 : 0;
  ties += battle.phase == Phase::Tie ? 1 : 0;
  turns += battle.turn;
}

Tally& Tally::operator+=(const Tally& more) {
  battles += more.battles;
  wins[0] += more.wins[0];
  wins[1] += more.wins[1];
  ties += more.ties;
  turns += more.turns;
  return *this;
}

Estimate Tally::win_rate(SideId side) const {
  return proportion(static_cast<double>(wins[index(side)]), static_cast<double>(battles));
}

Estimate Tally::score(SideId side) const {
  return proportion(static_cast<double>(2 * wins[index(side)] + ties) / 2, static_cast<double>(battles));
}

}  // namespace thickclub
