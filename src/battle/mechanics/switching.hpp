// A Pokémon leaves the field and another enters.
#pragma once

#include "battle/mechanics/health.hpp"
#include "battle/mechanics/status.hpp"

namespace thickclub::mechanics {

// Swaps the Pokémon itself, and leaves its Transient to the caller.
void exchange_active(auto& turn, Side& side, int position) {
  assert((side.bench >> position & 1) != 0);
  side.party[side.active] = side.member(side.active);
  side.bench = (side.bench | (side.hp > 0 ? 1U : 0U) << side.active) & ~(1U << position);
  side.active = position;
  static_cast<Member&>(side) = side.party[position];
  side.party[position] = {};
  static_cast<Profile&>(side) = turn.teams.profile(turn.id(side), position);
}

// Ends what a Pokémon's presence did to its foe.
constexpr void release(Side& foe, Volatile also = Volatile::None) {
  foe.clear(Volatile::Attract | Volatile::Wrap | also);
  foe.wrap = 0;
  foe.wrap_move = Move::None;
  foe.last_counter_move = Move::None;
}

void shed_conditions(auto& turn, Side& side, Side& foe) {
  // GLITCH: the confusion counter is left as it was, for a Berserk Gene to find.
  const std::uint8_t confusion = side.confusion * static_cast<int>(turn.teams.has_berserk_gene());
  static_cast<Transient&>(side) = {};
  side.confusion = confusion;
  release(foe, Volatile::MeanLook);
}

// GLITCH: nothing here checks for a faint, so a replacement at the very end of a turn fights on at 0 HP.
template <class T>
void step_on_spikes(T& turn, Side& side) {
  if (side.spikes && !has_type(side.types, Type::Flying)) {
    hurt(turn, side, fraction_of_hp(side, 8, T::Rules::kLeastFractionOfHp), Cause::Spikes);
  }
  tell<event::Arrived>(turn, side);
}

void send_out(auto& turn, Side& side, Side& foe, int position, Entrance entrance) {
  exchange_active(turn, side, position);
  shed_conditions(turn, side, foe);
  apply_status_penalty(side);
  tell<event::SentOut>(turn, side, entrance);
  step_on_spikes(turn, side);
}

constexpr void clear_disable(Side& side) {
  side.clear(Volatile::Disable);
  side.disable = 0;
  side.disabled_slot = 0;
}

template <class T>
void receive_baton(T& turn, Side& side, Side& foe, int position) {
  exchange_active(turn, side, position);
  apply_stages(turn.teams, side);
  // GLITCH: on the cartridge the recipient is spared the cut of its burn or paralysis.
  if constexpr (T::Rules::kBatonPassAppliesPenalties) apply_status_penalty(side);
  release(foe);
  release(side, Volatile::Transform | Volatile::Encore);
  clear_disable(side);
  if (!is_asleep(side.status)) side.clear(Volatile::Nightmare);
  side.borrowed_slots = side.encore = side.slot = 0;
  side.move = side.last_move = Move::None;
  side.passing = false;
  tell<event::SentOut>(turn, side, Entrance::BatonPass);
  step_on_spikes(turn, side);
}

// Leaves nothing that could tell two fainted Pokémon apart, once the caller has seen to its Transient.
void knock_out(auto& turn, Side& side) {
  tell<event::Fainted>(turn, side);
  static_cast<Member&>(side) = side.member(side.active);
  side.party[side.active] = {};
  side.status = Status::None;
  static_cast<Profile&>(side) = turn.teams.profile(turn.id(side), side.active);
}

void faint(auto& turn, Side& side, Side& foe) {
  knock_out(turn, side);
  shed_conditions(turn, side, foe);
  foe.clear(Volatile::UnfinishedBeatUp);
}

}  // namespace thickclub::mechanics
