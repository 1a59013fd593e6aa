// The engine's calls. They trust their arguments; src/api checks them.
#pragma once

#include "battle/choice.hpp"
#include "battle/dice/fast_dice.hpp"
#include "battle/events.hpp"
#include "battle/rules/rules.hpp"

namespace thickclub {

// The mechanics under one rule set, with one kind of dice and one kind of observer. battle/instances compiles the
// pairs below; for another pair, include mechanics/flow.hpp and instantiate this in a source file of your own.
template <class Rules, class AnyDice, class AnyObserver>
struct Engine {
  static void begin(const Teams& teams, Battle& battle, AnyDice& dice, AnyObserver& observer);
  static void update(const Teams& teams, Battle& battle, Choice p1, Choice p2, AnyDice& dice, AnyObserver& observer);
};

// Plays the opening of a battle from Teams::line_up(), up to the first choices.
template <class AnyDice, class AnyObserver>
void begin_with(const Teams& teams, Battle& battle, AnyDice& dice, AnyObserver& observer) {
  with_rules(teams.format().rules, [&]<class Rules>(Rules /*rules*/) {
    Engine<Rules, AnyDice, AnyObserver>::begin(teams, battle, dice, observer);
  });
}

// Takes a legal choice from each side, and plays until someone must choose again or the battle is over.
template <class AnyDice, class AnyObserver>
void update_with(const Teams& teams, Battle& battle, Choice p1, Choice p2, AnyDice& dice, AnyObserver& observer) {
  with_rules(teams.format().rules, [&]<class Rules>(Rules /*rules*/) {
    Engine<Rules, AnyDice, AnyObserver>::update(teams, battle, p1, p2, dice, observer);
  });
}

// The fast pair: no observer.
inline Battle start(const Teams& teams, FastDice& dice) {
  Battle battle = teams.line_up();
  Silence silence;
  begin_with(teams, battle, dice, silence);
  return battle;
}
inline void update(const Teams& teams, Battle& battle, Choice p1, Choice p2, FastDice& dice) {
  Silence silence;
  update_with(teams, battle, p1, p2, dice, silence);
}

// The general pair: any dice and any observer, through virtual calls.
inline Battle start(const Teams& teams, Dice& dice, Observer& observer) {
  Battle battle = teams.line_up();
  begin_with(teams, battle, dice, observer);
  return battle;
}
inline void update(const Teams& teams, Battle& battle, Choice p1, Choice p2, Dice& dice, Observer& observer) {
  update_with(teams, battle, p1, p2, dice, observer);
}

inline constexpr std::uint32_t kEachSlotHasPp = 0x40404040;

// For each move slot with PP left, its bit of kEachSlotHasPp.
constexpr std::uint32_t pp_flags(const Side& side) {
  constexpr std::uint32_t kEachLeft = Pp::kLeftBits * 0x01010101;
  return ((std::bit_cast<std::uint32_t>(side.pp) & kEachLeft) + kEachLeft) & kEachSlotHasPp;
}

// The move slots with PP left, as bits.
constexpr unsigned slots_with_pp(const Side& side) {
  static_assert(std::endian::native == std::endian::little);
  return pp_flags(side) * 0x00408102U >> 28;  // gathers bits 6, 14, 22 and 30
}

// What narrows a Pokémon's own choices.
inline constexpr Volatile kRestrictions =
    kLockedIn | Volatile::Bide | Volatile::Encore | Volatile::Disable | Volatile::Wrap;

// choices(), in every case.
Choices restricted_choices(const Teams& teams, const Battle& battle, SideId id);

// A side's legal choices. Never empty until the battle is over.
inline Choices choices(const Teams& teams, const Battle& battle, SideId id) {
  const Side& side = battle.side(id);
  const unsigned slots = slots_with_pp(side);
  if (battle.phase != Phase::Choosing || side.has(kRestrictions) || battle.side(other(id)).has(Volatile::MeanLook) ||
      slots == 0) [[unlikely]] {
    return restricted_choices(teams, battle, id);
  }
  return Choices::of(slots, side.bench);
}

// The same for both sides, in less time.
inline std::array<Choices, 2> both_choices(const Teams& teams, const Battle& battle) {
  const auto& [p1, p2] = battle.sides;
  const bool restricted = (index(p1.volatiles | p2.volatiles) & index(kRestrictions | Volatile::MeanLook)) != 0;
  if (battle.phase != Phase::Choosing || restricted || (pp_flags(p1) & pp_flags(p2)) != kEachSlotHasPp) [[unlikely]] {
    return {choices(teams, battle, SideId::P1), choices(teams, battle, SideId::P2)};
  }
  constexpr unsigned kAllSlots = (1U << kMoveSlots) - 1;
  return {Choices::of(kAllSlots, p1.bench), Choices::of(kAllSlots, p2.bench)};
}

}  // namespace thickclub
