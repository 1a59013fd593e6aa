// How a trainer rates each of its six against the player's team.
#pragma once

#include <span>

#include "dex/move_set.hpp"
#include "dex/pokemon.hpp"
#include "stadium/ai.hpp"

namespace thickclub::stadium {

// One number for each of the opponent's slots.
using Totals = std::array<std::int32_t, kPartySize>;

struct Matchups {
  std::array<FixedVector<std::int32_t, kPartySize>, kPartySize> values;  // [opponent's slot][player's slot]
  Totals totals{};
};

Matchups matchups(const Ai& ai, const Team& six, const Team& player);

// The attacks that a trainer fears on a species: what it can learn, less what the level glitch hides.
MoveSet feared_moves(Species species, int level);

// The attacks that the level glitch hides.
MoveSet overlooked_moves(Species species, int level);

// A matchup is the sum of two parts. This one depends on the two Pokémon alone.
using Columns = FixedVector<Totals, kPartySize>;  // one for each of the player's Pokémon
Columns plain_matchups(const Ai& ai, const Team& six, const Team& player);

// The matchups from the plain part for each of the player's Pokémon.
Matchups matchups(const Ai& ai, const Team& six, std::span<const Totals> columns);

// GLITCH: for a stat drop the game swaps the stat's index with the chance, so the chance indexes stray memory. At 20%
// and 30% it lands in the total of an earlier slot, which ties one matchup to the rest of the player's team.
struct StrayByte {
  std::uint8_t chance;
  std::size_t slot;  // whose total is read; it is still 0 when this slot and those before it are rated
  int shift;

  constexpr int read(const Totals& totals) const { return totals[slot] >> shift & 0xFF; }
};
inline constexpr std::array<StrayByte, 2> kStrayBytes{{{51, 0, 16}, {76, 2, 8}}};

// The other part: what the stray byte, holding `value`, adds to each of this Pokémon's matchups.
std::int32_t stray_bonus(const Ai& ai, const Pokemon& pokemon, const StrayByte& stray, int value);

}  // namespace thickclub::stadium
