#include "dex/names.hpp"

#include <unordered_map>
#include <variant>

#include "dex/input_error.hpp"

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

struct Spelling {
  std::variant<Species, Move, Item, Type> of;
  std::string_view text;
  bool is_showdowns;
};

constexpr auto kSpellings = std::to_array<Spelling>({
#include "dex/spellings.inc"
});

template <class T>
constexpr NameTable with_showdown_spellings(NameTable names) {
  for (const Spelling& spelling : kSpellings) {
    const T* thing = std::get_if<T>(&spelling.of);
    if (thing != nullptr && spelling.is_showdowns) names[index(*thing)] = spelling.text;
  }
  return names;
}

constexpr auto kShowdownSpeciesNames = with_showdown_spellings<Species>(kSpeciesNames);
constexpr auto kShowdownMoveNames = with_showdown_spellings<Move>(kMoveNames);
constexpr auto kShowdownItemNames = with_showdown_spellings<Item>(kItemNames);

// Every spelling of one kind of thing.
template <class T>
class Glossary {
 public:
  Glossary(std::span<const std::string_view> names, std::string_view kind) : kind_(kind) {
    for (std::size_t i = 0; i < names.size(); ++i) {
      if (names[i].empty()) continue;
      candidates_.push_back({names[i]});
      if (std::string key = normalise(names[i]); !key.empty()) things_.emplace(std::move(key), static_cast<T>(i));
    }
    for (const Spelling& spelling : kSpellings) {
      if (const T* thing = std::get_if<T>(&spelling.of)) things_.emplace(normalise(spelling.text), *thing);
    }
  }

  std::optional<T> find(std::string_view typed) const {
    const auto found = things_.find(normalise(typed));
    return found == things_.end() ? std::nullopt : std::optional(found->second);
  }

  T at(std::string_view typed) const {
    if (const auto thing = find(typed)) return *thing;
    throw InputError(quote(typed) + " is not a Generation II " + std::string(kind_) + suggestion(typed, candidates_));
  }

 private:
  std::string_view kind_;
  std::vector<Candidate> candidates_;
  std::unordered_map<std::string, T> things_;
};

// Built on first use, so that a program that looks up no name pays nothing.
template <class T>
const Glossary<T>& glossary() {
  static const Glossary<T> built = [] {
    if constexpr (std::is_same_v<T, Species>) return Glossary<T>(kSpeciesNames, "Pokémon");
    if constexpr (std::is_same_v<T, Move>) return Glossary<T>(kMoveNames, "move");
    if constexpr (std::is_same_v<T, Item>) return Glossary<T>(kItemNames, "item");
    if constexpr (std::is_same_v<T, Type>) return Glossary<T>(kTypeNames, "type");
  }();
  return built;
}

}  // namespace

std::string_view name(Species species) { return kSpeciesNames[index(species)]; }
std::string_view name(Move move) { return kMoveNames[index(move)]; }
std::string_view name(Item item) { return kItemNames[index(item)]; }
std::string_view name(Type type) { return kTypeNames[index(type)]; }
std::string_view name(Stat stat) { return kStatNames[index(stat)]; }

std::string_view showdown_name(Species species) { return kShowdownSpeciesNames[index(species)]; }
std::string_view showdown_name(Move move) { return kShowdownMoveNames[index(move)]; }
std::string_view showdown_name(Item item) { return kShowdownItemNames[index(item)]; }

std::optional<Species> find_species(std::string_view typed) { return glossary<Species>().find(typed); }
std::optional<Move> find_move(std::string_view typed) { return glossary<Move>().find(typed); }
std::optional<Item> find_item(std::string_view typed) { return glossary<Item>().find(typed); }
std::optional<Type> find_type(std::string_view typed) { return glossary<Type>().find(typed); }

Species species_named(std::string_view typed) { return glossary<Species>().at(typed); }
Move move_named(std::string_view typed) { return glossary<Move>().at(typed); }
Item item_named(std::string_view typed) { return glossary<Item>().at(typed); }
Type type_named(std::string_view typed) { return glossary<Type>().at(typed); }

}  // namespace thickclub
