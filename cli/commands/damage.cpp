#include <fmt/core.h>
#include <unistd.h>

#include "api/damage_query.hpp"
#include "cli/format_options.hpp"
#include "cli/positions.hpp"
#include "cli/teams.hpp"
#include "cli/terminal.hpp"
#include "dex/names.hpp"

namespace thickclub::cli {
namespace {

// Only what is certain, or impossible, shows as 100% or 0%.
std::string chance(double probability) {
  if (probability == 0 || probability == 1) return probability == 0 ? "0%" : "100%";
  if (probability < 0.00005 || probability >= 0.99995) return probability < 0.5 ? "<0.01%" : ">99.99%";
  return fmt::format("{:.2f}%", 100 * probability);
}

std::string span_of(const std::string& least, const std::string& greatest) {
  return least == greatest ? least : least + "-" + greatest;
}

std::string range(const DamageRolls& rolls, int max_hp) {
  if (rolls.empty()) return "-";
  const int least = rolls.front().damage;
  const int greatest = rolls.back().damage;
  // Rounded down, so that 100% is a knock-out.
  const auto share = [&](int damage) {
    return fmt::format("{}.{}", damage * 100 / max_hp, damage * 1000 / max_hp % 10);
  };
  return fmt::format("{} ({}%)", span_of(std::to_string(least), std::to_string(greatest)),
                     span_of(share(least), share(greatest)));
}

void print_reports(const std::vector<DamageReport>& reports) {
  const DamageReport& first = reports.front();
  fmt::print("{} against {} ({}/{} HP)\n", name(first.attacker), name(first.defender), first.hp, first.max_hp);
  Table table("lllrrrrr");
  Words headings{"Move", "Damage", "Critical hit", "Hits"};
  for (std::size_t uses = 1; uses <= first.knockout.size(); ++uses) headings.push_back(fmt::format("KO in {}", uses));
  table.row(headings);
  for (const DamageReport& report : reports) {
    const Damage& damage = report.damage;
    const std::string hits = span_of(std::to_string(damage.least_hits), std::to_string(damage.most_hits));
    Words cells{fmt::format("{}{}", name(report.move), damage.most_hits > 1 ? " x" + hits : ""),
                range(damage.normal, report.max_hp), range(damage.critical, report.max_hp), chance(damage.hit_chance)};
    for (const double probability : report.knockout) cells.push_back(chance(probability));
    table.row(cells);
  }
  fmt::print("{}", table.text());
}

// A trainer's id has a slash too, but then a colon and no '#'.
void load_from_file(Combatant& combatant) {
  const std::string& typed = combatant.name;
  const bool is_file =
      access(typed.c_str(), F_OK) == 0 || typed.contains('#') || (typed.contains('/') && !typed.contains(':'));
  if (!is_file || find_species(typed)) return;
  const Roster roster = load_pool(typed);
  if (roster.pokemon.size() != 1) {
    throw InputError(fmt::format("{} holds {} Pokémon; pick one, as in FILE#:1 or FILE#:{}", quote(typed),
                                 roster.pokemon.size(), normalise(name(roster.pokemon.front().species))));
  }
  combatant.pokemon = roster.pokemon.front();
}

void declare_combatant(Parameters& parameters, const std::string& role, Combatant& combatant) {
  const std::string option = "--" + role;
  parameters.count(option + "-level", combatant.level, "From 1 to 100", 1, kMaxLevel);
  parameters.text(option + "-item", combatant.item, "An item, or none");
  parameters.text(option + "-dvs", combatant.dvs, "Attack, Defense, Speed and Special in hexadecimal, as in FDFF");
  parameters.text(option + "-hp", combatant.hp, "A number or a percentage");
  parameters.text(option + "-status", combatant.status, "psn, tox, brn, par, frz or slp");
  parameters.text(option + "-stages", combatant.stages, "One number for both main stats, or as in atk=2,evasion=-1");
}

class DamageCommand final : public Command {
  void declare(Parameters& parameters) override {
    parameters
        .text(
            "ATTACKER", query_.attacker.name,
            "SPECIES[@ITEM], CUP:RENTAL, TRAINER:SPECIES or FILE#:MEMBER; or alone, a position, for both sides' moves")
        .file();
    parameters.text("DEFENDER", query_.defender.name, "The same").optional().file();
    parameters.text("MOVE", query_.move, "By default, each of the attacker's own").optional();
    parameters.count("--level", level_, "Of both", 1, kMaxLevel);
    declare_combatant(parameters, "attacker", query_.attacker);
    declare_combatant(parameters, "defender", query_.defender);
    parameters.flag("--reflect", query_.reflect, "On the defender's side");
    parameters.flag("--light-screen", query_.light_screen, "On the defender's side");
    parameters.text("--weather", query_.weather, "rain, sun or sandstorm");
    parameters.flag("--critical", always_critical_, "In the knock-out chances, every hit is critical");
    parameters.flag("--no-critical", never_critical_, "In the knock-out chances, no hit is critical");
    parameters.flag("--no-miss", options_.never_misses, "In the knock-out chances, accuracy does not count");
    parameters.count("--uses", options_.uses, "How many knock-out chances to work out", 0, kMaxKnockoutUses);
    format_.declare(parameters);
  }

  void run() override {
    if (always_critical_ && never_critical_) throw InputError("--critical and --no-critical contradict each other");
    if (always_critical_) options_.critical_hits = CriticalHits::Always;
    if (never_critical_) options_.critical_hits = CriticalHits::Never;
    query_.format = format_.format();
    query_.defender.name.empty() ? run_on_position() : run_on_pair();
  }

  void run_on_pair() {
    for (Combatant* combatant : {&query_.attacker, &query_.defender}) {
      load_from_file(*combatant);
      if (!combatant->level) combatant->level = level_;
    }
    const std::vector<DamageReport> reports = calculate_damage(query_, options_);
    json ? fmt::print("{}\n", JsonWriter().value(reports).text()) : print_reports(reports);
  }

  void run_on_position() const {
    const std::string& path = query_.attacker.name;
    if (find_species(path)) throw InputError("name a defender too, or give a position file alone");
    if (level_ || format_.is_given() || query_ != DamageQuery{.attacker = {.name = path}}) {
      throw InputError("a position holds its own Pokémon, field and rules; edit them there");
    }
    const Position position = load_position(path);
    const auto [p1, p2] = damage_both_ways(position.teams, position.battle, options_);
    if (json)
      return fmt::print("{}\n", JsonWriter().begin_object().field("p1", p1).field("p2", p2).end_object().text());
    if (p1.empty() && p2.empty()) fmt::print("Neither Pokémon on the field can attack the other.\n");
    if (!p1.empty()) print_reports(p1);
    if (!p1.empty() && !p2.empty()) fmt::print("\n");
    if (!p2.empty()) print_reports(p2);
  }

  DamageQuery query_;
  KnockoutOptions options_;
  FormatOptions format_;
  std::optional<int> level_;
  bool always_critical_ = false;
  bool never_critical_ = false;
};

}  // namespace

std::unique_ptr<Command> damage_command() { return std::make_unique<DamageCommand>(); }

}  // namespace thickclub::cli
