#include "dex/names.hpp"

namespace thickclub {
namespace {

using NameTable = std::array<std::string_view, 256>;

constexpr auto kSpeciesNames = [] {
  NameTable names{};
#include "dex/species_names.inc"
  return names;
}();

constexpr auto kMoveNames = [] {
  NameTable names{};
#include "dex/moves_names.inc"
  return names;
}();

constexpr auto kItemNames = [] {
  NameTable names{};
#include "dex/items_names.inc"
  return names;
}();

constexpr std::array<std::string_view, kTypeCount> kTypeNames{
    "Normal", "Fighting", "Flying", "Poison", "Ground",   "Rock",    "Bug", "Ghost",  "Steel",
    "???",    "Fire",     "Water",  "Grass",  "Electric", "Psychic", "Ice", "Dragon", "Dark"};

constexpr std::array<std::string_view, kStageCount> kStatNames{
    "Attack", "Defense", "Speed", "Special Attack", "Special Defense", "accuracy", "evasion"};

}  // namespace

std::string_view name(Species species) { return kSpeciesNames[index(species)]; }
std::string_view name(Move move) { return kMoveNames[index(move)]; }
std::string_view name(Item item) { return kItemNames[index(item)]; }
std::string_view name(Type type) { return kTypeNames[index(type)]; }
std::string_view name(Stat stat) { return kStatNames[index(stat)]; }

}  // namespace thickclub
