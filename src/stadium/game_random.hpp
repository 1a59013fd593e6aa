#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

namespace thickclub::stadium {

// Stadium 2's own generator, a linear congruential one. Its low bits depend only on the seed's low bits.
class GameRandom {
 public:
  constexpr explicit GameRandom(std::uint32_t seed) : state_(seed) {}

  constexpr std::uint32_t draw() {
    ++draws_;
    return state_ = state_ * 0x0019660D + 0x3C6EF35F;
  }

  // True for heads. Successive coins simply alternate.
  constexpr bool coin() { return (draw() & 1) != 0; }

  // An index into a list that is not empty. The game works in single precision, and for the top 128 draws reads past
  // the list; here they give the last entry.
  constexpr std::size_t pick(std::size_t size) {
    const auto fraction = static_cast<float>(draw() * 0x1p-32);
    return std::min(static_cast<std::size_t>(static_cast<float>(size) * fraction), size - 1);
  }

  constexpr void skip(int count) {
    for (int i = 0; i < count; ++i) draw();
  }

  constexpr int draws() const { return draws_; }

 private:
  std::uint32_t state_;
  int draws_ = 0;
};

// A seed as the game makes one from two random words: each bit is 1 a quarter of the time, and bits 14 and 15 never.
constexpr std::uint32_t game_seed(std::uint32_t first, std::uint32_t second) { return first & second & ~0xC000U; }

}  // namespace thickclub::stadium
