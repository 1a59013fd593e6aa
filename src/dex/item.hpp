// Items, and what they do when held in battle.
#pragma once

#include "dex/type.hpp"

namespace thickclub {

// Numbers that the table skips are unused by the game, and have no effect.
enum class Item : std::uint8_t {
  None = 0,
#include "dex/item_ids.inc"
};

enum class ItemEffect : std::uint8_t {
  // clang-format off
  None, Mail,
  TypeBoost, BrightPowder, FocusBand, KingsRock, QuickClaw, ScopeLens, BerserkGene,
  LightBall, LuckyPunch, MetalPowder, Stick, ThickClub,
  Leftovers, RestoreHp, RestorePp,
  CurePoison, CureParalysis, CureBurn, CureFreeze, CureSleep, CureConfusion, CureAll,
  // clang-format on
};

struct ItemData {
  ItemEffect effect;
  Type boosted_type;
  std::uint8_t amount;  // HP restored, or the odds of the effect in 256
};

inline constexpr auto kItemData = [] {
  std::array<ItemData, 256> table{};
#include "dex/item_data.inc"
  return table;
}();

constexpr const ItemData& data(Item item) { return kItemData[index(item)]; }

}  // namespace thickclub
