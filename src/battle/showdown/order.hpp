// The course of a turn on Showdown, and the points at which it can stop and resume.
#pragma once

#include <utility>

#include "battle/mechanics/before_move.hpp"
#include "battle/mechanics/use_move.hpp"
#include "battle/showdown/upkeep.hpp"

namespace thickclub {
namespace mechanics::showdown {

constexpr Move forced_move(const Side& side) {
  if (side.has(kLockedIn | Volatile::Bide)) return side.move;
  const Move encore = side.moves[side.slot];
  const bool disabled = side.has(Volatile::Disable) && side.disabled_move() == encore;
  return side.has(Volatile::Encore) && !disabled ? encore : Move::Struggle;
}

constexpr void take_up(Side& side, Choice choice) {
  if (choice == Choice::Forced) [[unlikely]] {
    side.move = forced_move(side);
  } else {
    side.slot = slot_of(choice);
    side.move = side.moves[slot_of(choice)];
  }
}

bool is_kept_from_moving(auto& turn, Side& user) {
  const auto because = [&](Hindrance hindrance) {
    tell<event::CouldNotMove>(turn, user, hindrance);
    return true;
  };
  if (user.has(Volatile::Recharging)) return because(Hindrance::Recharging);
  if (sleeps_on(turn, user)) return true;
  if (stays_frozen(turn, user)) return because(Hindrance::Freeze);
  if (user.has(Volatile::Flinch)) return because(Hindrance::Flinch);
  if (user.has(Volatile::Disable) && user.move == user.disabled_move()) return because(Hindrance::Disable);
  if (hurts_itself(turn, user)) return true;
  if (is_fully_paralysed(turn, user)) return because(Hindrance::Paralysis);
  return is_infatuated(turn, user) && because(Hindrance::Attract);
}

// A move that is lost ends any lock but Rollout's, which lapses with the turn.
[[gnu::noinline, gnu::flatten]] bool loses_move(auto& turn, Side& user) {
  using enum Volatile;
  if (!is_kept_from_moving(turn, user)) return false;
  user.clear(Recharging | Charging | kOutOfReach | Thrashing | Bide);
  if (!user.has(Rollout)) user.lock = user.bide_damage = 0;
  return true;
}

void wear_down(auto& turn, Side& user, Side& foe, bool spared = false) {
  if (has_residual(user) && !spared && user.hp > 0) suffer_residual(turn, user, foe);
}

[[gnu::noinline]] void continue_move(auto& turn, Side& user, Side& foe) {
  const bool biding = user.has(Volatile::Bide);
  if (!biding) user.last_move = user.last_counter_move = user.move;  // even if another move called it
  use_move(turn, user, foe);
  // GLITCH: biding spares the user, and unleashing never does.
  wear_down(turn, user, foe, biding ? user.has(Volatile::Bide) : foe.hp == 0);
}

// Poison and the like follow, but not after a knockout, or after Baton Pass itself.
void make_move(auto& turn, Side& user, Side& foe) {
  user.clear(Volatile::Rage | Volatile::DestinyBond);
  if (may_be_hindered(user, kLockedIn | Volatile::Bide)) {
    if (loses_move(turn, user)) return wear_down(turn, user, foe);
    if (user.has(kLockedIn | Volatile::Bide)) return continue_move(turn, user, foe);
  }
  if (turn.second_to_act && user.pp[user.slot].left() == 0 && user.move != Move::Struggle) [[unlikely]] {
    return tell<event::CouldNotMove>(turn, user, Hindrance::NoPp);
  }
  use_move(turn, user, foe);
  if (has_residual(user))
    wear_down(turn, user, foe, foe.hp == 0 || (user.move == Move::BatonPass && !user.move_called));
}

// After a move that has left something to do. From here on, a function returns whether the turn goes on.
[[gnu::noinline, gnu::flatten]] bool follow_up(auto& turn, Side& user, Side& foe) {
  if (user.passing && user.hp > 0) {
    stop(turn, turn.battle.phase);
    return false;
  }
  if ((std::exchange(turn.order.loose_ends, 0) & ShowdownOrder::kDragged) != 0) {
    if (!battle_goes_on(turn, user, foe)) return false;
    check_items(turn);
    arrive(turn, foe, user);
  }
  if (!(turn.exploded ? turn_goes_on(turn, user, foe) : turn_goes_on(turn, foe, user))) return false;
  check_items(turn);
  return true;
}

bool act(auto& turn, Side& user, Side& foe) {
  make_move(turn, user, foe);
  const bool is_done = both_stand(user, foe) && !user.passing && turn.order.loose_ends == 0;
  return (is_done && user.item != Item::MysteryBerry) || follow_up(turn, user, foe);
}

bool act_second(auto& turn, Side& user, Side& foe) {
  turn.second_to_act = true;
  return showdown::act(turn, user, foe);
}

bool both_move(auto& turn, Choice p1, Choice p2) {
  take_up(turn.p1(), p1);
  take_up(turn.p2(), p2);
  const auto [first, second] =
      race(turn, Roll::SpeedTie, data(turn.p1().move).priority - data(turn.p2().move).priority);
  return showdown::act(turn, first, second) && showdown::act_second(turn, second, first);
}

void switch_in(auto& turn, Side& side, Side& foe, int position) {
  swap_in(turn, side, foe, position, Entrance::Switch);
  if (item_is_due_on_entry(side)) use_items_that_are_due(turn);
  arrive_by_choice(turn, side, foe);
}

// Pursuit strikes before the switch, which goes ahead even if its target faints.
[[gnu::noinline]] bool pursue(auto& turn, Side& pursuer, Side& leaver, int position) {
  if (leaver.has(Volatile::DestinyBond) && &race(turn, Roll::SpeedTie).first == &leaver) {
    leaver.clear(Volatile::DestinyBond);
  }
  turn.foe_switched = true;
  make_move(turn, pursuer, leaver);
  const bool fainted = leaver.hp == 0;
  if (fainted) {
    if (!count_the_fallen(turn, leaver, pursuer)) return false;
    check_items(turn);
    turn.order.fallen &= ~(1U << index(turn.id(leaver)));
  }
  swap_in(turn, leaver, pursuer, position, Entrance::Switch);
  if (!battle_goes_on(turn, pursuer, leaver)) return false;
  check_items(turn);
  fainted ? arrive(turn, leaver, pursuer) : arrive_by_choice(turn, leaver, pursuer);
  return turn_goes_on(turn, leaver, pursuer);
}

bool one_switches(auto& turn, SideId id, Choice switching, Choice moving) {
  const auto [leaver, mover] = starting_with(turn, id);
  take_up(mover, moving);
  if (mover.move == Move::Pursuit) [[unlikely]] {
    return showdown::pursue(turn, mover, leaver, position_of(switching));
  }
  switch_in(turn, leaver, mover, position_of(switching));
  return turn_goes_on(turn, leaver, mover) && showdown::act_second(turn, mover, leaver);
}

// Nobody can lose the battle here, since those who leave can still fight. So only an observer can tell the order.
template <class T>
bool both_switch(T& turn, Choice p1, Choice p2) {
  const Pair raced = race(turn, Roll::SwitchOrder);
  const auto [first, second] = T::kObserved ? raced : starting_with(turn, SideId::P1);
  const bool p1_first = &first == &turn.p1();
  switch_in(turn, first, second, position_of(p1_first ? p1 : p2));
  if (first.hp == 0) count_the_fallen(turn, first, second);
  switch_in(turn, second, first, position_of(p1_first ? p2 : p1));
  return turn_goes_on(turn, first, second);
}

bool play_actions(auto& turn, Choice p1, Choice p2) {
  if (is_switch(p1) != is_switch(p2)) {
    const int switching = std::max<int>(index(p1), index(p2));
    const int moving = index(p1) + index(p2) - switching;
    return showdown::one_switches(turn, static_cast<SideId>(is_switch(p2)), static_cast<Choice>(switching),
                                  static_cast<Choice>(moving));
  }
  return is_switch(p1) ? showdown::both_switch(turn, p1, p2) : showdown::both_move(turn, p1, p2);
}

// Those who fainted set the order of the swaps, and those who enter the order of the arrivals.
[[gnu::noinline]] bool replace_both(auto& turn, Choice p1, Choice p2) {
  const Pair fallen = race(turn, Roll::SwitchOrder);
  const bool p1_first = &fallen.first == &turn.p1();
  swap_in(turn, fallen.first, fallen.second, position_of(p1_first ? p1 : p2), Entrance::Replacement);
  swap_in(turn, fallen.second, fallen.first, position_of(p1_first ? p2 : p1), Entrance::Replacement);
  const auto [first, second] = race(turn, Roll::SwitchOrder);
  check_items(turn);
  arrive(turn, first, second);
  if (!battle_goes_on(turn, first, second)) return false;
  arrive(turn, second, first);
  return turn_goes_on(turn, first, second);
}

// Takes up a turn that stopped half way, as far as the upkeep.
[[gnu::noinline, gnu::flatten]] bool resume(auto& turn, Choice p1, Choice p2) {
  const Phase phase = std::exchange(turn.battle.phase, Phase::Choosing);
  turn.order.progress = std::exchange(turn.battle.resume_at, 0);
  if (p1 != Choice::Pass && p2 != Choice::Pass) return replace_both(turn, p1, p2);
  const auto [side, foe] = starting_with(turn, static_cast<SideId>(p1 == Choice::Pass));
  const int position = position_of(std::max(p1, p2));
  const bool replaces = phase == Phase::Replacing;
  replaces ? swap_in(turn, side, foe, position, Entrance::Replacement)
           : swap_in_by_baton_pass(turn, side, foe, position);
  check_items(turn);
  replaces ? arrive(turn, side, foe) : arrive_by_choice(turn, side, foe);
  return turn_goes_on(turn, side, foe) && (phase != Phase::PassingFirst || showdown::act_second(turn, foe, side));
}

// `quiet` promises that needs_upkeep() was false.
void begin_turn(auto& turn, bool quiet) {
  if (turn.battle.turn == kTurnLimit) [[unlikely]] {
    return end_battle(turn, Phase::Tie);
  }
  for (Side& side : turn.battle.sides) {
    if (quiet || !side.has(Volatile::Encore)) side.slot = 0;
    if (quiet || !side.has(kLockedIn | Volatile::Bide)) {
      side.move = Move::None;
      side.move_called = false;
    }
  }
  ++turn.battle.turn;
  tell(turn, event::TurnStarted{});
}

void play_turn(auto& turn, Choice p1, Choice p2) {
  if (turn.battle.phase != Phase::Choosing) [[unlikely]] {
    if (!showdown::resume(turn, p1, p2)) return;
    if ((turn.order.progress & ShowdownOrder::kUpkeepDone) != 0) return begin_turn(turn, false);
  } else if (!showdown::play_actions(turn, p1, p2)) {
    return;
  }
  tell(turn, event::UpkeepBegan{});
  if (!showdown::needs_upkeep(turn.battle)) {
    run_quiet_upkeep(turn);
    begin_turn(turn, true);
  } else if (run_upkeep(turn)) {
    begin_turn(turn, false);
  }
}

}  // namespace mechanics::showdown

void ShowdownOrder::begin(auto& turn) {
  mechanics::showdown::check_items(turn);
  mechanics::showdown::begin_turn(turn, false);
}

void ShowdownOrder::play(auto& turn, Choice p1, Choice p2) { mechanics::showdown::play_turn(turn, p1, p2); }

void ShowdownOrder::drag_in(auto& turn, Side& side, Side& foe, int position) {
  mechanics::showdown::swap_in(turn, side, foe, position, Entrance::Dragged);
  turn.order.loose_ends |= kDragged;
}

void ShowdownOrder::after_each_hit(auto& turn) {
  if (mechanics::showdown::someone_holds(turn, Item::MysteryBerry)) mechanics::showdown::use_items_that_are_due(turn);
}

}  // namespace thickclub
