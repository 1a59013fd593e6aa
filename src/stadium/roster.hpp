// Who and what is in Pokémon Stadium 2: its cups, its trainers and its rentals.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "dex/pokemon.hpp"
#include "stadium/ai.hpp"

namespace thickclub::stadium {

inline constexpr int kTrioSize = 3;

enum class Mode : std::uint8_t { LittleCup, PokeCup, PrimeCup, ChallengeCup, JohtoCastle, KantoCastle, Rival, Academy };

// The Challenge Cup and the Academy have no pool.
enum class Pool : std::uint8_t { None, LittleCup, PokeCup, PrimeCupR1, PrimeCupR2 };

// One run of fights: a cup or one of its balls, a gym, the Elite Four, the Rival, or a class of the Academy.
struct Cup {
  std::string_view id;
  std::string_view name;
  Mode mode;
  int round;  // 0 in the Academy
  int min_level;
  int max_level;
  int trio_levels;  // the most that the levels of the three may add up to
  Pool pool;

  constexpr bool is_castle() const { return mode == Mode::JohtoCastle || mode == Mode::KantoCastle; }
  constexpr bool limits_trio_levels() const { return trio_levels < kTrioSize * max_level; }
};

struct Trainer {
  std::string_view id;
  std::string_view name;
  const Cup* cup;
  int order;  // its place in the run, from 1
  bool is_japanese;
  Ai ai;
  Team team;  // as listed: three for the Rival, and none in the Challenge Cup
};

std::span<const Cup> cups();
std::span<const Trainer> trainers();

// The fights of a run in order, without the entries that only the Japanese release has.
std::vector<const Trainer*> opponents(const Cup& cup);

// In Pokédex order, with no items.
std::span<const Pokemon> rentals(Pool pool);

// Null if the pool lacks the species.
const Pokemon* find_rental(Pool pool, Species species);

// The six that the Academy lends for this fight. Empty elsewhere.
Team loan(const Trainer& trainer);

// What a player with no Game Boy cartridge can give to rentals, each at most once.
inline constexpr std::array kRentalBerries{Item::Berry,    Item::PRZCureBerry, Item::BurntBerry,
                                           Item::IceBerry, Item::BitterBerry,  Item::MintBerry};

// The trainer's team as it meets this player: the Castle raises it to the player's highest level.
Team team_against(const Trainer& trainer, const Team& player);

// One of the Challenge Cup's four balls.
struct Division {
  std::string_view name;
  int level;
  int target_base_total;
  FixedVector<Species, 64> species;
};

// `cup` must be of the Challenge Cup.
const Division& division(const Cup& cup);

constexpr int stat_total(const Stats& s) { return s.hp + s.atk + s.def + s.spe + s.spa + s.spd; }

}  // namespace thickclub::stadium
