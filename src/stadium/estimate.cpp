#include "stadium/estimate.hpp"

namespace thickclub::stadium {

constinit const Attack::HalvesTable Attack::kHalves = [] {
  HalvesTable table{};
  for (auto& by_first : table) {
    for (auto& by_second : by_first) by_second.fill({2, 2});
  }
  for (const TypeMatchup& row : kTypeChart) {
    auto& by_types = table[index(row.attacking)];
    for (int other = 0; other < kTypeCount; ++other) {
      Halves& halves = by_types[index(row.defending)][other];
      halves = {halves[1], static_cast<std::uint8_t>(row.tenths / 5)};
      by_types[other][index(row.defending)] = halves;
    }
  }
  return table;
}();

}  // namespace thickclub::stadium
