// What the checks of every fuzz target share.
#pragma once

#include <cstdio>
#include <cstdlib>
#include <optional>
#include <string_view>

#include "battle/dice/random.hpp"
#include "dex/input_error.hpp"
#include "formats/text.hpp"

namespace thickclub::fuzz {

inline void require(bool holds, std::string_view what, std::string_view evidence = {}) {
  if (holds) return;
  std::fprintf(stderr, "%s:\n%s\n", std::string(what).c_str(), std::string(evidence).c_str());
  std::abort();
}

inline void require_printable(std::string_view text) { require(printable(text) == text, "not safe to print", text); }

// A refusal is a right answer to bad input.
template <class Work>
auto unless_refused(Work work) -> std::optional<decltype(work())> {
  try {
    return work();
  } catch (const InputError&) {
    return std::nullopt;
  }
}

// The same input always gets the same dice, so that a crash can be repeated.
inline Random random_for(std::string_view input) { return Random(std::hash<std::string_view>()(input)); }

template <class Range>
decltype(auto) any_of(Range&& range, Random& random) {
  return range[random.below(static_cast<int>(std::size(range)))];
}

}  // namespace thickclub::fuzz
