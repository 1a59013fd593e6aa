// Lines of Showdown's battle protocol, kept once for all who may read them.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "battle/conditions.hpp"

namespace thickclub {

enum class Audience : std::uint8_t { P1, P2, Omniscient, Spectator };
inline constexpr std::array<std::string_view, 4> kAudienceLabels{"p1", "p2", "omniscient", "spectator"};

constexpr Audience audience_of(SideId side) { return static_cast<Audience>(side); }

// Ignores case and spacing, and throws InputError.
Audience audience_named(std::string_view text);

struct ProtocolLine {
  std::string text;
  std::optional<SideId> owner = {};  // if set, only this side may read `text`, and others read `shared`
  std::string shared = {};

  const std::string& as_read_by(Audience audience) const;

  // Adds it as a simulator sends it: a line that has an owner becomes "|split|p1" and both versions.
  void append_split(std::string& out) const;
};

}  // namespace thickclub
