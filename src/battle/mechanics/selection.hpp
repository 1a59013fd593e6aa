// From the two choices to the two moves and their order.
#pragma once

#include "battle/choice.hpp"
#include "battle/mechanics/pp.hpp"

namespace thickclub::mechanics {

// Fury Cutter, Protect and Rage each build up only while chosen without a break.
constexpr void end_streaks(Side& side, Move chosen) {
  const Effect effect = data(chosen).effect;
  if (effect != Effect::FuryCutter) side.fury_cutter = 0;
  if (effect != Effect::Protect && effect != Effect::Endure) side.protect_streak = 0;
  if (effect != Effect::Rage) {
    side.clear(Volatile::Rage);
    side.rage = 0;
  }
}

constexpr Move forced_move(Side& side) {
  if (side.has(kLockedIn | Volatile::Bide)) return side.move;
  if (!side.has(Volatile::Encore)) return Move::Struggle;
  // With no last move the cartridge would use move number 0 and crash. We use the chosen slot.
  const Move move = side.last_move == Move::None ? side.moves[side.slot] : side.last_move;
  // GLITCH: another move that is charged to Mimic's slot is taken for a mimicked one, and spares the party's PP.
  if (move != Move::Mimic && side.moves[side.slot] == Move::Mimic) borrow_slot(side, side.slot);
  return move;
}

constexpr void select_move(Side& side, Choice choice) {
  if (choice == Choice::Forced) [[unlikely]] {
    side.move = forced_move(side);
  } else {
    side.slot = slot_of(choice);
    side.move = side.moves[slot_of(choice)];
  }
  if ((side.fury_cutter | side.protect_streak | (index(side.volatiles) & index(Volatile::Rage))) != 0) [[unlikely]] {
    end_streaks(side, side.move);
  }
}

bool quick_claw_acts(auto& turn, const Side& side) {
  return side.item == Item::QuickClaw && turn.chance(Roll::QuickClaw, side, data(Item::QuickClaw).amount);
}

// When both sides use a move.
SideId first_to_move(auto& turn) {
  const Side& p1 = turn.p1();
  const Side& p2 = turn.p2();
  const int priority_lead = data(p1.move).priority - data(p2.move).priority;
  if (p1.item == Item::QuickClaw || p2.item == Item::QuickClaw) [[unlikely]] {
    if (priority_lead == 0 && quick_claw_acts(turn, p1)) return SideId::P1;
    if (priority_lead == 0 && quick_claw_acts(turn, p2)) return SideId::P2;
  }
  const int lead = priority_lead * (kMaxStat + 1) + p1.stat(Stat::Speed) - p2.stat(Stat::Speed);
  if (lead == 0) [[unlikely]] {
    return turn.chance(Roll::SpeedTie, p2, 128) ? SideId::P2 : SideId::P1;
  }
  return static_cast<SideId>(lead < 0);
}

}  // namespace thickclub::mechanics
