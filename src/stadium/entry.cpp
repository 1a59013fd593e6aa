#include "stadium/entry.hpp"

#include <fmt/format.h>

#include "dex/input_error.hpp"
#include "dex/names.hpp"

namespace thickclub::stadium {
namespace {

using Fault = std::optional<std::string>;

Fault species_fault(const Cup& cup, Species species) {
  if (allows(cup, species)) return std::nullopt;
  switch (cup.mode) {
    case Mode::LittleCup:
      return fmt::format("{} is banned: the cup takes only unevolved Pokémon that can evolve", name(species));
    case Mode::ChallengeCup: return fmt::format("{} is not among the Pokémon that this ball hands out", name(species));
    default: return fmt::format("{} is banned", name(species));
  }
}

Fault pair_fault(const Pokemon& a, const Pokemon& b) {
  if (a.species == b.species) return fmt::format("{} is entered twice, and no species may repeat", name(a.species));
  if (a.item != Item::None && a.item == b.item) {
    return fmt::format("{} and {} both hold {}, and no item may repeat", name(a.species), name(b.species),
                       name(a.item));
  }
  return std::nullopt;
}

Fault size_fault(const Cup& cup, const Team& team) {
  if (team.empty()) return "the team has no Pokémon";
  if (team.full() || cup.mode == Mode::Rival || cup.mode == Mode::Academy) return std::nullopt;
  return fmt::format("a team needs six Pokémon, and this one has {}", team.size());
}

Fault trio_fault(const Cup& cup, Team team) {
  if (!cup.limits_trio_levels()) return std::nullopt;
  std::ranges::partial_sort(team, team.begin() + kTrioSize, {}, &Pokemon::level);
  const int least = team[0].level + team[1].level + team[2].level;
  if (least <= cup.trio_levels) return std::nullopt;
  return fmt::format("the levels of the three that battle may add up to {}, and the three lowest add up to {}",
                     cup.trio_levels, least);
}

}  // namespace

bool allows(const Cup& cup, Species species) {
  switch (cup.mode) {
    case Mode::LittleCup: return find_rental(Pool::LittleCup, species) != nullptr;
    case Mode::PokeCup: return !std::ranges::contains(kPokeCupBans, species);
    case Mode::ChallengeCup: return std::ranges::binary_search(division(cup).species, species);
    default: return true;
  }
}

bool may_hold(Species species, Item item) {
  switch (item) {
    case Item::LightBall: return species == Species::Pikachu;
    case Item::LuckyPunch: return species == Species::Chansey;
    case Item::Stick: return species == Species::Farfetchd;
    case Item::MetalPowder: return species == Species::Ditto;
    case Item::ThickClub: return species == Species::Cubone || species == Species::Marowak;
    default: return true;
  }
}

Fault refusal(const Cup& cup, const Pokemon& pokemon) {
  if (auto fault = species_fault(cup, pokemon.species)) return fault;
  if (pokemon.level < cup.min_level || pokemon.level > cup.max_level) {
    const auto range = cup.min_level == cup.max_level ? fmt::to_string(cup.min_level)
                                                      : fmt::format("{} to {}", cup.min_level, cup.max_level);
    return fmt::format("{} is at level {}, and the level must be {}", name(pokemon.species), pokemon.level, range);
  }
  if (!may_hold(pokemon.species, pokemon.item)) {
    return fmt::format("{} cannot be given {}, which is made for another species", name(pokemon.species),
                       name(pokemon.item));
  }
  return std::nullopt;
}

Fault broken_rule(const Cup& cup, const Team& team, std::size_t slot) {
  if (auto fault = refusal(cup, team[slot])) return fault;
  for (std::size_t earlier = 0; earlier < slot; ++earlier) {
    if (auto fault = pair_fault(team[earlier], team[slot])) return fault;
  }
  return std::nullopt;
}

Fault broken_rule(const Cup& cup, const Team& team) {
  if (cup.mode == Mode::Academy) return size_fault(cup, team);
  for (std::size_t slot = 0; slot < team.size(); ++slot) {
    if (auto fault = broken_rule(cup, team, slot)) return fault;
  }
  if (auto fault = size_fault(cup, team)) return fault;
  return trio_fault(cup, team);
}

void check_entry(const Cup& cup, const Team& team) {
  if (const auto fault = broken_rule(cup, team))
    throw InputError(fmt::format("{} refuses the team: {}", cup.id, *fault));
}

const Pokemon& rental(const Cup& cup, Species species) {
  if (const Pokemon* found = find_rental(cup.pool, species)) return *found;
  if (const auto fault = species_fault(cup, species)) throw InputError(fmt::format("in {}, {}", cup.id, *fault));
  throw InputError(fmt::format("{} has no rental {}", cup.id, name(species)));
}

}  // namespace thickclub::stadium
