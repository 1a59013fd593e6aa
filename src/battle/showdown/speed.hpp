// Showdown does nearly everything in order of Speed.
#pragma once

#include "battle/mechanics/turn.hpp"
#include "battle/rules/order.hpp"

namespace thickclub::mechanics::showdown {

// Both sides, in some order.
struct Pair {
  Side& first;
  Side& second;
};

Pair starting_with(auto& turn, SideId id) { return {turn.battle.side(id), turn.battle.side(other(id))}; }

bool someone_holds(auto& turn, Item item) { return turn.p1().item == item || turn.p2().item == item; }

// The turn's one roll is put off until a holder's Speed is asked for.
void consult_quick_claw(auto& turn) {
  if (!someone_holds(turn, Item::QuickClaw) || (turn.order.progress & ShowdownOrder::kQuickClawRolled) != 0) return;
  const bool acts = turn.chance(Roll::QuickClaw, turn.p1(), data(Item::QuickClaw).amount);
  turn.order.progress |= ShowdownOrder::kQuickClawRolled | (acts ? ShowdownOrder::kQuickClawActs : 0);
}

// How much faster p1 is.
int speed_lead(auto& turn) {
  const auto speed = [&](const Side& side) {
    return side.item == Item::QuickClaw ? kMaxStat + 1 : side.stat(Stat::Speed);
  };
  if ((turn.order.progress & ShowdownOrder::kQuickClawActs) != 0) [[unlikely]] {
    return speed(turn.p1()) - speed(turn.p2());
  }
  return turn.p1().stat(Stat::Speed) - turn.p2().stat(Stat::Speed);
}

// For two actions. A coin settles a tie.
Pair race(auto& turn, Roll coin, int priority_lead = 0) {
  int lead = turn.p1().stat(Stat::Speed) - turn.p2().stat(Stat::Speed);
  if (someone_holds(turn, Item::QuickClaw)) [[unlikely]] {
    consult_quick_claw(turn);
    lead = speed_lead(turn);
  }
  lead += priority_lead * (kMaxStat + 1);
  if (lead == 0) [[unlikely]] {
    return starting_with(turn, static_cast<SideId>(turn.chance(coin, turn.p2(), 128)));
  }
  return starting_with(turn, static_cast<SideId>(lead < 0));
}

// For two effects. Showdown shuffles a tie; we let p1's go first.
Pair by_speed(auto& turn) { return starting_with(turn, static_cast<SideId>(speed_lead(turn) < 0)); }

}  // namespace thickclub::mechanics::showdown
