// The one place that decides what a player may know.
#pragma once

#include "view/revealed.hpp"
#include "view/view.hpp"

namespace thickclub {

// A player's view, piece by piece and on demand, for callers that cannot afford a whole View. It borrows its arguments.
//
// Both players also know these, which can be read from the battle: the turn, phase and weather, and each side's
// stages, types, timers and Spikes. The viewer knows its own Team, moves, PP and choices.
class Perspective {
 public:
  Perspective(const Teams& teams, const Battle& battle, const Revealed& revealed, SideId viewer, bool exact_hp = false)
      : teams_(teams), battle_(battle), revealed_(revealed), viewer_(viewer), exact_hp_(exact_hp) {}

  // How many of a side's Pokémon the viewer knows of. They are numbered as in SeenSide::party.
  int known(SideId id) const {
    return id == viewer_ ? static_cast<int>(teams_.team(id).size()) : revealed_.side(id).seen_count;
  }
  int active_member(SideId id) const { return member_at(id, battle_.side(id).active); }

  // Everything about one of them but its moves, which are the costly part.
  SeenPokemon glance(SideId id, int member) const {
    const int position = position_of(id, member);
    const Pokemon& pokemon = teams_.team(id)[position];
    const Side& side = battle_.side(id);
    const Member& now = position == side.active ? side : side.party[position];
    const Disclosure& shown = revealed_.side(id);
    const bool exact = id == viewer_ || exact_hp_;
    const bool asleep = is_asleep(now.status);
    const bool item_known = id == viewer_ || (shown.item_shown >> position & 1) != 0;
    return {.species = pokemon.species,
            .level = pokemon.level,
            .gender = pokemon.gender(),
            .status = asleep ? kAsleep : now.status,
            .hp = static_cast<std::uint16_t>(exact ? now.hp : hp_percent(now.hp, pokemon.stats.hp)),
            .max_hp = exact ? pokemon.stats.hp : std::uint16_t{100},
            .item_known = item_known,
            .item = item_known ? now.item : Item::None,
            .brought_item = item_known ? pokemon.item : Item::None,
            .lacks_leftovers = !item_known && (shown.went_hungry >> position & 1) != 0,
            .turns_slept = static_cast<std::uint8_t>(asleep ? shown.sleep[position] - sleep_counter(now.status) : 0),
            .resting = asleep && (shown.resting >> position & 1) != 0};
  }

  // SeenPokemon::moves.
  Moves moves(SideId id, int member) const {
    const int position = position_of(id, member);
    const Moves& all = teams_.team(id)[position].moves;
    if (id == viewer_) return all;
    const SlotKeys keys = sorted_slots(all, revealed_.side(id).slots[position]);
    return {move_of(keys[0]), move_of(keys[1]), move_of(keys[2]), move_of(keys[3])};
  }

  // SeenActive::conditions.volatiles.
  Volatile volatiles(SideId id) const {
    const Volatile secret = choice_is_known(id) ? Volatile::Flinch : Volatile::Flinch | Volatile::Rage;
    return static_cast<Volatile>(index(battle_.side(id).volatiles) & ~index(secret));
  }

  Elapsed elapsed(SideId id) const {
    const Side& side = battle_.side(id);
    const Disclosure& shown = revealed_.side(id);
    const auto since = [&](Volatile condition, int first, int now) {
      return static_cast<std::uint8_t>(side.has(condition) ? first - now : 0);
    };
    return {.confusion = since(Volatile::Confusion, shown.confusion, side.confusion),
            .disable = since(Volatile::Disable, shown.disable, side.disable),
            .encore = since(Volatile::Encore, shown.encore, side.encore),
            .wrap = since(Volatile::Wrap, shown.wrap, side.wrap),
            .lock = since(Volatile::Thrashing | Volatile::Bide, shown.lock, side.lock)};
  }

  SeenPokemon pokemon(SideId id, int member) const;
  SeenActive active(SideId id) const;
  SeenSide side(SideId id) const;

 private:
  // A slot in the low two bits, under a rank that is its move's number less one, or 255 if that is not known.
  using SlotKeys = std::array<unsigned, kMoveSlots>;
  static constexpr Move move_of(unsigned key) { return static_cast<Move>((key >> 2) + 1); }

  static constexpr SlotKeys sorted_slots(const Moves& moves, unsigned shown) {
    SlotKeys keys{};
    for (unsigned slot = 0; slot < kMoveSlots; ++slot) {
      keys[slot] = ((index(moves[slot]) * (shown >> slot & 1) - 1) & 255) << 2 | slot;
    }
    const auto order = [&](int a, int b) {
      const unsigned least = std::min(keys[a], keys[b]);
      keys[b] ^= keys[a] ^ least;
      keys[a] = least;
    };
    order(0, 1), order(2, 3), order(0, 2), order(1, 3), order(1, 2);
    return keys;
  }

  // For each slot as the viewer numbers them, the real one.
  std::array<int, kMoveSlots> real_slots(SideId id, int position) const;

  int position_of(SideId id, int member) const { return id == viewer_ ? member : revealed_.side(id).arrivals[member]; }
  int member_at(SideId id, int position) const {
    if (id == viewer_) return position;
    // A search with no early exit, which would be mispredicted after every switch.
    unsigned found = 1U << kPartySize;
    for (int i = 0; i < kPartySize; ++i)
      found |= static_cast<unsigned>(revealed_.side(id).arrivals[i] == position) << i;
    return std::countr_zero(found);
  }

  // Merely choosing a move ends the streaks of others, so they would betray a choice that was never carried out.
  bool choice_is_known(SideId id) const {
    return id == viewer_ || revealed_.side(id).last_moved == battle_.turn - (battle_.phase == Phase::Choosing ? 1 : 0);
  }

  const Teams& teams_;
  const Battle& battle_;
  const Revealed& revealed_;
  SideId viewer_;
  bool exact_hp_;
};

View view_of(const Teams& teams, const Battle& battle, const Revealed& revealed, SideId viewer,
             const Display& display = {});

}  // namespace thickclub
