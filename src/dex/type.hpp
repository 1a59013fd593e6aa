// Types and the type chart.
#pragma once

#include "dex/basics.hpp"

namespace thickclub {

// In the cartridge's order, without its gaps. Unknown is Curse's "???".
enum class Type : std::uint8_t {
  // clang-format off
  Normal, Fighting, Flying, Poison, Ground, Rock, Bug, Ghost, Steel, Unknown,
  Fire, Water, Grass, Electric, Psychic, Ice, Dragon, Dark,
  // clang-format on
};
inline constexpr int kTypeCount = 18;

// A Pokémon's types. A single type is listed twice.
using Types = std::array<Type, 2>;

constexpr bool has_type(Types types, Type type) { return types[0] == type || types[1] == type; }
constexpr bool is_special(Type type) { return type >= Type::Fire; }

// The number that the cartridge stores, which skips Bird (6) and 10 to 18.
constexpr int cartridge_number(Type type) {
  return index(type) + (type >= Type::Unknown ? 10 : type >= Type::Bug ? 1 : 0);
}

struct TypeMatchup {
  Type attacking;
  Type defending;
  std::uint8_t tenths;
};

// Every matchup that is not neutral, in the order in which the games apply them.
inline constexpr auto kTypeChart = std::to_array<TypeMatchup>({
#include "dex/type_chart.inc"
});

inline constexpr auto kTenthsByType = [] {
  std::array<std::array<std::uint8_t, kTypeCount>, kTypeCount> table{};
  for (auto& row : table) row.fill(10);
  for (const auto& row : kTypeChart) table[index(row.attacking)][index(row.defending)] = row.tenths;
  return table;
}();

// 0, 5, 10 or 20.
constexpr int effectiveness_tenths(Type attacking, Type defending) {
  return kTenthsByType[index(attacking)][index(defending)];
}

// 0, 25, 50, 100, 200 or 400.
constexpr int effectiveness_percent(Type attacking, Types defending) {
  const int second = defending[0] == defending[1] ? 10 : effectiveness_tenths(attacking, defending[1]);
  return effectiveness_tenths(attacking, defending[0]) * second;
}

}  // namespace thickclub
