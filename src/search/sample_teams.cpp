#include "search/sample_teams.hpp"

namespace thickclub {
namespace {

constexpr auto kCompetitiveSets = [] {
  auto sets = std::to_array<Pokemon>({
#include "search/competitive_sets.inc"
  });
  for (Pokemon& set : sets) set = with_formula_stats(set);
  return sets;
}();

constexpr auto kBattleItems = [] {
  FixedVector<Item, kItemData.size()> items{Item::None};
  for (std::size_t item = 0; item < kItemData.size(); ++item) {
    if (kItemData[item].effect > ItemEffect::Mail) items.push_back(static_cast<Item>(item));
  }
  return items;
}();

const auto& any_of(const auto& list, Random& random) { return list[random.below(static_cast<int>(list.size()))]; }

Pokemon random_pokemon(Random& random) {
  Pokemon pokemon{.species = static_cast<Species>(1 + random.below(kSpeciesCount)),
                  .item = any_of(kBattleItems, random),
                  .pp_ups = {3, 3, 3, 3}};
  for (Move& slot : pokemon.moves) {
    while (slot == Move::None) {
      const auto move = static_cast<Move>(1 + random.below(kMoveCount));
      if (move != Move::Struggle && !pokemon.knows(move)) slot = move;
    }
  }
  for (std::uint8_t* dv : {&pokemon.dvs.atk, &pokemon.dvs.def, &pokemon.dvs.spe, &pokemon.dvs.spc}) {
    *dv = random.below(kMaxDv + 1);
  }
  pokemon.friendship = random.below(256);
  return with_formula_stats(pokemon);
}

}  // namespace

Team random_team(Random& random) {
  Team team;
  while (!team.full()) team.push_back(random_pokemon(random));
  return team;
}

Team competitive_team(Random& random) {
  Team team;
  while (!team.full()) {
    const Pokemon& set = any_of(kCompetitiveSets, random);
    const auto same_species = [&](const Pokemon& member) { return member.species == set.species; };
    if (std::none_of(team.begin(), team.end(), same_species)) team.push_back(set);
  }
  return team;
}

std::span<const Pokemon> competitive_sets() { return kCompetitiveSets; }

}  // namespace thickclub
