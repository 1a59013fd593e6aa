#pragma once

#include <algorithm>
#include <functional>

namespace thickclub::stadium {

// A stable sort for lists that are short or nearly in order. Ties must fall the same way with every standard library,
// and Clang 19 warns of a deprecation inside GCC 12's std::stable_sort.
template <class Range, class Compare, class Key>
void rank_by(Range& range, Compare compare, Key key) {
  for (auto next = range.begin(); next != range.end(); ++next) {
    std::rotate(std::ranges::upper_bound(range.begin(), next, std::invoke(key, *next), compare, key), next, next + 1);
  }
}

}  // namespace thickclub::stadium
