#include "formats/protocol/battle_format.hpp"

#include <fmt/format.h>

#include "dex/input_error.hpp"
#include "dex/lookup.hpp"
#include "formats/protocol/words.hpp"
#include "formats/text.hpp"

namespace thickclub {
namespace {

using Text = std::string_view;

struct Rule {
  Text name;
  Text line = {};
};

// The first eleven are those of every format but Custom Game, and 1v1 has the next three too.
constexpr std::size_t kStandardRules = 11;
constexpr std::size_t kOneOnOneRules = 14;
constexpr auto kRules = std::to_array<Rule>({
    {"HP Percentage Mod", kPercentageRule},
    {"Beat Up Nicknames Mod", "|rule|Beat Up Nicknames Mod: Beat Up will not reveal any party members"},
    {"Endless Battle Clause", "|rule|Endless Battle Clause: Forcing endless battles is banned"},
    {"Sleep Clause Mod", kSleepRule},
    {"Freeze Clause Mod", kFreezeRule},
    {"Species Clause", "|rule|Species Clause: Limit one of each Pokémon"},
    {"Nickname Clause"},
    {"Obtainable"},
    {"OHKO Clause", "|rule|OHKO Clause: OHKO moves are banned"},
    {"Evasion Items Clause", "|rule|Evasion Items Clause: Evasion items are banned"},
    {"Evasion Moves Clause", "|rule|Evasion Moves Clause: Evasion moves are banned"},
    {"Accuracy Moves Clause", "|rule|Accuracy Moves Clause: Accuracy-lowering moves are banned"},
    {"Sleep Moves Clause", "|rule|Sleep Moves Clause: Sleep-inducing moves are banned"},
    {"Team Preview"},
    {"Exact HP Mod", "|rule|Exact HP Mod: Exact HP is shown"},
});

constexpr std::array<Text, 9> kTiers{"OU", "Ubers", "UU", "NU", "PU", "ZU", "1v1", "Random Battle", "Custom Game"};
constexpr std::size_t kMaxCustomRules = 100;

Text tier_named(Text typed) {
  std::vector<std::string> ids;
  for (const Text tier : kTiers) {
    if (ids.emplace_back("gen2" + normalise(tier)) == normalise(typed)) return tier;
  }
  throw InputError(fmt::format("{} is not a format that is played here: use {}", quote(typed), fmt::join(ids, ", ")));
}

// What a format's rules are while custom ones are applied.
struct RuleList {
  std::vector<Rule> rules;
  int picked = 0;

  bool has(Text name) const { return std::ranges::contains(rules, name, &Rule::name); }

  void apply(Text custom) {
    if (custom.find_first_of("+-*") == 0) return;  // a ban concerns only the validator
    const std::size_t equals = custom.find('=');
    const std::string id = normalise(custom.substr(0, equals));
    const bool repeals = custom.starts_with('!') && !custom.starts_with("!!");
    if (id == "pickedteamsize") {
      picked = repeals ? 0 : read_number(trim(custom.substr(equals + 1)), "the picked team size", 1, kPartySize);
      return;
    }
    if (is_one_of(id, {"maxteamsize", "minteamsize", "maxlevel", "minlevel", "maxmovecount"})) return;
    const auto rule = std::ranges::find(kRules, id, [](const Rule& known) { return normalise(known.name); });
    if (rule == kRules.end()) throw InputError(fmt::format("the custom rule {} is not supported", quote(custom)));
    std::erase_if(rules, [&](const Rule& present) { return present.name == rule->name; });
    if (!repeals) rules.push_back(*rule);
  }
};

std::string custom_rules_line(const std::vector<Text>& customs) {
  std::string list;
  for (const char c : printable(fmt::format("{}", fmt::join(customs, ", ")))) {
    const bool is_markup = Text("<>&\"'|").contains(c);
    list += is_markup ? fmt::format("&#{};", int{c}) : std::string(1, c);
  }
  return fmt::format(R"(|raw|<div class="infobox"><details class="readmore"{}><summary><strong>{} custom rule{}:)"
                     "</strong></summary> {}</details></div>",
                     customs.size() <= 5 ? " open" : "", customs.size(), customs.size() == 1 ? "" : "s", list);
}

}  // namespace

BattleFormat battle_format_named(Text text) {
  const std::size_t mark = text.find("@@@");
  const Text tier = tier_named(text.substr(0, mark));
  const std::size_t rule_count = tier == "Custom Game" ? 1 : tier == "1v1" ? kOneOnOneRules : kStandardRules;
  RuleList list{{kRules.begin(), kRules.begin() + rule_count}, tier == "1v1" ? 1 : 0};

  std::vector<Text> customs = mark == Text::npos ? std::vector<Text>() : split(text.substr(mark + 3), ',');
  if (customs.size() > kMaxCustomRules)
    throw InputError(fmt::format("over {} custom rules, the limit", kMaxCustomRules));
  for (Text& custom : customs) custom = trim(custom);
  std::erase(customs, "");
  for (const Text custom : customs) list.apply(custom);
  if (list.picked != 0 && !list.has("Team Preview")) throw InputError("Picked Team Size needs Team Preview");

  BattleFormat format{.name = fmt::format("[Gen 2] {}", tier),
                      .clauses = {.sleep = list.has("Sleep Clause Mod"), .freeze = list.has("Freeze Clause Mod")},
                      .exact_hp = tier == "Custom Game" || list.has("Exact HP Mod"),
                      .team_preview = list.has("Team Preview"),
                      .picked = list.picked};
  if (!format.exact_hp && !list.has("HP Percentage Mod")) {
    throw InputError("HP in pixels is not supported: keep HP Percentage Mod, or add Exact HP Mod");
  }
  for (const Rule& rule : list.rules) {
    if (!rule.line.empty()) format.lines.emplace_back(rule.line);
  }
  if (!customs.empty()) format.lines.push_back(custom_rules_line(customs));
  return format;
}

}  // namespace thickclub
