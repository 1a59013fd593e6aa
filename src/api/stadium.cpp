#include "api/stadium.hpp"

#include <fmt/format.h>

#include "dex/input_error.hpp"
#include "dex/names.hpp"
#include "dex/typed_names.hpp"
#include "formats/stadium_text.hpp"
#include "formats/text.hpp"
#include "stadium/entry.hpp"

namespace thickclub::stadium {
namespace {

template <class T>
std::vector<Candidate> candidates(std::span<const T> all) {
  std::vector<Candidate> list;
  for (const T& each : all) list.push_back({each.id, each.name});
  return list;
}

template <class T>
std::vector<const T*> filtered(std::span<const T> all, std::string_view filter, std::string_view kind) {
  std::vector<const T*> found;
  if (filter.empty()) {
    for (const T& each : all) found.push_back(&each);
    return found;
  }
  const auto list = candidates(all);
  for (const std::size_t i : matches(filter, list)) found.push_back(&all[i]);
  if (found.empty()) throw InputError(fmt::format("no {} matches {}{}", kind, quote(filter), suggestion(filter, list)));
  return found;
}

// A Japanese entry is meant only when nothing else fits.
std::vector<std::size_t> matching_trainers(std::string_view typed) {
  auto found = matches(typed, candidates(trainers()));
  const auto is_japanese = [](std::size_t i) { return trainers()[i].is_japanese; };
  if (!std::ranges::all_of(found, is_japanese)) std::erase_if(found, is_japanese);
  return found;
}

std::vector<Candidate> cups_and_trainers() {
  auto all = candidates(cups());
  std::ranges::copy(candidates(trainers()), std::back_inserter(all));
  return all;
}

bool means_a_cup(std::string_view typed) {
  const auto cup_matches = matches(typed, candidates(cups()));
  if (cup_matches.empty()) return false;
  if (normalise(cups()[cup_matches.front()].id) == normalise(typed)) return true;
  const auto trainer_matches = matching_trainers(typed);
  return trainer_matches.size() != 1 && std::ranges::all_of(trainer_matches, [&](std::size_t i) {
           return std::ranges::count(cup_matches, trainers()[i].cup - cups().data()) != 0;
         });
}

void check_size(std::span<const std::string> names) {
  if (names.size() > kPartySize)
    throw InputError(fmt::format("a team has six Pokémon, and {} are named", names.size()));
}

Lineup lineup_named(std::span<const std::string> words) {
  const auto names = split_names(words);
  check_size(names);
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

const Cup& cup_named(std::string_view typed) { return cups()[pick(typed, candidates(cups()), "cup")]; }

const Cup& entry_rules_named(std::string_view typed) {
  const auto found = matches(typed, candidates(cups()));
  const auto differs = [&](std::size_t i) {
    return cups()[i].mode != cups()[found[0]].mode || cups()[i].max_level != cups()[found[0]].max_level;
  };
  return found.empty() || std::ranges::any_of(found, differs) ? cup_named(typed) : cups()[found[0]];
}

const Trainer& trainer_named(std::string_view typed) {
  const auto found = matching_trainers(typed);
  return trainers()[found.size() == 1 ? found.front() : pick(typed, candidates(trainers()), "trainer")];
}

Target target_named(std::string_view typed) {
  if (means_a_cup(typed)) {
    const Cup& cup = cup_named(typed);
    return {&cup, opponents(cup), true};
  }
  if (matching_trainers(typed).empty()) {
    throw InputError(fmt::format("unknown trainer or cup {}{}", quote(typed), suggestion(typed, cups_and_trainers())));
  }
  const Trainer& trainer = trainer_named(typed);
  return {trainer.cup, {&trainer}, false};
}

std::vector<const Cup*> find_cups(std::string_view filter) { return filtered(cups(), filter, "cup"); }
std::vector<const Trainer*> find_trainers(std::string_view filter) { return filtered(trainers(), filter, "trainer"); }

std::vector<Pool> find_pools(std::string_view filter) {
  std::vector<Pool> pools;
  for (const Cup* cup : find_cups(filter)) {
    if (cup->pool != Pool::None && std::ranges::count(pools, cup->pool) == 0) pools.push_back(cup->pool);
  }
  if (pools.empty()) throw InputError(fmt::format("{} has no rentals: the game hands out its teams", quote(filter)));
  return pools;
}

Subject subject_named(std::string_view typed) {
  const auto species = find_species(typed);
  if (!species) {
    if (means_a_cup(typed) || !matching_trainers(typed).empty()) return target_named(typed);
    auto all = cups_and_trainers();
    for (const Pokemon& pokemon : rentals(Pool::PrimeCupR2)) all.push_back({name(pokemon.species)});
    throw InputError(fmt::format("unknown trainer, cup or rental {}{}", quote(typed), suggestion(typed, all)));
  }
  std::vector<Offer> offers;
  for (const Pool pool : find_pools("")) {
    if (const Pokemon* found = find_rental(pool, *species)) offers.push_back({pool, found});
  }
  if (offers.empty()) throw InputError(fmt::format("no cup has a rental {}", name(*species)));
  return offers;
}

std::vector<std::string> split_names(std::span<const std::string> words) {
  std::vector<std::string> names;
  for (const std::string& word : words) {
    for (const std::string_view untrimmed : split(word, ',')) {
      const std::string_view piece = trim(untrimmed);
      if (piece.empty()) continue;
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

Pokemon rental_named(const Cup& cup, std::string_view typed) {
  const std::size_t at = typed.find('@');
  Pokemon pokemon = rental(cup, species_typed(trim(typed.substr(0, at))));
  if (at != std::string_view::npos) pokemon.item = item_named(trim(typed.substr(at + 1)));
  return pokemon;
}

Team rentals_named(const Cup& cup, std::span<const std::string> words) {
  const auto names = split_names(words);
  std::vector<Pokemon> named;
  for (const std::string& typed : names) named.push_back(rental_named(cup, typed));
  check_size(names);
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

Challenger challenger_named(std::string_view typed) {
  // Much can be left out of a name here, since only the Challenge Cup is in question.
  const bool names_the_cup = normalise(typed).find("challenge") != std::string::npos;
  const Target target = [&] {
    const std::string full = "challenge-cup " + std::string(typed);
    return target_named(!names_the_cup && !matching_trainers(full).empty() ? full : typed);
  }();
  if (target.cup->mode != Mode::ChallengeCup) {
    throw InputError(fmt::format("{} is not part of the Challenge Cup", target.cup->id));
  }
  return {target.cup, target.is_whole_cup ? nullptr : target.trainers.front()};
}

}  // namespace thickclub::stadium
