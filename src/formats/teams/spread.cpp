#include "formats/teams/spread.hpp"

#include <fmt/core.h>

#include "dex/basics.hpp"
#include "dex/lookup.hpp"
#include "formats/text.hpp"

namespace thickclub {
namespace {

using enum Spread::Slot;

// Old exports write Speed as "Spd", beside "SDef".
bool spd_means_speed(std::string_view text) {
  const std::string key = normalise(text);
  if (key.contains("spe") && key.find("spec") != key.find("spe")) return false;
  return text.contains("Spd") || key.contains("sdef") || key.contains("spdef") || key.contains("spc");
}

FixedVector<Spread::Slot, 2> slots_named(std::string_view label, std::string_view whole_line) {
  const std::string key = normalise(label);
  if (key == "hp") return {Hp};
  if (is_one_of(key, {"atk", "att", "attack"})) return {Atk};
  if (is_one_of(key, {"def", "defense", "defence"})) return {Def};
  if (is_one_of(key, {"spa", "satk", "spatk", "spattack", "specialattack"})) return {SpA};
  if (key == "spd") return {label != "SpD" && spd_means_speed(whole_line) ? Spe : SpD};
  if (is_one_of(key, {"sdef", "spdef", "spdefense", "specialdefense"})) return {SpD};
  if (is_one_of(key, {"spe", "speed"})) return {Spe};
  if (is_one_of(key, {"spc", "special"})) return {SpA, SpD};
  throw InputError(quote(label) + " is not a stat; they are HP, Atk, Def, SpA, SpD and Spe");
}

}  // namespace

std::optional<Spread> read_spread(std::string_view text, Place place, std::string_view what, int most, int scale) {
  if (text.empty()) return std::nullopt;
  Spread spread{.place = place};
  for (std::string_view part : split(text, '/')) {
    part = trim(part);
    const std::size_t digits = std::min(part.find_first_not_of("0123456789"), part.size());
    if (part.empty() || (part.starts_with("- ") || part.starts_with("+ "))) continue;  // the mark of a nature
    const int value = read_number(digits > 0 ? part.substr(0, digits) : part, what, 0, most);
    for (const Spread::Slot slot : slots_named(trim(part.substr(digits)), text)) {
      if (spread.values[slot]) throw InputError(fmt::format("{} is listed twice", Spread::kLabels[slot]));
      spread.values[slot] = value * scale;
    }
  }
  return spread;
}

}  // namespace thickclub
