#include "battle/party_order.hpp"

namespace thickclub {
namespace {

// The number has a digit for each place of the bench: how many of those behind it come earlier by position.
constexpr std::array kPlaceValues{0, 24, 6, 2, 1, 1};

constexpr PartyOrder decode(int active, int number) {
  PartyOrder order{0, 1, 2, 3, 4, 5};
  for (int place = 0; place < kPartySize; ++place) {
    const int from = place == 0 ? active : place + number / kPlaceValues[place] % (kPartySize - place);
    for (int i = from; i > place; --i) std::swap(order[i], order[i - 1]);
  }
  return order;
}

constexpr int encode(const PartyOrder& order) {
  int number = 0;
  for (int place = 1; place < kPartySize; ++place) {
    for (int behind = place + 1; behind < kPartySize; ++behind) {
      if (order[behind] < order[place]) number += kPlaceValues[place];
    }
  }
  return number;
}

// One active position at a time, to stay within what compilers allow one constant expression.
template <int Active>
constexpr auto kOrdersAfterLeaving = [] {
  std::array<std::array<std::uint8_t, kPartySize>, kBenchOrders> table{};
  for (int number = 0; number < kBenchOrders; ++number) {
    const PartyOrder before = decode(Active, number);
    for (int place = 1; place < kPartySize; ++place) {
      PartyOrder after = before;
      std::swap(after[0], after[place]);
      table[number][after[0]] = encode(after);
    }
  }
  return table;
}();

}  // namespace

PartyOrder party_order(const Side& side) { return decode(side.active, side.order); }

int order_number(const PartyOrder& order) { return encode(order); }

constexpr std::array<std::array<std::array<std::uint8_t, kPartySize>, kBenchOrders>, kPartySize> kOrderAfterSwitch{
    kOrdersAfterLeaving<0>, kOrdersAfterLeaving<1>, kOrdersAfterLeaving<2>,
    kOrdersAfterLeaving<3>, kOrdersAfterLeaving<4>, kOrdersAfterLeaving<5>};

}  // namespace thickclub
