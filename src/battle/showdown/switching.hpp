// Switches and faints on Showdown. A switch has two steps, and other things can come between them.
#pragma once

#include "battle/mechanics/residual.hpp"
#include "battle/mechanics/switching.hpp"
#include "battle/party_order.hpp"
#include "battle/showdown/items.hpp"

namespace thickclub::mechanics::showdown {

// Ends what a Pokémon's presence did to its foe.
constexpr void let_go(Side& foe, Volatile also = Volatile::None) {
  foe.clear(Volatile::Attract | also);
  if (foe.has(Volatile::Wrap)) [[unlikely]] {
    foe.mark(Mark::LooseWrap);
  }
}

constexpr void shed_everything(Side& side, Side& foe) {
  static_cast<Transient&>(side) = {};
  let_go(foe, Volatile::MeanLook);
}

void change_places(auto& turn, Side& side, int position) {
  if (turn.teams.has_beat_up()) side.order = kOrderAfterSwitch[side.active][side.order][position];
  exchange_active(turn, side, position);
}

// The first step.
void swap_in(auto& turn, Side& side, Side& foe, int position, Entrance entrance) {
  change_places(turn, side, position);
  shed_everything(side, foe);
  apply_status_penalty(side);
  tell<event::SentOut>(turn, side, entrance);
}

template <class T>
void swap_in_by_baton_pass(T& turn, Side& side, Side& foe, int position) {
  using enum Volatile;
  change_places(turn, side, position);
  let_go(foe);
  side.clear(Attract | Encore | Nightmare | Minimize | DefenseCurl | Transform);
  clear_toxic<typename T::Rules>(side);
  clear_disable(side);
  side.borrowed_slots = side.encore = side.slot = 0;
  side.move = side.last_move = side.last_counter_move = side.stray_disabled = Move::None;
  side.passing = side.move_called = false;
  recompute_stats(turn, side);
  tell<event::SentOut>(turn, side, Entrance::BatonPass);
}

// The second step.
void arrive(auto& turn, Side& side, Side& foe) {
  step_on_spikes(turn, side);
  foe.last_counter_move = Move::None;
}

// Poison and burns hurt on arrival, unless the Pokémon was dragged in or follows one that fainted.
void arrive_by_choice(auto& turn, Side& side, Side& foe) {
  arrive(turn, side, foe);
  if ((index(side.status) & kDrainingStatus) == 0 || side.hp == 0) return;
  // GLITCH: here alone, a count of Toxic's that was passed on rises after the damage.
  const bool counts = side.is(Mark::CuredToxic);
  hurt_by_status(turn, side, counts ? cured_toxic_damage(side, side.toxic++) : fraction_of_hp(side, 8));
}

bool has_fallen(const auto& turn, const Side& side) { return (turn.order.fallen >> index(turn.id(side)) & 1) != 0; }

void fall(auto& turn, Side& side, Side& foe) {
  if (side.hp > 0 || has_fallen(turn, side)) return;
  turn.order.fallen |= 1U << index(turn.id(side));
  knock_out(turn, side);
  side.rested &= ~(1U << side.active);
  shed_everything(side, foe);
}

// Tells any new faints. Returns whether the battle goes on.
[[gnu::noinline]] bool count_the_fallen(auto& turn, Side& first, Side& second) {
  fall(turn, first, second);
  fall(turn, second, first);
  for (Side& side : turn.battle.sides) side.clear(Volatile::Flinch);  // no move is left to lose
  const bool p1_lost = turn.p1().is_defeated();
  const bool p2_lost = turn.p2().is_defeated();
  if (p1_lost || p2_lost) end_battle(turn, !p1_lost ? Phase::P1Won : !p2_lost ? Phase::P2Won : Phase::Tie);
  return !p1_lost && !p2_lost;
}

constexpr bool both_stand(const Side& one, const Side& another) { return one.hp > 0 && another.hp > 0; }

bool battle_goes_on(auto& turn, Side& first, Side& second) {
  return both_stand(first, second) || count_the_fallen(turn, first, second);
}

void stop(auto& turn, Phase phase) {
  turn.battle.phase = phase;
  turn.battle.resume_at = turn.order.progress;
}

// A faint cancels any move still to come, and is made good at once.
bool turn_goes_on(auto& turn, Side& first, Side& second) {
  if (both_stand(first, second)) [[likely]] {
    return true;
  }
  if (count_the_fallen(turn, first, second)) stop(turn, Phase::Replacing);
  return false;
}

}  // namespace thickclub::mechanics::showdown
