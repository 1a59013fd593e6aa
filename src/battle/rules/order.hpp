// The two courses that a turn can take. A rule set names one; the moves themselves are the same under both.
#pragma once

#include "battle/choice.hpp"
#include "battle/state.hpp"

namespace thickclub {

// mechanics/cartridge_order.hpp. Battle::resume_at is the step of the end of the turn that follows a replacement.
struct CartridgeOrder {
  static void begin(auto& turn);
  static void play(auto& turn, Choice p1, Choice p2);
  static void drag_in(auto& turn, Side& side, Side& foe, int position);
  static void after_each_hit(auto& /*turn*/) {}
};

// showdown/order.hpp. Battle::resume_at holds `progress` over any stop.
struct ShowdownOrder {
  static void begin(auto& turn);
  static void play(auto& turn, Choice p1, Choice p2);
  static void drag_in(auto& turn, Side& side, Side& foe, int position);
  static void after_each_hit(auto& turn);

  static constexpr unsigned kUpkeepDone = 1;
  static constexpr unsigned kQuickClawRolled = 2;  // one roll serves both sides for the whole turn
  static constexpr unsigned kQuickClawActs = 4;

  std::uint8_t progress = 0;
  std::uint8_t fallen = 0;  // bits: the sides whose faint has been told
  bool dragged = false;     // Roar has brought in a Pokémon that has yet to meet the Spikes
};

}  // namespace thickclub
