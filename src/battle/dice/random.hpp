// The project's one source of randomness, which gives the same numbers on every platform.
#pragma once

#include <cassert>
#include <cstdint>

namespace thickclub {

// SplitMix64's finaliser: nearby inputs give unrelated outputs.
constexpr std::uint64_t scramble(std::uint64_t x) {
  x = (x ^ x >> 30) * 0xBF58476D1CE4E5B9;
  x = (x ^ x >> 27) * 0x94D049BB133111EB;
  return x ^ x >> 31;
}

// The seed of one numbered part of a job, such as a battle or a shard.
constexpr std::uint64_t derive_seed(std::uint64_t seed, std::uint64_t part) {
  return scramble(scramble(seed + 0x9E3779B97F4A7C15) + part);
}

// A 64-bit linear congruential generator, with a multiplier from Steele and Vigna. Only its top bits are used.
class Random {
 public:
  constexpr explicit Random(std::uint64_t seed) : state_(scramble(seed + 0x9E3779B97F4A7C15)) {}

  // For saving and restoring.
  constexpr std::uint64_t state() const { return state_; }
  static constexpr Random from_state(std::uint64_t state) {
    Random random(0);
    random.state_ = state;
    return random;
  }

  constexpr std::uint32_t next16() { return static_cast<std::uint32_t>(step() >> 48); }
  constexpr std::uint32_t next32() { return static_cast<std::uint32_t>(step() >> 32); }

  // From 0 to bound - 1, with a bias under bound / 2^32. The battle's dice use the exact `exactly_below`.
  constexpr int below(int bound) {
    return static_cast<int>(std::uint64_t{next32()} * static_cast<std::uint32_t>(bound) >> 32);
  }
  // From 0 up to, but not including, 1.
  constexpr double fraction() { return next32() * 0x1p-32; }

  bool operator==(const Random&) const = default;

 private:
  constexpr std::uint64_t step() { return state_ = state_ * 0xD1342543DE82EF95 + 1; }

  std::uint64_t state_;
};

// Exactly even, by Lemire's method. A bound that is a constant power of two compiles to a shift, and any other
// redraws less than `bound` times in 65,536.
template <class Source>
constexpr int exactly_below(Source& source, int bound) {
  assert(bound > 0 && bound <= 0x10000);
  const auto range = static_cast<std::uint32_t>(bound);
  std::uint32_t scaled = source.next16() * range;
  while ((scaled & 0xFFFF) < 0x10000 % range) [[unlikely]] {
    scaled = source.next16() * range;
  }
  return static_cast<int>(scaled >> 16);
}

}  // namespace thickclub
