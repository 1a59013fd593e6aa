#include "api/checked.hpp"

#include <fmt/core.h>

#include "dex/input_error.hpp"
#include "dex/names.hpp"
#include "formats/labels.hpp"

namespace thickclub {
namespace {

void check_pokemon(const Pokemon& pokemon) {
  if (pokemon.species == Species::None || index(pokemon.species) > kSpeciesCount) {
    throw InputError(fmt::format("there is no species number {}", index(pokemon.species)));
  }
  const auto require = [&](bool holds, std::string_view what) {
    if (!holds) throw InputError(fmt::format("{} must have {}", name(pokemon.species), what));
  };
  require(pokemon.level >= 1 && pokemon.level <= kMaxLevel, "a level from 1 to 100");
  require(pokemon.moves[0] != Move::None, "a move in its first slot");
  for (int slot = 0; slot < kMoveSlots; ++slot) {
    require(index(pokemon.moves[slot]) <= kMoveCount, "move numbers up to 251");
    require(pokemon.moves[slot] == Move::None || slot == 0 || pokemon.moves[slot - 1] != Move::None,
            "its empty move slots last");
    require(pokemon.pp_ups[slot] <= kMaxPpUps, "at most 3 PP Ups on a move");
  }
  const auto& [atk, def, spe, spc] = pokemon.dvs;
  require(std::max({atk, def, spe, spc}) <= kMaxDv, "DVs from 0 to 15");
  const Stats& stats = pokemon.stats;
  const auto [least, greatest] = std::minmax({stats.hp, stats.atk, stats.def, stats.spe, stats.spa, stats.spd});
  require(least >= 1 && greatest <= kMaxStat, "stats from 1 to 999");
}

}  // namespace

void check_team(const Team& team) {
  if (team.empty()) throw InputError("a team needs at least one Pokémon");
  std::for_each(team.begin(), team.end(), check_pokemon);
}

Teams checked_teams(const Team& p1, const Team& p2, Format format) {
  check_team(p1);
  check_team(p2);
  return {p1, p2, format};
}

void check_choices(const Teams& teams, const Battle& battle, Choice p1, Choice p2) {
  if (battle.is_over()) throw InputError("the battle is over, so no choice is legal");
  for (const SideId id : kSides) {
    const Choice choice = id == SideId::P1 ? p1 : p2;
    const Choices legal = choices(teams, battle, id);
    if (index(choice) < kChoiceCount && legal.contains(choice)) continue;
    const std::string chosen =
        index(choice) < kChoiceCount ? std::string(label(choice)) : std::to_string(index(choice));
    throw InputError(fmt::format("{} cannot choose {}; its legal choices are {}", label(id), chosen, list(legal)));
  }
}

}  // namespace thickclub
