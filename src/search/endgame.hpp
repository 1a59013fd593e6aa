// The exact value of a small position.
#pragma once

#include <optional>

#include "search/greedy.hpp"
#include "search/matrix_game.hpp"
#include "search/outcomes.hpp"

namespace thickclub {

// Chances this close are equal. A run of misses can go on for ever, so some slack is needed.
inline constexpr double kExactWithin = 1e-9;

// What is proven of p1's chance to win.
struct Bounds {
  double low = 0;
  double high = 1;

  constexpr bool is_exact() const { return high - low <= kExactWithin; }
};

// The same, for each pair of choices.
struct BoundedGame {
  MatrixGame low;
  MatrixGame high;

  explicit BoundedGame(std::array<Choices, 2> legal);

  Bounds at(int row, int column) const { return {low.payoffs[row][column], high.payoffs[row][column]}; }
  void narrow(int row, int column, Bounds bounds);
};

// Lists every outcome of every pair of choices, one turn deeper at a time. What lies beyond the horizon counts as a
// loss in one bound and as a win in the other, so where the bounds meet, nothing has been guessed.
class Endgame {
 public:
  static constexpr int kMostPokemon = 4;  // on both sides together

  // Whether so few Pokémon stand, and none has a move with too many outcomes, such as Fury Swipes or Metronome.
  static bool is_worth_trying(const Teams& teams, const Battle& battle);

  // It borrows its arguments. The greedy player only says which choices to look at first.
  Endgame(const Teams& teams, const Greedy& greedy, const Battle& root);

  // Goes on from where it stopped, for about this many outcomes.
  void work(std::uint64_t outcomes);

  const BoundedGame& game() const { return game_; }
  bool is_solved() const { return value_.is_exact(); }
  bool is_all_solved() const;  // every pair of choices too
  bool has_given_up() const;   // at its limit of depth or of memory

 private:
  struct Entry {
    Battle battle;
    Bounds bounds;
    int depth = 0;  // to which it has been searched in full
  };

  Bounds value_of(const Battle& battle, int depth);
  Bounds settle(const Battle& battle, BoundedGame& game, int depth);
  Bounds expected(const Battle& battle, Choice p1, Choice p2, int depth);
  void settle_every_pair();
  std::size_t entry_of(Battle battle);

  const Teams* teams_;
  const Greedy* greedy_;
  const Battle* root_;
  BoundedGame game_;
  Bounds value_;
  int depth_ = 1;
  std::int64_t allowance_ = 0;

  OutcomeLister lister_;
  std::vector<Outcome> pending_;  // a stack of the listings on the current line
  std::vector<Entry> table_;      // of transpositions
  DistinctIndex index_;
};

}  // namespace thickclub
