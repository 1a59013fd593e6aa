#include "battle/choice.hpp"

namespace thickclub {

constexpr std::array<std::uint64_t, 1U << kChoiceCount> kChoiceLists = [] {
  std::array<std::uint64_t, 1U << kChoiceCount> lists{};
  for (unsigned bits = 1; bits < lists.size(); ++bits) {
    const std::uint64_t rest = lists[bits & (bits - 1)];
    lists[bits] = static_cast<std::uint64_t>(std::popcount(bits)) << 60 | rest << 4 | std::countr_zero(bits);
  }
  return lists;
}();

}  // namespace thickclub
