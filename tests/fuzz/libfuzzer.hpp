// Joins our checks and mutations, which take text, to libFuzzer.
#pragma once

#include <algorithm>

#include "fuzz/checks.hpp"

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);

namespace thickclub::fuzz {

inline std::string_view as_text(const std::uint8_t* data, std::size_t size) {
  return {reinterpret_cast<const char*>(data), size};
}

// Half of the changes are libFuzzer's own, which probe the parser. The rest are `mutate`'s, which get past it.
std::size_t mutate_by(auto mutate, std::uint8_t* data, std::size_t size, std::size_t room, unsigned seed) {
  Random random(seed);
  const std::string_view input = as_text(data, size);
  const std::string changed = random.below(2) == 0 ? mutate(std::string(input), random) : "";
  if (changed.empty() || changed == input || changed.size() > room) return LLVMFuzzerMutate(data, size, room);
  std::ranges::copy(changed, data);
  return changed.size();
}

}  // namespace thickclub::fuzz
