#pragma once

#include <gmock/gmock.h>

#include <random>

#include "api/stadium.hpp"
#include "dex/input_error.hpp"

namespace thickclub::stadium {

using Names = std::vector<std::string>;

inline constexpr std::string_view kChen = "poke-cup-great-r1/chen";

inline auto refuses(const std::string& reason) {
  return testing::ThrowsMessage<InputError>(testing::HasSubstr(reason));
}

inline Team random_rentals(Pool pool, std::size_t count, std::mt19937& random) {
  Team team;
  while (team.size() < count) {
    const Pokemon& pokemon = rentals(pool)[random() % rentals(pool).size()];
    if (!std::ranges::contains(team, pokemon.species, &Pokemon::species)) team.push_back(pokemon);
  }
  return team;
}

}  // namespace thickclub::stadium
