// The items that Showdown checks after each action, where the cartridge has a moment for each.
#pragma once

#include "battle/mechanics/end_of_turn.hpp"
#include "battle/showdown/speed.hpp"

namespace thickclub::mechanics::showdown {

// It goes by the move last used, copied or not.
void refill_last_move(auto& turn, Side& side) {
  constexpr int kRestored = 5;
  const int slot = side.slot_of(side.last_counter_move);
  if (side.last_counter_move == Move::None || slot == kMoveSlots || side.pp[slot].left() > 0) return;
  side.pp[slot].add(kRestored);
  consume_item(turn, side);
  tell<event::PpChanged>(turn, side, side.last_counter_move, kRestored, kRestored);
}

void use_item_if_due(auto& turn, Side& side) {
  if (side.hp == 0) return;
  if (side.item == Item::MysteryBerry) return refill_last_move(turn, side);
  awaken_berserk_gene(turn, side);
  eat_status_berry(turn, side);
  eat_confusion_berry(turn, side);
}

[[gnu::noinline, gnu::flatten]] void use_items_that_are_due(auto& turn) {
  const auto [first, second] = by_speed(turn);
  use_item_if_due(turn, first);
  use_item_if_due(turn, second);
}

// For each item, the status bits that call for it, and kWhenever if something else might.
inline constexpr auto kItemCues = [] {
  std::array<std::uint8_t, kItemData.size()> cues{};
  for (std::size_t item = 0; item < cues.size(); ++item) cues[item] = cured_by(kItemData[item].effect);
  for (const Item item : {Item::MysteryBerry, Item::BerserkGene, Item::BitterBerry, Item::MiracleBerry}) {
    cues[index(item)] |= kWhenever;
  }
  return cues;
}();

constexpr bool item_may_be_due(const Side& side) {
  return ((index(side.status) | kWhenever) & kItemCues[index(side.item)]) != 0;
}

constexpr bool item_is_due_on_entry(const Side& side) {
  return side.item == Item::BerserkGene || (index(side.status) & kItemCues[index(side.item)]) != 0;
}

void check_items(auto& turn) {
  if (item_may_be_due(turn.p1()) || item_may_be_due(turn.p2())) [[unlikely]] {
    use_items_that_are_due(turn);
  }
}

}  // namespace thickclub::mechanics::showdown
