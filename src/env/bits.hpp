// Flags as a network reads them: a byte for each.
#pragma once

#include <array>
#include <cstdint>
#include <cstring>

namespace thickclub::env {

inline constexpr auto kBitsAsBytes = [] {
  std::array<std::array<std::uint8_t, 8>, 256> table{};
  for (unsigned byte = 0; byte < table.size(); ++byte) {
    for (unsigned bit = 0; bit < 8; ++bit) table[byte][bit] = byte >> bit & 1;
  }
  return table;
}();

template <std::size_t Count>
void spread_bits(std::uint32_t bits, std::array<std::uint8_t, Count>& bytes) {
#pragma GCC unroll 4
  for (std::size_t first = 0; first < Count; first += 8) {
    std::memcpy(&bytes[first], kBitsAsBytes[bits >> first & 255].data(), Count - first < 8 ? Count - first : 8);
  }
}

}  // namespace thickclub::env
