// How a trainer gets from the totals of its six to an ordered trio.
#pragma once

#include <span>

#include "stadium/game_random.hpp"
#include "stadium/lineup.hpp"
#include "stadium/matchup.hpp"

namespace thickclub::stadium {

inline constexpr int kTrioCount = 20;
inline constexpr int kShortlistSize = 8;

// The ban, the pick and every coin depend only on this many low bits of the seed.
inline constexpr int kCoinBits = 3;

// A whole number of parts can be shared evenly among any odd number of entries, and then among three leads.
inline constexpr std::uint64_t kShares = 315;

// GLITCH: the seed is two random words ANDed, so each bit is 1 a quarter of the time. Out of 4^bits.
constexpr std::uint64_t seed_weight(std::uint32_t seed, int bits) {
  std::uint64_t weight = 1;
  for (int bit = 0; bit < bits; ++bit) weight *= 3 - 2 * (seed >> bit & 1);
  return weight;
}

// A trio that the trainer's flags and the cup's level limit allow.
struct Option {
  Trio slots;            // in rising order
  std::uint8_t members;  // the same as bits
  // One step for each physical type that changes the score: how many pairs of members resist it.
  FixedVector<std::uint8_t, 9> penalties;

  constexpr bool has(std::size_t slot) const { return (members >> slot & 1) != 0; }
};

struct TrioScore {
  std::int32_t sum;
  std::int32_t score;
  bool overflows;
};

TrioScore score(const Option& option, const Totals& totals);

// The two slots that a trainer with BansOneOfBestTwo bans: on tails, and on heads.
std::array<std::size_t, 2> best_two(const Totals& totals);

// The weight of each position of a trio to be its lead.
using LeadOdds = std::array<std::uint64_t, kTrioSize>;

// By option, out of Selector::denominator().
using Odds = std::array<LeadOdds, kTrioCount>;

// The option with one of its positions swapped to the front.
constexpr Trio led_by(const Option& option, std::size_t position) {
  Trio trio = option.slots;
  std::swap(trio[0], trio[position]);
  return trio;
}

// False for a trainer with random totals and for the Rival, who has only three: they ignore the totals passed below.
constexpr bool rates_player(const Trainer& trainer) {
  return trainer.cup->mode != Mode::Rival && !trainer.ai.has(Flag::RandomFitness);
}

// One trainer with one team, prepared for any number of players.
class Selector {
 public:
  Selector(const Trainer& trainer, const Team& six);

  const Ai& ai() const { return ai_; }
  std::span<const Option> options() const { return options_; }

  // The one trio that the game picks from this state of its generator.
  Trio choose(const Totals& totals, std::uint32_t seed) const;

  // The exact odds over all seeds. Remainders by an odd number are taken to be uniform.
  Odds odds(const Totals& totals) const;
  std::uint64_t denominator() const { return kShares << 2 * seed_bits(); }

  // How many of the best trios the pick is among, when this many were ranked.
  int pool_size(int ranked) const { return std::min(ranked, ai_.has(Flag::TopFourOnly) ? 4 : kShortlistSize); }

  // Out of kShares: the odds that `draw` picks entry `rank` of a pool.
  static std::uint64_t pick_share(std::uint32_t draw, int rank, int pool);

  // Shares `weight`, a multiple of 3, among the leads. `random` is the generator just after the pick.
  LeadOdds lead_odds(const Option& option, const Totals& totals, GameRandom random, std::uint64_t weight) const;

 private:
  using Scores = std::array<std::int32_t, kTrioCount>;
  class Shortlist;

  int seed_bits() const;
  Scores scores(const Totals& totals) const;
  Shortlist shortlist(const Totals& totals, const Scores& scores, GameRandom& random) const;
  std::size_t lead(const Option& option, const Totals& totals, GameRandom& random) const;
  void add_picks(const Shortlist& list, const Totals& totals, GameRandom random, std::uint64_t weight,
                 Odds& odds) const;

  Ai ai_;
  bool brings_all_;
  FixedVector<Option, kTrioCount> options_;
  Totals speeds_{};
  Totals lead_points_{};
};

}  // namespace thickclub::stadium
