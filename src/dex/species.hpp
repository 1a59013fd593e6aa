// The 251 species.
#pragma once

#include "dex/stats.hpp"
#include "dex/type.hpp"

namespace thickclub {

enum class Species : std::uint8_t {
  None = 0,
#include "dex/species_ids.inc"
};
inline constexpr int kSpeciesCount = 251;

struct SpeciesData {
  Types types;
  Stats base;
  std::int8_t female_below;  // the least Attack DV of a male; negative for no gender
};

inline constexpr std::array<SpeciesData, kSpeciesCount + 1> kSpeciesData{{
    {},
#include "dex/species_data.inc"
}};

constexpr const SpeciesData& data(Species species) { return kSpeciesData[index(species)]; }

enum class Gender : std::uint8_t { None, Male, Female };

constexpr Gender gender_of(Species species, Dvs dvs) {
  const auto female_below = data(species).female_below;
  if (female_below < 0) return Gender::None;
  return dvs.atk < female_below ? Gender::Female : Gender::Male;
}

constexpr bool opposite_genders(Gender a, Gender b) { return a != Gender::None && b != Gender::None && a != b; }

}  // namespace thickclub
