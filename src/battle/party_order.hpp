// Showdown's party order, in which a Pokémon that enters changes places with the one that leaves.
#pragma once

#include "battle/state.hpp"

namespace thickclub {

// Party positions: the active Pokémon's first, and those that a small team lacks last.
using PartyOrder = std::array<std::uint8_t, kPartySize>;

// Side::order numbers the arrangements of the other five. In number 0 they ascend.
inline constexpr int kBenchOrders = 120;

PartyOrder party_order(const Side& side);
int order_number(const PartyOrder& order);

// By active position, order number and the position that enters: the order number afterwards.
extern const std::array<std::array<std::array<std::uint8_t, kPartySize>, kBenchOrders>, kPartySize> kOrderAfterSwitch;

}  // namespace thickclub
