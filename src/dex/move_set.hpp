#pragma once

#include <bit>

#include "dex/move.hpp"

namespace thickclub {

// A set of moves, one bit each.
class MoveSet {
 public:
  constexpr MoveSet() = default;
  constexpr MoveSet(std::initializer_list<Move> moves) {
    for (const Move move : moves) insert(move);
  }

  template <class Predicate>
  static constexpr MoveSet where(Predicate is_member) {
    MoveSet set;
    for (int number = 1; number <= kMoveCount; ++number) {
      if (is_member(static_cast<Move>(number))) set.insert(static_cast<Move>(number));
    }
    return set;
  }

  constexpr void insert(Move move) { words_[index(move) / 64] |= std::uint64_t{1} << index(move) % 64; }
  constexpr bool contains(Move move) const { return (words_[index(move) / 64] >> index(move) % 64 & 1) != 0; }

  // The member with the highest number, or None.
  constexpr Move last() const {
    for (int i = kWords - 1; i >= 0; --i) {
      if (words_[i] != 0) return static_cast<Move>(i * 64 + 63 - std::countl_zero(words_[i]));
    }
    return Move::None;
  }

  // The members whose number is no higher than that of `move`.
  constexpr MoveSet up_to(Move move) const {
    MoveSet set = *this;
    set.words_[index(move) / 64] &= ~std::uint64_t{0} >> (63 - index(move) % 64);
    for (int i = index(move) / 64 + 1; i < kWords; ++i) set.words_[i] = 0;
    return set;
  }

  // In the order of their numbers.
  template <class Visit>
  constexpr void for_each(Visit visit) const {
    for (int i = 0; i < kWords; ++i) {
      for (auto rest = words_[i]; rest != 0; rest &= rest - 1)
        visit(static_cast<Move>(i * 64 + std::countr_zero(rest)));
    }
  }

  constexpr MoveSet& operator|=(const MoveSet& other) {
    for (int i = 0; i < kWords; ++i) words_[i] |= other.words_[i];
    return *this;
  }
  friend constexpr MoveSet operator&(MoveSet a, const MoveSet& b) {
    for (int i = 0; i < kWords; ++i) a.words_[i] &= b.words_[i];
    return a;
  }
  friend constexpr MoveSet operator-(MoveSet a, const MoveSet& b) {
    for (int i = 0; i < kWords; ++i) a.words_[i] &= ~b.words_[i];
    return a;
  }
  bool operator==(const MoveSet&) const = default;

 private:
  static constexpr int kWords = 4;

  std::array<std::uint64_t, kWords> words_{};
};

}  // namespace thickclub
