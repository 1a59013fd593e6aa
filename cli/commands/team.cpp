#include <fmt/format.h>

#include "api/stadium.hpp"
#include "cli/command.hpp"
#include "cli/stadium.hpp"
#include "cli/teams.hpp"
#include "cli/terminal.hpp"
#include "dex/names.hpp"
#include "formats/teams/json_team.hpp"
#include "formats/teams/write.hpp"
#include "stadium/entry.hpp"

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

std::string roster_text(const Roster& roster) {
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
    parameters.text("--cup", cup_name_, "Check each team against a Stadium 2 cup's rules, and fail if one is refused")
        .shown_as("CUP")
        .completed_by(cup_ids);
  }

  void run() override {
    if (json && !form_.empty() && form_ != "json") throw InputError("--json and --to ask for different output");
    if (!cup_name_.empty()) cup_ = &stadium::entry_rules_named(cup_name_);
    rosters_ = cup_ != nullptr ? load_teams(file_) : load_rosters(file_);
    if (!form_.empty()) {
      check_entries();
      convert();
    } else {
      json ? print_json() : print_tables();
      check_entries();
    }
  }

  void convert() const {
    const auto write = form_ == "export" ? to_export_text : form_ == "packed" ? to_packed : to_showdown_json;
    fmt::print("{}", write(rosters_));
  }

  void print_json() const {
    for (const Roster& roster : rosters_) {
      JsonWriter out;
      write_fields(out.begin_object(), roster);
      if (cup_ != nullptr) out.field("cup", cup_->id).field("broken_rule", stadium::broken_rule(*cup_, roster.team()));
      fmt::print("{}{}", &roster == rosters_.data() ? '[' : ',', out.end_object().text());
    }
    fmt::print("]\n");
  }

  void print_tables() const {
    for (std::size_t i = 0; i < rosters_.size(); ++i) {
      fmt::print("{}{}{}", i > 0 ? "\n" : "", title(rosters_[i], i + 1, rosters_.size()), roster_text(rosters_[i]));
    }
  }

  void check_entries() const {
    if (cup_ == nullptr) return;
    Words refusals;
    for (std::size_t i = 0; i < rosters_.size(); ++i) {
      const auto rule = stadium::broken_rule(*cup_, rosters_[i].team());
      const std::string which = rosters_.size() > 1 ? fmt::format("team #{}", i + 1) : "the team";
      if (rule) refusals.push_back(fmt::format("{} refuses {}: {}", cup_->id, which, *rule));
    }
    if (!refusals.empty()) throw InputError(fmt::to_string(fmt::join(refusals, "\n")));
    if (!json && form_.empty())
      fmt::print("{} accepts {}\n", cup_->id, rosters_.size() > 1 ? "every team" : "the team");
  }

  std::string file_;
  std::string form_;
  std::string cup_name_;
  const stadium::Cup* cup_ = nullptr;
  std::vector<Roster> rosters_;
};

}  // namespace

std::unique_ptr<Command> team_command() { return std::make_unique<TeamCommand>(); }

}  // namespace thickclub::cli
