// What one player knows of a battle. docs/views.md lists what is hidden.
#pragma once

#include "battle/choice.hpp"
#include "battle/events.hpp"
#include "battle/teams.hpp"

namespace thickclub {

inline constexpr Status kAsleep = sleep(1);  // any sleep, since nobody is shown the counter

struct SeenPokemon {
  Species species = Species::None;
  std::uint8_t level = 0;
  Gender gender = Gender::None;
  Status status = Status::None;
  std::uint16_t hp = 0;
  std::uint16_t max_hp = 0;  // the foe's is 100, unless HP is shown exactly

  Moves moves{};  // the viewer's by slot; the foe's that have been shown, in the order of their numbers
  std::array<std::uint8_t, kMoveSlots> pp_used{};
  bool all_moves_known = false;

  bool item_known = false;  // if not, the next two are None
  Item item = Item::None;
  Item brought_item = Item::None;
  bool lacks_leftovers = false;  // a clue to an unknown item

  std::uint8_t turns_slept = 0;
  bool resting = false;

  bool operator==(const SeenPokemon&) const = default;
};

// How far each counter that chance set has run down.
struct Elapsed {
  std::uint8_t confusion = 0;
  std::uint8_t disable = 0;
  std::uint8_t encore = 0;
  std::uint8_t wrap = 0;
  std::uint8_t lock = 0;  // Bide or thrashing

  bool operator==(const Elapsed&) const = default;
};

// The Pokémon on the field, beyond what it would take to the bench.
struct SeenActive {
  // With every secret at 0. `lock_on_target` counts in the other party as seen. Slots count in SeenPokemon::moves or,
  // under Transform, in `borrowed_moves`.
  Transient conditions;
  Elapsed elapsed;
  Cause confused_by = Cause::Move;
  bool substitute_hit = false;
  std::uint8_t percent_before_bide = 0;

  std::uint8_t member = 0;  // in its side's party, as seen
  std::uint8_t copied = 0;  // under Transform: in the other side's party, as seen
  Types types{};
  Moves borrowed_moves{};  // in conditions.borrowed_slots
  std::array<Pp, kMoveSlots> borrowed_pp{};
  bool attack_cut = false;  // whether a burn's cut applies, which glitches can lift or copy
  bool speed_cut = false;   // the same for paralysis
  bool just_frozen = false;

  bool operator==(const SeenActive&) const = default;
};

struct SeenSide {
  // The viewer's in party order. The foe's that have appeared, in the order in which they did.
  FixedVector<SeenPokemon, kPartySize> party;
  std::uint8_t party_size = 0;
  SeenActive active;
  std::array<std::uint8_t, 4> timers{};  // turns left, by Timer
  bool spikes = false;
  // Only under Showdown's rules:
  std::uint8_t seer = 0;   // the member that used Future Sight
  std::uint8_t order = 0;  // Side::order, if it is the viewer's and its own moves can use it

  bool operator==(const SeenSide&) const = default;
};

struct Previewed {
  Species species = Species::None;
  std::uint8_t level = 0;

  bool operator==(const Previewed&) const = default;
};

// What the game shows a player besides the events of the battle. The default is what Showdown shows.
struct Display {
  bool exact_hp = false;
  FixedVector<Previewed, kPartySize> preview;  // those that the foe chose its party from, if they were shown

  // As in Stadium 2: the foe's six but not which of them came, and HP as a number.
  static Display stadium(const Team& six);
  static Display with_preview(const Team& six);

  bool operator==(const Display&) const = default;
};

// Equal for any two battles that the viewer could not tell apart.
struct View {
  SideId viewer = SideId::P1;
  Format format;
  Display display;
  Team team;  // the viewer's
  SeenSide own;
  SeenSide foe;
  Choices choices;

  Phase phase = Phase::Choosing;
  std::uint8_t resume_at = 0;
  Weather weather = Weather::None;
  std::uint8_t weather_turns = 0;
  Move loaded_move = Move::None;
  std::uint16_t turn = 0;

  const SeenSide& side(SideId id) const { return id == viewer ? own : foe; }

  bool operator==(const View&) const = default;
};

}  // namespace thickclub
