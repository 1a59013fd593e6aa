// The questions that the mechanics ask of chance. They never ask for "a random byte".
#pragma once

#include <bit>
#include <span>

#include "battle/conditions.hpp"

namespace thickclub {

enum class Roll : std::uint8_t {
  // chance(): does it happen?
  SpeedTie,     // this side goes first
  SwitchOrder,  // this side goes first, when both switch
  QuickClaw,
  SelfHit,
  Infatuation,
  FullParalysis,
  Accuracy,
  Critical,
  SecondaryEffect,
  KingsRock,
  FocusBand,
  Protect,
  Thaw,
  // between() or weighted(): how many, or which?
  SleepTurns,
  ConfusionTurns,
  FatigueTurns,  // the confusion after thrashing
  ThrashTurns,
  BideTurns,
  WrapTurns,
  EncoreTurns,
  DisableTurns,
  SpitePp,
  Psywave,
  TripleKickHits,
  TriAttack,
  MultiHits,
  Magnitude,
  Present,
  // one_of(): which of these?
  Roar,         // a party position
  SleepTalk,    // a move slot
  Conversion,   // a move slot
  Conversion2,  // a type, by its cartridge number
  Metronome,    // a move
};

struct Odds {
  int times;
  int out_of;

  bool operator==(const Odds&) const = default;
};

// Both ends are included.
struct Range {
  int least;
  int greatest;
};

// A set of numbers below 256.
class Options {
 public:
  constexpr Options() = default;
  constexpr explicit Options(std::uint64_t bits) : words_{bits} {}

  constexpr void add(int option) { words_[option / 64] |= std::uint64_t{1} << option % 64; }
  constexpr void remove(int option) { words_[option / 64] &= ~(std::uint64_t{1} << option % 64); }
  constexpr bool contains(int option) const { return (words_[option / 64] >> option % 64 & 1) != 0; }
  constexpr bool empty() const { return (words_[0] | words_[1] | words_[2] | words_[3]) == 0; }

  constexpr int size() const {
    int count = 0;
    for (const std::uint64_t word : words_) count += word == 0 ? 0 : std::popcount(word);
    return count;
  }

  constexpr int operator[](int nth) const {
    int word = 0;
    for (; nth >= std::popcount(words_[word]); ++word) nth -= std::popcount(words_[word]);
    std::uint64_t rest = words_[word];
    for (; nth > 0; --nth) rest &= rest - 1;
    return 64 * word + std::countr_zero(rest);
  }

 private:
  std::array<std::uint64_t, 4> words_{};
};

using Weights = std::span<const std::uint8_t>;

// The random factor of damage is one of 217 to 255, over 255.
inline constexpr int kLeastDamageFactor = 217;
inline constexpr int kGreatestDamageFactor = 255;

constexpr int varied(int damage, int factor) {
  return static_cast<int>(static_cast<unsigned>(damage * factor) / kGreatestDamageFactor);
}

// The base of dice that are chosen at run time. Dice that are a template argument have the same six functions.
// `side` is the side that acts, or for a roll outside a move, the side that it is about.
class Dice {
 public:
  virtual ~Dice() = default;

  // The cartridge draws for the damage before it knows of a hit, and for effects that cannot apply. Dice that follow
  // its stream of bytes need all those questions, in its order. Other dice are spared them; the odds are the same.
  virtual bool in_cartridge_order() const = 0;

  virtual bool chance(Roll roll, SideId side, Odds odds) = 0;
  // Evenly, both ends included.
  virtual int between(Roll roll, SideId side, int least, int greatest) = 0;
  // An index into the weights.
  virtual int weighted(Roll roll, SideId side, Weights weights) = 0;
  // Evenly. There is at least one option.
  virtual int one_of(Roll roll, SideId side, const Options& options) = 0;
  // The damage after its random factor. All answers of `lethal` or more lead to the same position.
  virtual int damage(SideId side, int unrolled, int lethal) = 0;
};

}  // namespace thickclub
