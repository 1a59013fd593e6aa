// The fields of a position that hold one value. The reader and the writer both work from these tables.
#pragma once

#include <span>
#include <string_view>

#include "battle/teams.hpp"

namespace thickclub::positions {

enum class Kind : std::uint8_t { Number, Flag, Slot, Move, Weather, Phase };  // a slot is written from 1

template <class Owner>
struct Field {
  using Getter = int (*)(const Owner&);
  static constexpr int zero(const Owner& /*owner*/) { return 0; }

  std::string_view key;
  Kind kind;
  Getter get;
  void (*set)(Owner&, int);
  int least = 0;
  int most = 0;
  // The value when the key is left out. It may depend on the fields above it in the table.
  Getter usual = zero;
  // If there is one, the field exists only under this condition, and giving the field gives the condition.
  Volatile condition = Volatile::None;
  bool is_timer = false;  // true stands for its greatest value

  bool applies_to(const Owner& owner) const {
    if constexpr (std::is_same_v<Owner, Side>) return condition == Volatile::None || owner.has(condition);
    return true;
  }

  constexpr Field by_default(Getter value) const {
    Field field = *this;
    field.usual = value;
    return field;
  }
  constexpr Field under(Volatile holder) const {
    Field field = *this;
    field.condition = holder;
    return field;
  }
};

std::span<const Field<Side>> side_fields();
std::span<const Field<Battle>> battle_fields();  // they are read after both sides
std::span<const Field<Clauses>> clause_fields();

// The defaults of the fields that hold several values.

// The types, moves and form that the active Pokémon gets from its own team, or by transforming into `form`.
Profile usual_profile(const Teams& teams, SideId id, int active, int form);
// From the form, stages and status.
std::array<std::uint16_t, kBattleStatCount> usual_stats(const Teams& teams, Side side);

inline constexpr std::array<std::string_view, kStageCount> kStageKeys{"atk", "def",      "spe",    "spa",
                                                                      "spd", "accuracy", "evasion"};
inline constexpr std::array<std::string_view, 7> kPhaseLabels{
    "choosing", "replacing", "passing_first", "passing_second", "p1_won", "p2_won", "tie"};

}  // namespace thickclub::positions
