// The effects between one turn's moves and the next turn's choices.
#pragma once

#include "battle/mechanics/switching.hpp"
#include "battle/moves/multi_turn.hpp"

namespace thickclub::mechanics {

// First come four effects that can knock a Pokémon out.

void tick_future_sight(auto& turn, Side& user, Side& foe) {
  std::uint8_t& turns = user.timer(Timer::FutureSight);
  if (turns == 0) return;
  if (--turns == 1) land_future_sight(turn, user, foe);
}

constexpr bool shrugs_off_sand(const Side& side) {
  return side.has(Volatile::Underground) || has_type(side.types, Type::Rock) || has_type(side.types, Type::Ground) ||
         has_type(side.types, Type::Steel);
}

template <class T>
void tick_weather(T& turn, Side& first, Side& second) {
  Battle& battle = turn.battle;
  const Weather weather = battle.weather;
  if (weather == Weather::None) return;
  if (--battle.weather_turns == 0) {
    battle.weather = Weather::None;
    return tell(turn, event::WeatherEnded{weather});
  }
  tell(turn, event::WeatherContinued{});
  if (weather != Weather::Sandstorm) return;
  for (Side* side : {&first, &second}) {
    if (side->hp == 0 || shrugs_off_sand(*side)) continue;
    hurt(turn, *side, fraction_of_hp(*side, 8, T::Rules::kLeastFractionOfHp), Cause::Sandstorm);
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
  const int sixteenth = fraction_of_hp(side, 16, T::Rules::kLeastFractionOfHp);
  const int amount = sixteenth & -static_cast<int>(side.item == Item::Leftovers);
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
    return tell<event::PpChanged>(turn, side, moves[slot], restored, restored);
  }
}

void try_thaw(auto& turn, Side& side) {
  if (side.status == Status::Freeze && !side.just_frozen && turn.chance(Roll::Thaw, side, 25)) {
    cure_status(turn, side, Cause::Time);
  }
}

void tick_screen(auto& turn, Side& side, Timer screen) {
  const int before = side.timer(screen);
  side.timer(screen) -= before > 0 ? 1 : 0;
  if (before == 1) tell<event::TimerEnded>(turn, side, screen);
}

void tick_screens(auto& turn, Side& side) {
  for (const Timer screen : {Timer::Safeguard, Timer::LightScreen, Timer::Reflect}) tick_screen(turn, side, screen);
}

template <class T>
void eat_healing_berry(T& turn, Side& side) {
  const ItemData held = data(side.item);
  if (held.effect != ItemEffect::RestoreHp || !T::Rules::wants_berry(side.hp, side.max_hp)) return;
  consume_item(turn, side);
  heal(turn, side, held.amount, Cause::Item);
}

void eat_berries(auto& turn, Side& side) {
  eat_healing_berry(turn, side);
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
  if constexpr (T::Rules::kBerserkGeneRollsConfusion) {
    side.confusion = turn.between(Roll::ConfusionTurns, side, T::Rules::kConfusionTurns);
  }
  start(turn, side, Volatile::Confusion, Cause::Item);
}

// Most turns need none of the above but Leftovers. What follows finds the others.

constexpr bool may_cause_faint(const Battle& battle) {
  const auto& [p1, p2] = battle.sides;
  return (index(p1.volatiles | p2.volatiles) & index(Volatile::Wrap | Volatile::PerishSong)) != 0 ||
         (p1.timer(Timer::FutureSight) | p2.timer(Timer::FutureSight) | index(battle.weather)) != 0;
}

// What about its holder makes each item act: status bits, and these two.
inline constexpr std::uint32_t kWhenever = 1U << 7;
inline constexpr std::uint32_t kWhenUnderHalf = 1U << 31;
inline constexpr auto kItemConcerns = [] {
  std::array<std::uint32_t, kItemData.size()> concerns{};
  for (std::size_t item = 0; item < concerns.size(); ++item) {
    const ItemEffect effect = kItemData[item].effect;
    concerns[item] = cured_by(effect) | index(Status::Freeze);  // anyone may thaw
    if (effect == ItemEffect::RestoreHp) concerns[item] |= kWhenUnderHalf;
    if (effect == ItemEffect::RestorePp || effect == ItemEffect::BerserkGene) concerns[item] |= kWhenever;
  }
  return concerns;
}();

// Not 0 if the Pokémon may thaw or use its item, confusion aside.
constexpr std::uint32_t concerns_of(const Side& side) {
  const std::uint32_t under_half = static_cast<std::uint32_t>(2 * side.hp - side.max_hp) & kWhenUnderHalf;
  return (index(side.status) | under_half | kWhenever) & kItemConcerns[index(side.item)];
}

constexpr bool needs_upkeep(const Battle& battle) {
  constexpr Volatile kConcerns = kLockedIn | Volatile::Bide | Volatile::Encore | Volatile::Confusion | Volatile::Flinch;
  const auto concerns = [](const Side& side) { return concerns_of(side) | std::bit_cast<std::uint32_t>(side.timers); };
  const auto& [p1, p2] = battle.sides;
  return (concerns(p1) | concerns(p2) | (index(p1.volatiles | p2.volatiles) & index(kConcerns))) != 0;
}

void upkeep(auto& turn, Side& side) {
  eat_mystery_berry(turn, side);
  try_thaw(turn, side);
  tick_screens(turn, side);
  if (concerns_of(side) != 0 || cures_confusion(side.item)) eat_berries(turn, side);
  tick_encore(turn, side);
}

}  // namespace thickclub::mechanics
