#include <fmt/format.h>

#include "cli/command.hpp"
#include "cli/teams.hpp"
#include "cli/terminal.hpp"
#include "dex/names.hpp"
#include "formats/teams/json_team.hpp"
#include "formats/teams/write.hpp"

namespace thickclub::cli {
namespace {

std::string describe_moves(const Pokemon& pokemon) {
  Words moves;
  for (const Move move : pokemon.moves) {
    if (move != Move::None) moves.emplace_back(name(move));
    if (move == Move::HiddenPower) {
      moves.back() += fmt::format(" ({} {})", name(hidden_power_type(pokemon.dvs)), hidden_power_power(pokemon.dvs));
    }
  }
  return fmt::to_string(fmt::join(moves, ", "));
}

std::string describe(const Roster& roster) {
  Table table("rlrllrrrrrrl");
  table.row({"", "Pokémon", "Lv", "Item", "DVs", "HP", "Atk", "Def", "Spe", "SpA", "SpD", "Moves"});
  for (std::size_t i = 0; i < roster.pokemon.size(); ++i) {
    const Pokemon& pokemon = roster.pokemon[i];
    const auto& [atk, def, spe, spc] = pokemon.dvs;
    const Stats& stats = pokemon.stats;
    const std::string_view species = name(pokemon.species);
    Words cells{
        std::to_string(i + 1),
        roster.nicknames[i].empty() ? std::string(species) : fmt::format("{} ({})", roster.nicknames[i], species),
        std::to_string(pokemon.level), std::string(pokemon.item == Item::None ? "-" : name(pokemon.item)),
        fmt::format("{:X}{:X}{:X}{:X}", atk, def, spe, spc)};
    for (const int stat : {stats.hp, stats.atk, stats.def, stats.spe, stats.spa, stats.spd}) {
      cells.push_back(std::to_string(stat));
    }
    cells.push_back(describe_moves(pokemon));
    table.row(std::move(cells));
  }
  return table.text();
}

std::string title(const Roster& roster, std::size_t number, std::size_t count) {
  Words parts;
  if (count > 1) parts.push_back(fmt::format("#{}", number));
  if (!roster.name.empty()) parts.push_back(roster.name);
  if (!roster.format.empty()) parts.push_back(fmt::format("[{}]", roster.format));
  return parts.empty() ? "" : fmt::format("{}\n", fmt::join(parts, " "));
}

class TeamCommand final : public Command {
  void declare(Parameters& parameters) override {
    parameters.text("FILE", file_, "Showdown text, packed or JSON, a save or a .pk2; FILE#2 or FILE#NAME picks a team")
        .file();
    parameters.choice("--to", form_, {"export", "packed", "json"}, "Convert to one of Showdown's forms");
  }

  void run() override {
    if (json && !form_.empty() && form_ != "json") throw InputError("--json and --to ask for different output");
    const std::vector<Roster> rosters = load_rosters(file_);
    if (!form_.empty()) {
      const auto convert = form_ == "export" ? to_export_text : form_ == "packed" ? to_packed : to_showdown_json;
      fmt::print("{}", convert(rosters));
    } else if (json) {
      fmt::print("{}\n", JsonWriter().value(rosters).text());
    } else {
      for (std::size_t i = 0; i < rosters.size(); ++i) {
        fmt::print("{}{}{}", i > 0 ? "\n" : "", title(rosters[i], i + 1, rosters.size()), describe(rosters[i]));
      }
    }
  }

  std::string file_;
  std::string form_;
};

}  // namespace

std::unique_ptr<Command> team_command() { return std::make_unique<TeamCommand>(); }

}  // namespace thickclub::cli
