// What a battle has given away so far. It is the only history that a player's view needs.
#pragma once

#include "battle/engine.hpp"

namespace thickclub {

// HP as Showdown shows it to the foe: 0 only when fainted, and 100 only when full.
constexpr int hp_percent(int hp, int max_hp) {
  return std::min((100 * hp + max_hp - 1) / max_hp, hp < max_hp ? 99 : 100);
}

// One side's part of Revealed. Sets of Pokémon are bits by party position.
struct Disclosure {
  std::array<std::uint8_t, kPartySize> arrivals{};  // party positions, in the order of first appearance
  std::array<std::uint8_t, kPartySize> slots{};     // by position: bits for the move slots shown
  std::uint8_t seen_count = 0;
  std::uint8_t seen = 0;
  std::uint8_t item_shown = 0;
  std::uint8_t went_hungry = 0;  // ended a turn short of HP, when Leftovers would have shown
  std::uint8_t resting = 0;      // last fell asleep by Rest

  // What each secret counter began at. Less the counter, that gives the turns gone by, which anyone could count.
  std::array<std::uint8_t, kPartySize> sleep{};
  std::uint8_t confusion = 0;
  std::uint8_t disable = 0;
  std::uint8_t encore = 0;
  std::uint8_t wrap = 0;
  std::uint8_t lock = 0;  // of Bide or thrashing

  Cause confused_by = Cause::Move;
  std::uint8_t percent_before_bide = 0;
  bool substitute_hit = false;
  bool just_replaced = false;
  std::uint16_t last_moved = 0;  // the turn

  constexpr void show_member(int position) {
    if ((seen >> position & 1) != 0) return;
    seen |= 1U << position;
    arrivals[seen_count++] = position;
  }

  bool operator==(const Disclosure&) const = default;
};

// A plain value that is also the observer which keeps it up to date. It holds secrets of both sides, so give a player
// only what view/view.hpp makes of it.
struct Revealed {
  static constexpr bool kListens = true;
  static constexpr unsigned kAllSlots = (1U << kMoveSlots) - 1;

  std::array<Disclosure, 2> sides{};

  // For a position whose history is lost: only what it proves has been seen, and every counter has just begun.
  static Revealed proved_by(const Teams& teams, const Battle& battle);

  constexpr Disclosure& side(SideId id) { return sides[index(id)]; }
  constexpr const Disclosure& side(SideId id) const { return sides[index(id)]; }

  void observe(const Battle& battle, const Event& event);  // for an Observer to pass its events on to
  constexpr void observe(const Battle& /*battle*/, const auto& /*event*/) {}

  constexpr void observe(const Battle& battle, const event::TurnStarted& /*event*/) {
    for (const SideId id : kSides) {
      const Side& now = battle.side(id);
      Disclosure& shown = side(id);
      shown.went_hungry |= static_cast<unsigned>(now.hp < now.max_hp && !shown.just_replaced) << now.active;
      shown.just_replaced = false;
      shown.lock = now.has(Volatile::Thrashing | Volatile::Bide) ? shown.lock : 0;
    }
  }

  constexpr void observe(const Battle& battle, const event::SentOut& e) {
    side(e.side).show_member(battle.side(e.side).active);
    side(e.side).just_replaced = e.entrance == Entrance::Replacement;
  }

  constexpr void observe(const Battle& battle, const event::UsedMove& e) { show_move(battle, e); }
  constexpr void observe(const Battle& battle, const event::BeganCharging& e) { show_move(battle, e); }

  constexpr void observe(const Battle& battle, const event::ItemActed& e) { show_item(battle, e.side); }
  constexpr void observe(const Battle& battle, const event::ItemStolen& /*event*/) {
    for (const SideId id : kSides) show_item(battle, id);
  }

  constexpr void observe(const Battle& /*battle*/, const event::SubstituteHit& e) {
    side(e.side).substitute_hit = true;
  }

  constexpr void observe(const Battle& battle, const event::StatusInflicted& e) {
    const int position = battle.side(e.side).active;
    Disclosure& shown = side(e.side);
    shown.sleep[position] = sleep_counter(e.status);
    shown.resting = (shown.resting & ~(1U << position)) | static_cast<unsigned>(e.cause == Cause::Rest) << position;
  }

  constexpr void observe(const Battle& battle, const event::VolatileStarted& e) {
    const Side& now = battle.side(e.side);
    Disclosure& shown = side(e.side);
    switch (e.condition) {
      case Volatile::Confusion:
        shown.confusion = now.confusion;
        shown.confused_by = e.cause;
        break;
      case Volatile::Disable: shown.disable = now.disable; break;
      case Volatile::Encore: shown.encore = now.encore; break;
      case Volatile::Wrap: shown.wrap = now.wrap; break;
      case Volatile::Bide:
        shown.lock = now.lock;
        shown.percent_before_bide = hp_percent(now.hp, now.max_hp);
        break;
      case Volatile::Substitute: shown.substitute_hit = false; break;
      case Volatile::Transform: side(other(e.side)).slots[battle.side(other(e.side)).active] = kAllSlots; break;
      default: break;
    }
  }

  bool operator==(const Revealed&) const = default;

 private:
  constexpr void show_move(const Battle& battle, const auto& e) {
    const Side& user = battle.side(e.side);
    unsigned slots = 1U << user.slot;
    if (e.called || user.moves[user.slot] != e.move) [[unlikely]] {
      // Of the moves that call another, only Sleep Talk picks one of the user's own.
      slots = !e.called || is_asleep(user.status) ? 1U << user.slot_of(e.move) & kAllSlots : 0;
    }
    side(e.side).slots[user.active] |= slots & ~user.borrowed_slots;
    side(e.side).last_moved = battle.turn;
    side(e.side).lock = std::max(side(e.side).lock, user.lock);  // thrashing has no event of its own
  }

  constexpr void show_item(const Battle& battle, SideId id) { side(id).item_shown |= 1U << battle.side(id).active; }
};

static_assert(std::has_unique_object_representations_v<Revealed>);

// The fast dice, keeping track of what is revealed. The battle is the one that start() and update() play without it.
inline Battle start(const Teams& teams, FastDice& dice, Revealed& revealed) {
  Battle battle = teams.line_up();
  revealed = {};
  begin_with(teams, battle, dice, revealed);
  return battle;
}
inline void update(const Teams& teams, Battle& battle, Choice p1, Choice p2, FastDice& dice, Revealed& revealed) {
  update_with(teams, battle, p1, p2, dice, revealed);
}

}  // namespace thickclub
