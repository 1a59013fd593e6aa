// The tables behind thickclub.dex.
#include <nanobind/stl/tuple.h>

#include "conversions.hpp"
#include "dex/names.hpp"
#include "formats/labels.hpp"

namespace thickclub::python {
namespace {

template <class Thing>
auto table_of(int count, auto row) {
  std::vector<decltype(row(Thing{}))> rows;
  for (int number = 0; number < count; ++number) rows.push_back(row(static_cast<Thing>(number)));
  return rows;
}

}  // namespace

void bind_dex(nb::module_& module) {
  const auto named = [](auto thing) { return name(thing); };
  module.def("species_table", [] {
    return table_of<Species>(kSpeciesCount + 1, [](Species species) {
      const auto& [types, base, female_below] = data(species);
      return std::tuple(name(species), std::pair(index(types[0]), index(types[1])), base.hp, base.atk, base.def,
                        base.spe, base.spa, base.spd);
    });
  });
  module.def("move_table", [] {
    return table_of<Move>(kMoveCount + 1, [](Move move) {
      const MoveData& facts = data(move);
      return std::tuple(name(move), index(facts.type), facts.power, facts.accuracy, facts.pp, facts.priority);
    });
  });
  module.def("item_names", [=] { return table_of<Item>(kItemData.size(), named); });
  module.def("type_names", [=] { return table_of<Type>(kTypeCount, named); });
  module.def("volatile_names", [] {
    return table_of<int>(std::numeric_limits<std::underlying_type_t<Volatile>>::digits,
                         [](int bit) { return label(static_cast<Volatile>(1U << bit)); });
  });
  module.def("type_chart", [] {
    return table_of<Type>(kTypeCount, [](Type move) {
      return table_of<Type>(kTypeCount, [=](Type target) { return effectiveness_tenths(move, target) / 10.0; });
    });
  });
}

}  // namespace thickclub::python
