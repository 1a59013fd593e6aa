#include "dex/typed_names.hpp"

#include "dex/lookup.hpp"
#include "dex/names.hpp"

namespace thickclub {

Species species_typed(std::string_view typed) {
  if (const auto exact = find_species(typed)) return *exact;
  std::array<Candidate, kSpeciesCount> all;
  for (int i = 0; i < kSpeciesCount; ++i) all[i] = {name(static_cast<Species>(i + 1))};
  constexpr std::size_t kShortestPart = 3;
  if (normalise(typed).size() < kShortestPart || matches(typed, all).empty()) return species_named(typed);
  return static_cast<Species>(pick(typed, all, "Pokémon") + 1);
}

}  // namespace thickclub
