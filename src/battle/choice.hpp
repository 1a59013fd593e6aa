// A player's choice, and sets of them.
#pragma once

#include <bit>

#include "dex/basics.hpp"

namespace thickclub {

enum class Choice : std::uint8_t {
  // clang-format off
  Pass,    // the other side is choosing
  Forced,  // no move menu opens: locked in, recharging, Encore, Bide or Struggle
  Move1, Move2, Move3, Move4,
  Switch1, Switch2, Switch3, Switch4, Switch5, Switch6,  // by original party position
  // clang-format on
};
inline constexpr int kChoiceCount = 12;

constexpr Choice move_choice(int slot) { return static_cast<Choice>(index(Choice::Move1) + slot); }
constexpr Choice switch_choice(int position) { return static_cast<Choice>(index(Choice::Switch1) + position); }
constexpr bool is_switch(Choice choice) { return choice >= Choice::Switch1; }
constexpr bool is_move_slot(Choice choice) { return choice >= Choice::Move1 && choice <= Choice::Move4; }
constexpr int slot_of(Choice choice) { return index(choice) - index(Choice::Move1); }
constexpr int position_of(Choice choice) { return index(choice) - index(Choice::Switch1); }

// For each set of choices: its members in order, four bits each, and their number in the top four bits.
extern const std::array<std::uint64_t, 1U << kChoiceCount> kChoiceLists;

class Choices {
 public:
  class Iterator {
   public:
    using value_type = Choice;
    using difference_type = std::ptrdiff_t;

    constexpr explicit Iterator(unsigned rest = 0) : rest_(rest) {}
    constexpr Choice operator*() const { return static_cast<Choice>(std::countr_zero(rest_)); }
    constexpr Iterator& operator++() { return *this = Iterator(rest_ & (rest_ - 1)); }
    constexpr Iterator operator++(int) {
      const Iterator before = *this;
      ++*this;
      return before;
    }
    bool operator==(const Iterator&) const = default;

   private:
    unsigned rest_;
  };

  constexpr Choices() = default;
  constexpr Choices(std::initializer_list<Choice> choices) {
    for (const Choice choice : choices) bits_ |= 1U << index(choice);
  }
  // From bit sets of move slots and of party positions.
  static constexpr Choices of(unsigned slots, unsigned positions) {
    return from_bits(slots << index(Choice::Move1) | positions << index(Choice::Switch1));
  }
  static constexpr Choices from_bits(unsigned bits) {
    Choices choices;
    choices.bits_ = bits;
    return choices;
  }

  constexpr unsigned bits() const { return bits_; }
  constexpr bool empty() const { return bits_ == 0; }
  constexpr bool contains(Choice choice) const { return (bits_ >> index(choice) & 1) != 0; }
  int size() const { return static_cast<int>(kChoiceLists[bits_] >> 60); }
  Choice operator[](int nth) const { return static_cast<Choice>(kChoiceLists[bits_] >> 4 * nth & 15); }
  constexpr Iterator begin() const { return Iterator(bits_); }
  static constexpr Iterator end() { return Iterator(); }

  constexpr Choices operator|(Choices more) const { return from_bits(bits_ | more.bits_); }
  bool operator==(const Choices&) const = default;

 private:
  unsigned bits_ = 0;
};

}  // namespace thickclub
