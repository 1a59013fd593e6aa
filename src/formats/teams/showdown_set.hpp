// A Pokémon as Showdown describes it. The export, packed and JSON readers only fill one in; what it means is decided
// here, as Showdown's validator decides it.
#pragma once

#include <optional>

#include "formats/teams/roster.hpp"
#include "formats/teams/spread.hpp"

namespace thickclub {

// The setters take a user's text, and throw an InputError that the caller gives a place.
class ShowdownSet {
 public:
  explicit ShowdownSet(Place place) : place_(place) {}

  void set_species(std::string_view typed);
  void set_item(std::string_view typed);
  void set_gender(std::string_view typed);
  void set_hidden_power(std::string_view type);
  void add_move(std::string_view typed);
  void set_pp_ups(std::string_view typed);  // "3 / 0 / 0 / 1", or one number for every move
  void set_pp_ups(const FixedVector<std::uint8_t, kMoveSlots>& counts) { pp_ups_ = counts; }

  // Adds the Pokémon, with a note wherever it differs from what the set seems to say.
  void add_to(Roster& roster) const;

  std::string nickname;
  std::string nature;
  int level = kMaxLevel;
  std::optional<int> happiness;  // by default, what suits Return or Frustration
  bool claims_shiny = false;
  bool is_exact = false;       // its stats are given, so it is taken as it is: even a glitch's repeated move
  bool states_attack = false;  // the stat itself, which leaves the Attack DV free to suit the gender
  bool is_ours = false;        // it has keys that only we write, so no simulator's habits apply
  std::optional<Spread> evs;   // unlisted stats have none; with no spread at all, every stat is full
  std::optional<Spread> ivs;   // unlisted stats have the most

 private:
  Pokemon outline() const;
  std::string clean_nickname() const;
  Dvs dvs(Roster& roster) const;
  StatExp stat_exp() const;
  Stats stated_stats() const;
  void note_contradictions(const Pokemon& pokemon, Roster& roster) const;
  void note(Roster& roster, std::string_view what) const;

  Place place_;
  Species species_ = Species::None;
  Item item_ = Item::None;
  FixedVector<Move, kMoveSlots> moves_;
  FixedVector<std::uint8_t, kMoveSlots> pp_ups_{kMaxPpUps};
  Gender gender_ = Gender::None;
  std::optional<Type> hidden_power_;
};

// The species that a name means to Showdown, which tells Unown's letters apart.
std::optional<Species> find_showdown_species(std::string_view typed);

constexpr bool is_shiny(Dvs dvs) { return (dvs.atk & 2) != 0 && dvs.def == 10 && dvs.spe == 10 && dvs.spc == 10; }

}  // namespace thickclub
