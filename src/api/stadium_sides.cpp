// The two sides of a fight, from the names of their Pokémon.
#include <fmt/format.h>

#include "api/stadium.hpp"
#include "dex/input_error.hpp"
#include "dex/names.hpp"
#include "dex/typed_names.hpp"
#include "formats/stadium_text.hpp"
#include "formats/text.hpp"
#include "stadium/entry.hpp"

namespace thickclub::stadium {
namespace {

Lineup lineup_named(std::span<const std::string> words) {
  const auto names = split_names(words);
  check_team_size(names.size());
  Lineup lineup;
  for (const std::string& typed : names) lineup.push_back(species_typed(typed));
  return lineup;
}

Lineup challenge_lineup(const Cup& cup, std::span<const std::string> words) {
  const Lineup lineup = lineup_named(words);
  Team bare;
  for (const Species species : lineup) bare.push_back({species, static_cast<std::uint8_t>(cup.max_level)});
  check_entry(cup, bare);
  return lineup;
}

Team enter_loan(const Trainer& trainer, std::span<const std::string> words) {
  const KnownTeam lent(loan(trainer));
  const Lineup lineup = words.empty() ? lent.lineup() : lineup_named(words);
  if (!std::ranges::is_permutation(lineup, lent.lineup())) {
    throw InputError(
        fmt::format("the Academy lends {} for {}: name those six, or none", list_names(lent.lineup()), trainer.id));
  }
  Team team;
  for (const Species species : lineup) team.push_back(*std::ranges::find(lent.exact(), species, &Pokemon::species));
  return team;
}

void require_challenge(const Trainer& trainer) {
  if (trainer.cup->mode != Mode::ChallengeCup) {
    throw InputError(fmt::format("{} has a fixed team; only a Challenge Cup opponent's six can be given", trainer.id));
  }
}

void require_fixed_team(const Trainer& trainer) {
  if (trainer.team.empty()) {
    throw InputError(fmt::format("{} gets a new team for every run: give the six that the game shows", trainer.id));
  }
}

Prediction predict_fixed(const Trainer& trainer, const KnownTeam& player) {
  return predict(trainer, fixed_opponent(trainer, player).exact(), player.exact());
}

}  // namespace

std::vector<std::string> split_names(std::span<const std::string> words) {
  std::vector<std::string> names;
  for (const std::string& word : words) {
    for (const std::string_view untrimmed : split(word, ',')) {
      const std::string_view piece = trim(untrimmed);
      if (piece.empty()) continue;
      if (names.size() == kMostNames) throw InputError(fmt::format("a list may hold at most {} names", kMostNames));
      const std::string_view head = piece.substr(0, piece.find('@'));
      const bool is_item = !names.empty() && (piece.starts_with('@') || names.back().ends_with('@'));
      if (is_item || (!names.empty() && find_species(names.back() + std::string(head)))) {
        names.back().append(" ").append(piece);
      } else {
        names.emplace_back(piece);
      }
    }
  }
  return names;
}

void check_team_size(std::size_t named) {
  if (named > kPartySize) throw InputError(fmt::format("a team has six Pokémon, and {} are named", named));
}

Holder holder_named(std::string_view typed) {
  const std::size_t at = typed.find('@');
  if (at == std::string_view::npos) return {trim(typed)};
  return {trim(typed.substr(0, at)), item_named(trim(typed.substr(at + 1)))};
}

Pokemon rental_named(const Cup& cup, std::string_view typed) {
  const auto [who, item] = holder_named(typed);
  Pokemon pokemon = rental(cup, species_typed(who));
  pokemon.item = item.value_or(Item::None);
  return pokemon;
}

Team rentals_named(const Cup& cup, std::span<const std::string> words) {
  const auto names = split_names(words);
  std::vector<Pokemon> named;
  for (const std::string& typed : names) named.push_back(rental_named(cup, typed));
  check_team_size(names.size());
  Team team;
  for (const Pokemon& pokemon : named) team.push_back(pokemon);
  return team;
}

Team enter_rentals(const Cup& cup, std::span<const std::string> words) {
  const Team team = rentals_named(cup, words);
  check_entry(cup, team);
  return team;
}

KnownTeam player_team(const Trainer& trainer, std::span<const std::string> words) {
  const Cup& cup = *trainer.cup;
  if (cup.mode == Mode::Academy) return KnownTeam(enter_loan(trainer, words));
  if (words.empty()) {
    if (!rates_player(trainer)) return KnownTeam(Team{});
    throw InputError(
        fmt::format("what {} brings depends on your team: name your six, or give a team file", trainer.id));
  }
  if (cup.mode == Mode::ChallengeCup) return {{&cup}, challenge_lineup(cup, words)};
  return KnownTeam(enter_rentals(cup, words));
}

KnownTeam player_team(const Trainer& trainer, const Team& own) {
  check_entry(*trainer.cup, own);
  return KnownTeam(own);
}

KnownTeam challenge_opponent(const Trainer& trainer, std::span<const std::string> words) {
  require_challenge(trainer);
  const Lineup lineup = challenge_lineup(*trainer.cup, words);
  if (!fits_template(trainer, lineup)) {
    throw InputError(fmt::format("{} cannot have {}: its six are picked for the types {}", trainer.id,
                                 list_names(lineup), describe(type_template(trainer))));
  }
  return {{trainer.cup, &trainer}, lineup};
}

KnownTeam challenge_opponent(const Trainer& trainer, const Team& team) {
  require_challenge(trainer);
  check_entry(*trainer.cup, team);
  return KnownTeam(team);
}

KnownTeam fixed_opponent(const Trainer& trainer, const KnownTeam& player) {
  require_fixed_team(trainer);
  return KnownTeam(team_against(trainer, player.exact()));
}

Prediction predict_rentals(const Trainer& trainer, std::span<const std::string> words) {
  require_fixed_team(trainer);
  return predict_fixed(trainer, player_team(trainer, words));
}

Prediction predict_own_team(const Trainer& trainer, const Team& own) {
  return predict_fixed(trainer, player_team(trainer, own));
}

bool is_predictable(const Trainer& trainer, const KnownTeam& six, const KnownTeam& player) {
  return six.is_exact() && (player.is_exact() || !rates_player(trainer));
}

}  // namespace thickclub::stadium
