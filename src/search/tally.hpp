// Counts of results, and what can be inferred from them.
#pragma once

#include "battle/state.hpp"

namespace thickclub {

// A chance with its 95% interval.
struct Estimate {
  double value = 0;
  double low = 0;
  double high = 1;

  // The same, as the other side sees it.
  constexpr Estimate complement() const { return {1 - value, 1 - high, 1 - low}; }

  bool operator==(const Estimate&) const = default;
};

// The standard errors on each side of a 95% interval.
inline constexpr double kZ95 = 1.959963984540054;

// Wilson's interval, which stays honest for few trials and for chances near 0 or 1.
Estimate proportion(double hits, double trials);

struct Tally {
  std::uint64_t battles = 0;
  std::array<std::uint64_t, 2> wins{};
  std::uint64_t ties = 0;
  std::uint64_t turns = 0;

  // Counts a battle that is over.
  void add(const Battle& battle);
  Tally& operator+=(const Tally& more);

  Estimate win_rate(SideId side) const;
  // A tie counts as half a win. Ties vary less than wins and losses do, so with them the interval errs on the wide
  // side.
  Estimate score(SideId side) const;

  bool operator==(const Tally&) const = default;
};

}  // namespace thickclub
