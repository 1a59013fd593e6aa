#pragma once

#include "formats/place.hpp"
#include "formats/teams/roster.hpp"

namespace thickclub {

// How the cartridge stores a party or a box: a count, the species, an end mark, then room for `capacity` records,
// their trainers' names and their nicknames. A .pk2 file is a party with room for one.
struct StoredList {
  std::size_t capacity;
  bool has_stats;  // a party's records end with the stats
  bool is_japanese;

  constexpr std::size_t record_size() const { return has_stats ? 48 : 32; }
  constexpr std::size_t name_size() const { return is_japanese ? 6 : 11; }
  constexpr std::size_t size() const { return 2 + capacity * (1 + record_size() + 2 * name_size()); }

  // Whether `bytes`, which must have at least size(), begin with such a list that is not empty.
  bool is_at(std::string_view bytes) const;

  // Adds all but the eggs. A Pokémon that no unaltered game could hold is left out with a note.
  void read(std::string_view bytes, Place file, Roster& roster) const;
};

}  // namespace thickclub
