#include "formats/labels.hpp"

#include <bit>

#include "dex/input_error.hpp"
#include "dex/lookup.hpp"
#include "formats/text.hpp"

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

}  // namespace

std::string_view label(SideId side) { return side == SideId::P1 ? "p1" : "p2"; }
std::string_view label(Choice choice) { return kChoices[index(choice)]; }
std::string_view label(Volatile condition) { return kVolatiles[std::countr_zero(index(condition))]; }
std::string_view label(Weather weather) { return Labels<4>{"none", "rain", "sun", "sandstorm"}[index(weather)]; }
std::string_view label(RuleSet rules) { return kRuleSetLabels[index(rules)]; }
std::string_view label(Gender gender) { return Labels<3>{"none", "male", "female"}[index(gender)]; }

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

FixedVector<Volatile, 32> each_in(Volatile conditions) {
  FixedVector<Volatile, 32> each;
  for (auto rest = index(conditions); rest != 0; rest &= rest - 1) each.push_back(static_cast<Volatile>(rest & -rest));
  return each;
}

std::vector<std::string_view> labels_of(Volatile conditions) {
  std::vector<std::string_view> labels;
  for (const Volatile condition : each_in(conditions)) labels.push_back(label(condition));
  return labels;
}

std::string list(Choices choices) {
  std::string text;
  for (const Choice choice : choices) text.append(text.empty() ? "" : ", ").append(label(choice));
  return text;
}

Choice choice_named(std::string_view text) {
  auto found = std::ranges::find(kChoices, text);
  // Punctuation is not spacing: "move -1" must not pass for "move 1".
  if (found == kChoices.end() && text.find_first_of("-.,") == std::string_view::npos) {
    found = std::ranges::find(kChoices, normalise(text), normalise);
  }
  if (found != kChoices.end()) return static_cast<Choice>(found - kChoices.begin());
  throw InputError(quote(text) + " is not a choice: write pass, move 0 to move 4, or switch 1 to switch 6");
}

RuleSet rules_named(std::string_view text) {
  return static_cast<RuleSet>(word_among(text, kRuleSetLabels, "a rule set"));
}

}  // namespace thickclub
