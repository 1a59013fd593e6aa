#include "cli/stadium.hpp"

#include <fmt/format.h>

#include "cli/files.hpp"
#include "cli/teams.hpp"
#include "dex/input_error.hpp"
#include "formats/place.hpp"

namespace thickclub::cli {

using namespace stadium;

Words cup_ids() {
  Words ids;
  for (const Cup& cup : cups()) ids.emplace_back(cup.id);
  return ids;
}

Words trainer_and_cup_ids() {
  Words ids = cup_ids();
  for (const Trainer& trainer : trainers()) ids.emplace_back(trainer.id);
  return ids;
}

Words rental_names() {
  Words names;
  for (const Pokemon& pokemon : rentals(Pool::PrimeCupR2)) names.emplace_back(showdown_name(pokemon.species));
  return names;
}

void declare_names(Parameters& parameters, std::string_view option, Words& names, std::string_view help) {
  parameters.texts(option, names, help).shown_as("NAME").completed_by(rental_names);
}

std::string joined(const Words& words) { return fmt::to_string(fmt::join(words, " ")); }

void Sides::declare(Parameters& parameters, std::string_view trainer_help) {
  parameters.text("TRAINER", target_, trainer_help).completed_by(trainer_and_cup_ids);
  parameters.texts("NAME", names_, "Your six rentals. Pidgeot@mint-berry gives one an item").completed_by(rental_names);
  parameters.text("--team", team_file_, "Your own Pokémon, in place of rentals").file();
  parameters.texts("--versus", versus_, "Challenge Cup: the opponent's six species, in the order shown")
      .shown_as("NAME")
      .completed_by(rental_names);
  parameters.text("--versus-team", versus_file_, "Challenge Cup: the opponent's whole team, if you know it").file();
}

std::string Sides::take_target() {
  names_.insert(names_.begin(), target_);
  return stadium::take_target(names_);
}

KnownTeam Sides::player(const Trainer& trainer) {
  if (team_file_.empty()) return player_team(trainer, names_);
  if (!names_.empty()) throw InputError("give either names or --team, not both");
  if (!own_team_) own_team_ = load_team(team_file_).team();
  return Place{display_name(team_file_)}.blame([&] { return player_team(trainer, *own_team_); });
}

KnownTeam Sides::opponent(const Trainer& trainer, const KnownTeam& player) const {
  if (!versus_file_.empty()) {
    if (!versus_.empty()) throw InputError("give either --versus or --versus-team, not both");
    const Team team = load_team(versus_file_).team();
    return Place{display_name(versus_file_)}.blame([&] { return challenge_opponent(trainer, team); });
  }
  if (!versus_.empty()) return challenge_opponent(trainer, versus_);
  if (trainer.team.empty()) {
    throw InputError(
        fmt::format("{} gets a new team for every run: name the six that the game shows after --versus", trainer.id));
  }
  return fixed_opponent(trainer, player);
}

std::string title(const Trainer& trainer) { return fmt::format("{} ({})", trainer.name, trainer.id); }

std::string pokemon_table(std::span<const Pokemon> pokemon) {
  const bool has_items = std::ranges::any_of(pokemon, [](const Pokemon& p) { return p.item != Item::None; });
  Table table("lrllrrrrrrl", "  ");
  table.row({"Pokémon", "Lv", "Type", has_items ? "Item" : "", "HP", "Atk", "Def", "SpA", "SpD", "Spe", "Moves"});
  for (const Pokemon& member : pokemon) {
    const auto [first, second] = member.types();
    const Stats& s = member.stats;
    Words cells{std::string(name(member.species)), std::to_string(member.level),
                first == second ? std::string(name(first)) : fmt::format("{}/{}", name(first), name(second)),
                std::string(name(member.item))};
    for (const int stat : {s.hp, s.atk, s.def, s.spa, s.spd, s.spe}) cells.push_back(std::to_string(stat));
    cells.push_back(list_names(known_moves(member.moves), ""));
    table.row(std::move(cells));
  }
  return table.text();
}

std::string trainer_table(std::span<const Trainer* const> trainers, std::string indent) {
  Table table("", std::move(indent));
  table.row({"Trainer", "Name", "Team"});
  for (const Trainer* trainer : trainers) {
    table.row({std::string(trainer->id), std::string(trainer->name),
               trainer->team.empty() ? "random: " + describe(type_template(*trainer))
                                     : list_names(lineup_of(trainer->team), "")});
  }
  return table.text();
}

void print_sentences(const Words& sentences) {
  for (const std::string& sentence : sentences) fmt::print("  {}\n", sentence);
}

}  // namespace thickclub::cli
