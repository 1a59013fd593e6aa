// Telling whether a battle has been seen before.
#pragma once

#include <algorithm>
#include <bit>
#include <cstring>
#include <vector>

#include "battle/dice/random.hpp"
#include "battle/state.hpp"

namespace thickclub {

// The same as ==, since a battle has no padding, but many times faster.
inline bool same_bytes(const Battle& a, const Battle& b) {
  return std::memcmp(&a, &b, sizeof(Battle)) == 0;  // NOLINT(bugprone-suspicious-memory-comparison)
}

// A hash of the two Pokémon on the field, which is where the outcomes of one turn differ. It ignores the benches.
inline std::uint64_t digest(const Battle& battle) {
  constexpr std::size_t kWords = 1 + (sizeof(Transient) + 7) / 8;
  static constexpr auto kMultipliers = [] {
    std::array<std::uint64_t, 2 * kWords> odd{};
    for (std::size_t i = 0; i < odd.size(); ++i) odd[i] = derive_seed(0, i) | 1;
    return odd;
  }();
  std::uint64_t sum = 0;
  for (std::size_t id = 0; id < 2; ++id) {
    const Side& side = battle.sides[id];
    sum += (std::bit_cast<std::uint64_t>(static_cast<const Member&>(side)) + side.active) * kMultipliers[id * kWords];
    const auto* transient = reinterpret_cast<const char*>(static_cast<const Transient*>(&side));
    for (std::size_t i = 1; i < kWords; ++i) {
      std::uint64_t word = 0;
      const std::size_t offset = (i - 1) * 8;
      std::memcpy(&word, transient + std::min(offset, sizeof(Transient) - 8), 8);  // the last two may overlap
      sum += word * kMultipliers[id * kWords + i];
    }
  }
  return sum;
}

// Numbers distinct things, which the caller keeps, in the order of their arrival. Clearing it costs nothing, however
// large it has been, and it keeps its memory.
class DistinctIndex {
 public:
  void clear() { hashes_.clear(); }

  // The number of the earlier thing with this hash for which `is_equal(number)` holds, or else the next number.
  std::size_t find_or_add(std::uint64_t hash, auto is_equal) {
    const auto tag = static_cast<std::uint32_t>(hash >> 32);
    const std::size_t count = hashes_.size();
    if (count < kFewest) {
      for (std::size_t i = 0; i < count; ++i) {
        if (hashes_[i] == tag && is_equal(i)) return i;
      }
    } else {
      if (count == kFewest || count * kSlack > slots_.size()) [[unlikely]] {
        grow();
      }
      std::size_t slot = home_of(tag);
      for (; slots_[slot] != 0; slot = after(slot)) {
        if (const std::size_t i = slots_[slot] - 1; hashes_[i] == tag && is_equal(i)) return i;
      }
      slots_[slot] = static_cast<std::uint32_t>(count + 1);
    }
    hashes_.push_back(tag);
    return count;
  }

 private:
  static constexpr std::size_t kFewest = 16;  // below this, looking at each is faster than setting up the table
  static constexpr std::size_t kSlack = 4;

  std::size_t home_of(std::uint32_t tag) const { return std::uint64_t{tag} * slots_.size() >> 32; }
  std::size_t after(std::size_t slot) const { return (slot + 1) & (slots_.size() - 1); }

  void grow() {
    slots_.assign(std::bit_floor(hashes_.size()) * kSlack * 8, 0);
    for (std::uint32_t i = 0; i < hashes_.size(); ++i) {
      std::size_t slot = home_of(hashes_[i]);
      while (slots_[slot] != 0) slot = after(slot);
      slots_[slot] = i + 1;
    }
  }

  std::vector<std::uint32_t> hashes_;
  std::vector<std::uint32_t> slots_;  // a number plus one, or 0
};

}  // namespace thickclub
