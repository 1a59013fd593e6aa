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
  static void alert_items(auto& /*turn*/) {}
};

// showdown/order.hpp. Battle::resume_at holds `progress` over any stop.
struct ShowdownOrder {
  static void begin(auto& turn);
  static void play(auto& turn, Choice p1, Choice p2);
  static void drag_in(auto& turn, Side& side, Side& foe, int position);
  static void after_each_hit(auto& turn);
  // A move has done something that a held item may answer.
  static void alert_items(auto& turn) { turn.order.loose_ends |= kItemsAlerted; }

  static constexpr unsigned kUpkeepDone = 1;
  static constexpr unsigned kQuickClawRolled = 2;  // one roll serves both sides for the whole turn
  static constexpr unsigned kQuickClawActs = 4;

  static constexpr unsigned kItemsAlerted = 1;
  static constexpr unsigned kDragged = 2;  // Roar has brought in a Pokémon that has yet to meet the Spikes

  std::uint8_t progress = 0;
  std::uint8_t fallen = 0;      // bits: the sides whose faint has been told
  std::uint8_t loose_ends = 0;  // of the move just made
};

}  // namespace thickclub
