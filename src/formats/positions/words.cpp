#include "formats/positions/words.hpp"

#include <fmt/core.h>

#include "battle/rules/crystal.hpp"
#include "dex/input_error.hpp"
#include "dex/names.hpp"
#include "formats/labels.hpp"
#include "formats/positions/fields.hpp"
#include "formats/text.hpp"

namespace thickclub {
namespace {

// In hundredths: "37.5" gives 3750.
int read_percentage(std::string_view typed) {
  const std::size_t point = std::min(typed.find('.'), typed.size());
  std::string decimals(typed.substr(std::min(point + 1, typed.size())));
  if (decimals.find_first_not_of("0123456789") != std::string::npos) throw InputError(quote(typed) + " is no number");
  const bool has_decimals = decimals.find_first_not_of('0') != std::string::npos;
  decimals.resize(2, '0');
  const int hundredths = 100 * read_number(typed.substr(0, point), "a percentage", 0, 100) + std::stoi(decimals);
  if (hundredths > 10'000 || typed.starts_with('-')) throw InputError("a percentage goes from 0 to 100");
  return std::max(hundredths, has_decimals ? 1 : 0);
}

}  // namespace

TypedStatus status_named(std::string_view typed) {
  const std::string key = normalise(typed);
  if (trim(typed).empty() || is_one_of(key, {"none", "healthy", "ok"})) return {};
  if (is_one_of(key, {"psn", "poison", "poisoned"})) return {Status::Poison};
  if (is_one_of(key, {"tox", "toxic", "badlypoisoned"})) return {Status::Poison, true};
  if (is_one_of(key, {"brn", "burn", "burned", "burnt"})) return {Status::Burn};
  if (is_one_of(key, {"frz", "freeze", "frozen"})) return {Status::Freeze};
  if (is_one_of(key, {"par", "paralysis", "paralyzed", "paralysed"})) return {Status::Paralysis};
  if (is_one_of(key, {"slp", "sleep", "asleep"})) return {sleep(Crystal::kRestCounter)};
  for (int counter = 1; counter <= static_cast<int>(kSleepBits); ++counter) {
    if (key == label(sleep(counter))) return {sleep(counter)};
  }
  throw InputError(quote(typed) + " is not a status; use none, psn, tox, brn, frz, par, slp, or slp1 to slp7");
}

int hp_named(std::string_view typed, int max_hp) {
  typed = trim(typed);
  if (typed.ends_with('%')) {
    const int hundredths = read_percentage(trim(typed.substr(0, typed.size() - 1)));
    return std::max(hundredths > 0 ? 1 : 0, (hundredths * max_hp + 5'000) / 10'000);
  }
  const std::size_t slash = typed.find('/');
  if (slash != std::string_view::npos && trim(typed.substr(slash + 1)) != std::to_string(max_hp)) {
    throw InputError(fmt::format("{} is not out of its {} HP; write a share as a percentage", quote(typed), max_hp));
  }
  return read_number(trim(typed.substr(0, slash)), "HP", 0, max_hp);
}

Weather weather_named(std::string_view typed) {
  const std::string key = normalise(typed);
  if (key == "sand") return Weather::Sandstorm;
  if (key == "raindance") return Weather::Rain;
  if (key == "sunnyday") return Weather::Sun;
  const std::array labels{label(Weather::None), label(Weather::Rain), label(Weather::Sun), label(Weather::Sandstorm)};
  return static_cast<Weather>(word_among(typed, labels, "a kind of weather"));
}

Volatile volatile_named(std::string_view typed) {
  std::array<std::string_view, 32> labels;
  for (std::size_t bit = 0; bit < labels.size(); ++bit) labels[bit] = label(static_cast<Volatile>(1U << bit));
  return static_cast<Volatile>(1U << word_among(typed, labels, "a volatile"));
}

Stat stage_named(std::string_view typed) {
  for (int i = 0; i < kStageCount; ++i) {
    if (normalise(typed) == normalise(name(static_cast<Stat>(i)))) return static_cast<Stat>(i);
  }
  return static_cast<Stat>(word_among(typed, positions::kStageKeys, "a stat"));
}

}  // namespace thickclub
