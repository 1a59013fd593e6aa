// The effects between one turn's moves and the next turn's choices.
#pragma once

#include "battle/mechanics/switching.hpp"
#include "battle/moves/multi_turn.hpp"

namespace thickclub::mechanics {

// First come four effects that can knock a Pokémon out.

void tick_future_sight(auto& turn, Side& user, Side& foe) {
  std::uint8_t& turns = user.timer(Timer::FutureSight);
  if (turns != 0 && --turns == 1) land_future_sight(turn, user, foe);
}

constexpr bool shrugs_off_sand(const Side& side) {
  return side.has(Volatile::Underground) || has_type(side.types, Type::Rock) || has_type(side.types, Type::Ground) ||
         has_type(side.types, Type::Steel);
}

template <class T>
void tick_weather(T& turn) {
  Battle& battle = turn.battle;
  const Weather weather = battle.weather;
  if (weather == Weather::None) return;
  if (--battle.weather_turns == 0) {
    battle.weather = Weather::None;
    return tell(turn, event::WeatherEnded{weather});
  }
  tell(turn, event::WeatherContinued{});
  if (weather != Weather::Sandstorm) return;
  for (Side& side : battle.sides) {
    if (!shrugs_off_sand(side))
      hurt(turn, side, fraction_of_hp(side, 8, T::Rules::kLeastFractionOfHp), Cause::Sandstorm);
  }
}

void tick_wrap(auto& turn, Side& side) {
  if (!side.has(Volatile::Wrap) || side.has(Volatile::Substitute)) return;
  if (--side.wrap == 0) return end_wrap(turn, side);
  hurt(turn, side, fraction_of_hp(side, 16), Cause::Wrap);
}

void tick_perish_song(auto& turn, Side& side) {
  if (!side.has(Volatile::PerishSong)) return;
  --side.perish_song;
  tell<event::VolatileActed>(turn, side, Volatile::PerishSong);
  if (side.perish_song != 0) return;
  side.clear(Volatile::PerishSong);
  hurt(turn, side, side.hp, Cause::PerishSong);
}

// Then those that cannot.

template <class T>
void eat_leftovers(T& turn, Side& side) {
  const int amount =
      static_cast<int>(side.item == Item::Leftovers) * fraction_of_hp(side, 16, T::Rules::kLeastFractionOfHp);
  if (amount > 0 && side.hp < side.max_hp) tell<event::ItemActed>(turn, side, Item::Leftovers, false);
  heal(turn, side, amount, Cause::Item);
}

// It goes by the party member's own moves, whatever it has copied.
void eat_mystery_berry(auto& turn, Side& side) {
  if (side.item != Item::MysteryBerry) return;
  const Moves& moves = turn.own(side).moves;
  const Member own = side.member(side.active);
  for (int slot = 0; slot < kMoveSlots && moves[slot] != Move::None; ++slot) {
    if (own.pp[slot].left() > 0) continue;
    const int restored = moves[slot] == Move::Sketch ? 1 : 5;
    if (side.is_borrowed(slot)) side.party[side.active].pp[slot].add(restored);
    if (side.moves[slot] == moves[slot] && !side.has(Volatile::Transform)) side.pp[slot].add(restored);
    consume_item(turn, side);
    return tell<event::PpChanged>(turn, side, moves[slot], restored);
  }
}

void try_thaw(auto& turn, Side& side) {
  if (side.status == Status::Freeze && !side.just_frozen && turn.chance(Roll::Thaw, side, 25)) {
    cure_status(turn, side, Cause::Time);
  }
}

void tick_screens(auto& turn, Side& side) {
  for (const Timer screen : {Timer::Safeguard, Timer::LightScreen, Timer::Reflect}) {
    const int before = side.timer(screen);
    side.timer(screen) -= before > 0 ? 1 : 0;
    if (before == 1) tell<event::TimerEnded>(turn, side, screen);
  }
}

constexpr bool is_under_half(const Side& side) { return 2 * side.hp < side.max_hp; }

void eat_berries(auto& turn, Side& side) {
  if (const ItemData held = data(side.item); held.effect == ItemEffect::RestoreHp && is_under_half(side)) {
    consume_item(turn, side);
    heal(turn, side, held.amount, Cause::Item);
  }
  eat_status_berry(turn, side);
  eat_confusion_berry(turn, side);
}

void tick_encore(auto& turn, Side& side) {
  if (!side.has(Volatile::Encore) || (--side.encore != 0 && side.pp[side.slot].left() > 0)) return;
  side.encore = 0;
  end(turn, side, Volatile::Encore);
}

// This one opens the next turn.
template <class T>
void awaken_berserk_gene(T& turn, Side& side) {
  if (side.item != Item::BerserkGene) return;
  consume_item(turn, side);
  change_stage(turn, side, Stat::Attack, 2);
  if (side.has(Volatile::Confusion)) return;
  // GLITCH: the cartridge sets no counter. It runs down whatever the last confusion on this side left, or 256.
  if constexpr (T::Rules::kBerserkGeneRollsConfusion) side.confusion = turn.between(Roll::ConfusionTurns, side, 2, 5);
  start(turn, side, Volatile::Confusion);
}

// Most turns need none of the above but Leftovers. These two tests find the others.

constexpr bool may_cause_faint(const Battle& battle) {
  const auto pending = [](const Side& side) {
    return (index(side.volatiles) & index(Volatile::Wrap | Volatile::PerishSong)) | side.timer(Timer::FutureSight);
  };
  return (pending(battle.sides[0]) | pending(battle.sides[1]) | index(battle.weather)) != 0;
}

// What about its holder makes each item act: status bits, and these.
inline constexpr unsigned kWhenUnderHalf = 1U << 7;
inline constexpr unsigned kWhenConfused = 1U << 8;
inline constexpr unsigned kWhenever = 1U << 9;
inline constexpr auto kItemConcerns = [] {
  std::array<std::uint16_t, 256> concerns{};
  for (std::size_t item = 0; item < concerns.size(); ++item) {
    const ItemEffect effect = kItemData[item].effect;
    concerns[item] = cured_by(effect) | (effect == ItemEffect::RestoreHp ? kWhenUnderHalf : 0) |
                     (cures_confusion(static_cast<Item>(item)) ? kWhenConfused : 0) |
                     (effect == ItemEffect::RestorePp ? kWhenever : 0) | index(Status::Freeze);  // anyone may thaw
  }
  return concerns;
}();

constexpr bool needs_upkeep(const Side& side) {
  const unsigned situation = index(side.status) | (is_under_half(side) ? kWhenUnderHalf : 0) |
                             (side.has(Volatile::Confusion) ? kWhenConfused : 0) | kWhenever;
  return ((situation & kItemConcerns[index(side.item)]) | std::bit_cast<std::uint32_t>(side.timers) |
          (index(side.volatiles) & index(Volatile::Encore))) != 0;
}

[[gnu::noinline]] void upkeep(auto& turn, Side& side) {
  eat_mystery_berry(turn, side);
  try_thaw(turn, side);
  tick_screens(turn, side);
  eat_berries(turn, side);
  tick_encore(turn, side);
}

}  // namespace thickclub::mechanics
