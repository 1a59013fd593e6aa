#include "api/draft.hpp"

#include <fmt/core.h>

#include "dex/input_error.hpp"
#include "formats/text.hpp"
#include "stadium/entry.hpp"

namespace thickclub::stadium {
namespace {

Team team_of(const Cup& cup, std::span<const Draftee> draft) {
  if (draft.size() > kPartySize) throw InputError("a team has at most six Pokémon");
  Team team;
  for (const Draftee& draftee : draft) team.push_back(as_entered(cup, draftee));
  return team;
}

bool begins_a_move(std::string_view text) {
  for (int number = 1; number <= kMoveCount; ++number) {
    if (normalise(name(static_cast<Move>(number))).starts_with(text)) return true;
  }
  return false;
}

// The words of a query, with the two words of a move's name as one.
std::vector<std::string> terms_of(std::string_view query) {
  std::vector<std::string> terms;
  for (const std::string_view typed : split(query, ' ')) {
    const std::string word = normalise(typed);
    if (word.empty()) continue;
    if (terms.empty() || !begins_a_move(terms.back() + word)) terms.emplace_back();
    terms.back() += word;
  }
  return terms;
}

bool answers(const Pokemon& pokemon, std::string_view nickname, const std::string& term) {
  if (const auto type = find_type(term)) {
    const auto namesake = find_move(term);
    return has_type(pokemon.types(), *type) || (namesake && pokemon.knows(*namesake));
  }
  const auto has_term = [&](std::string_view text) { return normalise(text).contains(term); };
  const auto is_move = [&](Move move) { return has_term(name(move)) || has_term(showdown_name(move)); };
  return has_term(name(pokemon.species)) || has_term(nickname) || std::ranges::any_of(pokemon.moves, is_move) ||
         std::ranges::any_of(pokemon.types(), [&](Type type) { return has_term(name(type)); });
}

}  // namespace

std::vector<Draftee> on_offer(const Cup& cup) {
  std::vector<Draftee> offer;
  if (cup.mode == Mode::ChallengeCup) {
    for (const Species species : division(cup).species) offer.push_back({species});
  }
  for (const Pokemon& pokemon : rentals(cup.pool)) offer.push_back({pokemon.species});
  return offer;
}

Pokemon as_entered(const Cup& cup, const Draftee& draftee) {
  const Pokemon* rented = find_rental(cup.pool, draftee.species);
  const Pokemon bare{draftee.species, static_cast<std::uint8_t>(cup.max_level)};
  Pokemon pokemon = draftee.own.value_or(rented != nullptr ? *rented : bare);
  pokemon.item = draftee.item;
  return pokemon;
}

std::vector<std::size_t> search_draftees(const Cup& cup, std::span<const Draftee> draftees, std::string_view query) {
  const auto terms = terms_of(query);
  std::vector<std::size_t> found;
  for (std::size_t i = 0; i < draftees.size(); ++i) {
    const Pokemon pokemon = as_entered(cup, draftees[i]);
    const auto is_answered = [&](const std::string& term) { return answers(pokemon, draftees[i].nickname, term); };
    if (std::ranges::all_of(terms, is_answered)) found.push_back(i);
  }
  return found;
}

std::optional<std::string> member_fault(const Cup& cup, std::span<const Draftee> draft, std::size_t slot) {
  if (auto fault = broken_rule(cup, team_of(cup, draft), slot)) return fault;
  const Draftee& draftee = draft[slot];
  if (draftee.own || cup.pool == Pool::None || find_rental(cup.pool, draftee.species) != nullptr) return std::nullopt;
  return fmt::format("this cup has no rental {}", name(draftee.species));
}

std::optional<std::string> team_fault(const Cup& cup, std::span<const Draftee> draft) {
  if (cup.mode == Mode::Academy) return std::nullopt;
  for (std::size_t slot = 0; slot < draft.size(); ++slot) {
    if (auto fault = member_fault(cup, draft, slot)) return fault;
  }
  return broken_rule(cup, team_of(cup, draft));
}

KnownTeam player_team(const Trainer& trainer, std::span<const Draftee> draft) {
  const Cup& cup = *trainer.cup;
  if (cup.mode == Mode::Academy) return KnownTeam(loan(trainer));
  if (const auto fault = team_fault(cup, draft)) throw InputError(*fault);
  const Team team = team_of(cup, draft);
  const bool is_all_own = std::ranges::all_of(draft, [](const Draftee& draftee) { return draftee.own.has_value(); });
  return cup.mode == Mode::ChallengeCup && !is_all_own ? KnownTeam({&cup}, lineup_of(team)) : KnownTeam(team);
}

}  // namespace thickclub::stadium
