#include "formats/route_sheet.hpp"

#include <fmt/format.h>

#include "formats/text.hpp"

namespace thickclub::stadium {
namespace {

constexpr std::size_t kLeadsShown = 2;

// A backslash before each mark that could begin emphasis, code, a link, a tag, an entity, a formula or another cell.
std::string escaped(std::string_view text) {
  std::string safe;
  for (const char letter : printable(text)) {
    const bool begins_link = letter == '.' && safe.ends_with("www");
    if (begins_link || std::string_view("\\`*_[]<>|&~!#$:@").contains(letter)) safe += '\\';
    safe += letter;
  }
  return safe;
}

std::string markdown_table(const Rows& rows) {
  std::string text;
  for (const auto& row : rows) {
    for (const std::string& cell : row) text += fmt::format("| {} ", escaped(cell));
    text += "|\n";
    if (&row != &rows.front()) continue;
    for (std::size_t i = 0; i < row.size(); ++i) text += "|---";
    text += "|\n";
  }
  return text;
}

std::string whose(const Recruit& member) {
  if (!member.is_own) return "rental";
  return member.nickname.empty() ? "yours" : fmt::format("yours, \"{}\"", member.nickname);
}

std::string likely_leads(const Leg& leg) {
  std::vector<std::string> leads;
  for (const LikelyLead& lead : std::span(leg.leads).first(std::min(kLeadsShown, leg.leads.size()))) {
    leads.push_back(fmt::format("{} {}", name(lead.species), percent(lead.chance, 0)));
  }
  return fmt::to_string(fmt::join(leads, ", "));
}

}  // namespace

std::string with_interval(const Estimate& chance) {
  return fmt::format("{} ({} to {})", percent(chance.value, 1), percent(chance.low, 1), percent(chance.high, 1));
}

std::string model_notice(Opponent opponent) {
  return fmt::format("Chances are against a model ({}), not the game's own AI. Ranges are 95% intervals.",
                     kOpponentLabels[index(opponent)]);
}

Rows team_rows(const Plan& plan) {
  Rows rows{{"Pokémon", "Lv", "From", "Item", "Moves"}};
  for (const Recruit& member : plan.team) {
    const Pokemon& pokemon = member.pokemon;
    rows.push_back({std::string(name(pokemon.species)), std::to_string(pokemon.level), whose(member),
                    std::string(name(pokemon.item)), list_names(known_moves(pokemon.moves), "")});
  }
  return rows;
}

Rows route_rows(const Plan& plan) {
  Rows rows{{"", "Opponent", "Lead", "Behind", "Win chance", "Likely leads"}};
  for (const Leg& leg : plan.legs) {
    rows.push_back(
        {std::to_string(rows.size()), std::string(leg.trainer->name), std::string(name(plan.lineup()[leg.pick[0]])),
         list_names(behind_the_lead(plan.lineup(), leg.pick), ""), with_interval(leg.win_chance), likely_leads(leg)});
  }
  return rows;
}

std::vector<std::string> conclusions(const Plan& plan) {
  std::vector<std::string> lines{
      fmt::format("Chance of clearing with no continue: {}.", with_interval(plan.clear_chance()))};
  if (const auto turns = plan.expected_turns()) {
    lines.push_back(fmt::format("Expected turns, with the restarts after a loss: {:.0f}.", *turns));
  }
  lines.push_back(plan.is_measured && !plan.legs.empty()
                      ? fmt::format("Measured on {} fresh battles a fight.", plan.legs.front().score.battles)
                      : "Not yet measured on fresh battles, so the chances may be too high.");
  lines.push_back(model_notice(plan.opponent));
  return lines;
}

std::string route_sheet(const Plan& plan) {
  std::vector<std::string_view> names;
  for (const Cup* cup : plan.cups) names.push_back(cup->name);
  return fmt::format("# {}\n\n{}\n{}\n{}\n", fmt::join(names, "; "), markdown_table(team_rows(plan)),
                     markdown_table(route_rows(plan)), fmt::join(conclusions(plan), "\n"));
}

}  // namespace thickclub::stadium
