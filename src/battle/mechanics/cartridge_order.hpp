// The course of a turn in the games, and the points at which it can stop and resume.
#pragma once

#include <utility>

#include "battle/mechanics/before_move.hpp"
#include "battle/mechanics/end_of_turn.hpp"
#include "battle/mechanics/residual.hpp"
#include "battle/mechanics/selection.hpp"
#include "battle/mechanics/use_move.hpp"

namespace thickclub {
namespace mechanics {

// Someone is at 0 HP: the battle ends, or waits for replacements and then goes on from `resume_at`.
template <class T>
[[gnu::noinline]] void handle_faints(T& turn, int resume_at) {
  Side& p1 = turn.p1();
  Side& p2 = turn.p2();
  if (p1.hp == 0) faint(turn, p1, p2);
  if (p2.hp == 0) faint(turn, p2, p1);
  if (p1.is_defeated() && p2.is_defeated()) {
    if (!T::Rules::kExplodingLastLoses || !turn.exploded) return end_battle(turn, Phase::Tie);
    return end_battle(turn, turn.exploded == SideId::P1 ? Phase::P2Won : Phase::P1Won);
  }
  if (p1.is_defeated()) return end_battle(turn, Phase::P2Won);
  if (p2.is_defeated()) return end_battle(turn, Phase::P1Won);
  turn.battle.phase = Phase::Replacing;
  turn.battle.resume_at = resume_at;
}

// `quiet` promises that needs_upkeep() is false.
void open_turn(auto& turn, bool quiet) {
  Battle& battle = turn.battle;
  if (battle.turn == kTurnLimit) [[unlikely]] {
    return end_battle(turn, Phase::Tie);
  }
  for (Side& side : battle.sides) {
    side.just_frozen = false;
    if (quiet || !side.has(kLockedIn | Volatile::Bide)) {
      side.move = Move::None;
      side.move_called = false;
    }
    if (quiet) continue;
    side.clear(Volatile::Flinch);
    awaken_berserk_gene(turn, side);
  }
  ++battle.turn;
  tell(turn, event::TurnStarted{});
}

// The end of a turn looks for a faint on each side before and after each effect that can cause one. A replacement
// stops it at one of those ten looks, and Battle::resume_at numbers the next. Returns whether it got through.
[[gnu::noinline]] bool run_fainting_effects(auto& turn, int from_look) {
  Side& p1 = turn.p1();
  Side& p2 = turn.p2();
  tell(turn, event::UpkeepBegan{});
  int look = 0;
  const auto nobody_faints = [&] {
    for (const Side* side : {&p1, &p2}) {
      if (look++ >= from_look && side->hp == 0) {
        handle_faints(turn, look);
        return false;
      }
    }
    return true;
  };
  const auto survive = [&](auto effect) {
    if (look >= from_look) effect();
    return nobody_faints();
  };
  return nobody_faints() &&  //
         survive([&] { tick_future_sight(turn, p1, p2), tick_future_sight(turn, p2, p1); }) &&
         survive([&] { tick_weather(turn, p1, p2); }) &&  //
         survive([&] { tick_wrap(turn, p1), tick_wrap(turn, p2); }) &&
         survive([&] { tick_perish_song(turn, p1), tick_perish_song(turn, p2); });
}

[[gnu::noinline, gnu::flatten]] void close_with_upkeep(auto& turn) {
  upkeep(turn, turn.p1());
  upkeep(turn, turn.p2());
  open_turn(turn, false);
}

void close_turn(auto& turn) {
  tell(turn, event::UpkeepBegan{});
  if (turn.p1().item == Item::Leftovers || turn.p2().item == Item::Leftovers) {
    for (Side& side : turn.battle.sides) eat_leftovers(turn, side);
  }
  needs_upkeep(turn.battle) ? close_with_upkeep(turn) : open_turn(turn, true);
}

// What follows a side's move or switch. Returns whether the turn goes on.
bool after_action(auto& turn, Side& user, Side& foe) {
  foe.clear(Volatile::Protect | Volatile::Endure | Volatile::DestinyBond);
  if (user.hp > 0 && foe.hp > 0) [[likely]] {
    if (!has_residual(user)) return true;
    suffer_residual(turn, user, foe);
    if (user.hp > 0) return true;
  }
  handle_faints(turn, 0);
  return false;
}

void try_move(auto& turn, Side& user, Side& foe) {
  if (can_move(turn, user)) use_move(turn, user, foe);
}

// Returns whether the turn goes on.
bool act(auto& turn, Side& user, Side& foe) {
  user.clear(Volatile::DestinyBond);
  try_move(turn, user, foe);
  return !user.passing && after_action(turn, user, foe);
}

bool act_second(auto& turn, Side& user, Side& foe) {
  turn.second_to_act = true;
  return act(turn, user, foe);
}

bool both_move(auto& turn, Choice p1, Choice p2) {
  select_move(turn.p1(), p1);
  select_move(turn.p2(), p2);
  const SideId id = first_to_move(turn);
  Side& first = turn.battle.side(id);
  Side& second = turn.battle.side(other(id));
  return act(turn, first, second) && act_second(turn, second, first);
}

// Pursuit strikes before the switch, which goes ahead even if its target faints.
[[gnu::noinline]] bool pursue(auto& turn, Side& pursuer, Side& leaver, int position) {
  leaver.clear(Volatile::Rage);
  try_move(turn, pursuer, leaver);
  if (leaver.hp == 0) {
    tell<event::Fainted>(turn, leaver);
    leaver.status = Status::None;
  }
  send_out(turn, leaver, pursuer, position, Entrance::Switch);
  return after_action(turn, leaver, pursuer) && after_action(turn, pursuer, leaver);
}

bool one_switches(auto& turn, SideId id, Choice switching, Choice moving) {
  Side& leaver = turn.battle.side(id);
  Side& mover = turn.battle.side(other(id));
  select_move(mover, moving);
  turn.foe_switched = true;
  if (mover.move == Move::Pursuit) [[unlikely]] {
    return pursue(turn, mover, leaver, position_of(switching));
  }
  send_out(turn, leaver, mover, position_of(switching), Entrance::Switch);
  return after_action(turn, leaver, mover) && act_second(turn, mover, leaver);
}

template <class T>
bool both_switch(T& turn, Choice p1, Choice p2) {
  // The coin always orders the damage from poison and the like.
  const auto id = static_cast<SideId>(turn.chance(Roll::SwitchOrder, turn.p2(), 128));
  Side& first = turn.battle.side(id);
  Side& second = turn.battle.side(other(id));
  const bool p2_enters_first = T::kObserved && T::Rules::kCoinOrdersDoubleSwitch && id == SideId::P2;
  if (p2_enters_first) send_out(turn, turn.p2(), turn.p1(), position_of(p2), Entrance::Switch);
  send_out(turn, turn.p1(), turn.p2(), position_of(p1), Entrance::Switch);
  if (!p2_enters_first) send_out(turn, turn.p2(), turn.p1(), position_of(p2), Entrance::Switch);
  return after_action(turn, first, second) && after_action(turn, second, first);
}

// Returns whether both sides got to the end of their actions.
bool play_actions(auto& turn, Choice p1, Choice p2) {
  if (is_switch(p1) != is_switch(p2)) {
    const int switching = std::max<int>(index(p1), index(p2));
    const int moving = index(p1) + index(p2) - switching;
    return one_switches(turn, static_cast<SideId>(is_switch(p2)), static_cast<Choice>(switching),
                        static_cast<Choice>(moving));
  }
  return is_switch(p1) ? both_switch(turn, p1, p2) : both_move(turn, p1, p2);
}

bool finish_baton_pass(auto& turn, Phase phase, Choice choice) {
  const SideId id = turn.p1().passing ? SideId::P1 : SideId::P2;
  Side& passer = turn.battle.side(id);
  Side& foe = turn.battle.side(other(id));
  receive_baton(turn, passer, foe, position_of(choice));
  return after_action(turn, passer, foe) && (phase == Phase::PassingSecond || act_second(turn, foe, passer));
}

// Takes up a turn that stopped half way. Returns whether it got through the effects that can cause a faint.
[[gnu::noinline]] bool resume(auto& turn, Choice p1, Choice p2) {
  const Phase phase = std::exchange(turn.battle.phase, Phase::Choosing);
  if (phase != Phase::Replacing) {
    return finish_baton_pass(turn, phase, std::max(p1, p2)) && run_fainting_effects(turn, 0);
  }
  if (p1 != Choice::Pass) send_out(turn, turn.p1(), turn.p2(), position_of(p1), Entrance::Replacement);
  if (p2 != Choice::Pass) send_out(turn, turn.p2(), turn.p1(), position_of(p2), Entrance::Replacement);
  const int from_look = std::exchange(turn.battle.resume_at, 0);
  return (turn.p1().hp > 0 && turn.p2().hp > 0 && !may_cause_faint(turn.battle)) ||
         run_fainting_effects(turn, from_look);
}

void play(auto& turn, Choice p1, Choice p2) {
  if (turn.battle.phase != Phase::Choosing) [[unlikely]] {
    if (!resume(turn, p1, p2)) return;
  } else if (!play_actions(turn, p1, p2) || (may_cause_faint(turn.battle) && !run_fainting_effects(turn, 0))) {
    return;
  }
  close_turn(turn);
}

}  // namespace mechanics

void CartridgeOrder::begin(auto& turn) { mechanics::open_turn(turn, false); }

void CartridgeOrder::play(auto& turn, Choice p1, Choice p2) { mechanics::play(turn, p1, p2); }

void CartridgeOrder::drag_in(auto& turn, Side& side, Side& foe, int position) {
  mechanics::send_out(turn, side, foe, position, Entrance::Dragged);
}

}  // namespace thickclub
