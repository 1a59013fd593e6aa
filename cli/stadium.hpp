// What the Stadium 2 commands share: their parameters, and their ways of printing.
#pragma once

#include "api/stadium.hpp"
#include "cli/command.hpp"
#include "cli/terminal.hpp"
#include "formats/stadium_text.hpp"

namespace thickclub::cli {

// For the shell's completions.
Words cup_ids();
Words trainer_and_cup_ids();
Words rental_names();

// An option that takes any number of Pokémon names.
void declare_names(Parameters& parameters, std::string_view option, Words& names, std::string_view help);

// One name from the words of an unquoted one.
std::string joined(const Words& words);

// A fight: "TRAINER", then "NAME... | --team FILE", and in the Challenge Cup "--versus NAME... | --versus-team FILE".
class Sides {
 public:
  void declare(Parameters& parameters, std::string_view trainer_help);

  // TRAINER, with as many of the words after it as belong to it. Call this once, before the rest.
  std::string take_target();

  stadium::KnownTeam player(const stadium::Trainer& trainer);
  stadium::KnownTeam opponent(const stadium::Trainer& trainer, const stadium::KnownTeam& player) const;

 private:
  std::string target_;
  Words names_;
  std::string team_file_;
  std::optional<Team> own_team_;  // read once, though it may meet a whole cup
  Words versus_;
  std::string versus_file_;
};

// "Sage Chen (poke-cup-great-r1/chen)"
std::string title(const stadium::Trainer& trainer);

// One line for each: level, types, item, stats and moves.
std::string pokemon_table(std::span<const Pokemon> pokemon);

// One line for each: id, name and species.
std::string trainer_table(std::span<const stadium::Trainer* const> trainers, std::string indent);

// Each sentence on a line of its own.
void print_sentences(const Words& sentences);

}  // namespace thickclub::cli
