// Showdown's EVs and IVs.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "formats/place.hpp"

namespace thickclub {

inline constexpr int kMaxIv = 31;
inline constexpr int kMaxEv = 255;

// One number for each stat that is listed, in Showdown's order.
struct Spread {
  enum Slot : std::uint8_t { Hp, Atk, Def, SpA, SpD, Spe };
  static constexpr std::array<std::string_view, 6> kLabels{"HP", "Atk", "Def", "SpA", "SpD", "Spe"};

  std::array<std::optional<int>, 6> values;
  Place place;
};

// Reads "252 HP / 4 Def". Each number, which messages call `what`, is at most `most`, and is multiplied by `scale`.
std::optional<Spread> read_spread(std::string_view text, Place place, std::string_view what, int most, int scale = 1);

}  // namespace thickclub
