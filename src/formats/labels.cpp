#include "formats/labels.hpp"

#include <fmt/format.h>

#include "dex/input_error.hpp"
#include "dex/lookup.hpp"

namespace thickclub {
namespace {

template <std::size_t Size>
using Labels = std::array<std::string_view, Size>;

constexpr Labels<kChoiceCount> kChoices{"pass",     "move 0",   "move 1",   "move 2",   "move 3",   "move 4",
                                        "switch 1", "switch 2", "switch 3", "switch 4", "switch 5", "switch 6"};

// By bit.
constexpr Labels<32> kVolatiles{"recharging",   "flinch",       "disable",     "confusion",
                                "attract",      "charging",     "thrashing",   "rollout",
                                "bide",         "encore",       "flying",      "underground",
                                "protect",      "lock_on",      "foresight",   "endure",
                                "substitute",   "destiny_bond", "rage",        "mist",
                                "minimize",     "toxic",        "leech_seed",  "nightmare",
                                "curse",        "wrap",         "perish_song", "mean_look",
                                "focus_energy", "defense_curl", "transform",   "unfinished_beat_up"};

template <class Enum>
std::optional<Enum> find(std::span<const std::string_view> labels, std::string_view text) {
  const std::string wanted = normalise(text);
  const auto found =
      std::find_if(labels.begin(), labels.end(), [&](std::string_view label) { return normalise(label) == wanted; });
  return found == labels.end() ? std::nullopt : std::optional(static_cast<Enum>(found - labels.begin()));
}

}  // namespace

std::string_view label(SideId side) { return side == SideId::P1 ? "p1" : "p2"; }
std::string_view label(Choice choice) { return kChoices[index(choice)]; }
std::string_view label(Volatile condition) { return kVolatiles[std::countr_zero(index(condition))]; }
std::string_view label(Weather weather) { return Labels<4>{"none", "rain", "sun", "sandstorm"}[index(weather)]; }
std::string_view label(RuleSet rules) { return kRuleSetLabels[index(rules)]; }

std::string_view label(Timer timer) {
  return Labels<4>{"reflect", "light_screen", "safeguard", "future_sight"}[index(timer)];
}

std::string_view label(Status status) {
  switch (status) {
    case Status::Poison: return "psn";
    case Status::Burn: return "brn";
    case Status::Freeze: return "frz";
    case Status::Paralysis: return "par";
    default: return Labels<8>{"", "slp1", "slp2", "slp3", "slp4", "slp5", "slp6", "slp7"}[sleep_counter(status)];
  }
}

std::string list(Choices choices) {
  std::string text;
  for (const Choice choice : choices) text.append(text.empty() ? "" : ", ").append(label(choice));
  return text;
}

Choice choice_named(std::string_view text) {
  if (const auto* exact = std::find(kChoices.begin(), kChoices.end(), text); exact != kChoices.end()) {
    return static_cast<Choice>(exact - kChoices.begin());
  }
  // Punctuation is not spacing: "move -1" must not pass for "move 1".
  if (text.find_first_of("-.,") == std::string_view::npos) {
    if (const auto choice = find<Choice>(kChoices, text)) return *choice;
  }
  throw InputError(
      fmt::format("{} is not a choice: write pass, move 0 to move 4, or switch 1 to switch 6", quote(text)));
}

RuleSet rules_named(std::string_view text) {
  if (const auto rules = find<RuleSet>(kRuleSetLabels, text)) return *rules;
  throw InputError(fmt::format("{} is not a rule set: use {}", quote(text), fmt::join(kRuleSetLabels, ", ")));
}

}  // namespace thickclub
