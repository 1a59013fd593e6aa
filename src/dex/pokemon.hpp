// The Pokémon and the team that a user brings.
#pragma once

#include <span>

#include "dex/item.hpp"
#include "dex/move.hpp"
#include "dex/species.hpp"

namespace thickclub {

inline constexpr int kMaxLevel = 100;
inline constexpr int kMoveSlots = 4;
inline constexpr int kPartySize = 6;

// Empty slots, if any, come last.
using Moves = std::array<Move, kMoveSlots>;

constexpr std::span<const Move> known_moves(const Moves& moves) {
  return {moves.begin(), std::ranges::find(moves, Move::None)};
}

struct Pokemon {
  Species species = Species::None;
  std::uint8_t level = kMaxLevel;
  Item item = Item::None;
  Moves moves{};
  std::array<std::uint8_t, kMoveSlots> pp_ups{};
  Dvs dvs;
  StatExp stat_exp;
  std::uint8_t friendship = 255;
  Stats stats;  // what a battle uses; a save file may hold stats that lag behind the formula

  constexpr Stats formula_stats() const { return compute_stats(data(species).base, level, dvs, stat_exp); }
  constexpr Gender gender() const { return gender_of(species, dvs); }
  constexpr Types types() const { return data(species).types; }
  constexpr bool knows(Move move) const { return std::ranges::contains(moves, move); }

  bool operator==(const Pokemon&) const = default;
};

// The same Pokémon, with the stats that the formula gives it.
constexpr Pokemon with_formula_stats(Pokemon pokemon) {
  pokemon.stats = pokemon.formula_stats();
  return pokemon;
}

using Team = FixedVector<Pokemon, kPartySize>;

}  // namespace thickclub
