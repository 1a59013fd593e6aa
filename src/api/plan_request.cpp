// From what a person asks of plan to a request that the planner can trust.
#include <fmt/format.h>

#include "api/checked.hpp"
#include "api/planning.hpp"
#include "dex/lookup.hpp"
#include "dex/typed_names.hpp"
#include "formats/text.hpp"
#include "stadium/entry.hpp"

namespace thickclub::stadium {
namespace {

std::vector<const Cup*> cups_named(const PlanOptions& options) {
  std::vector<const Cup*> named;
  for (const std::string& typed : split_targets(options.cups)) {
    const Cup& cup = cup_named(typed);
    if (cup.pool == Pool::None) {
      throw InputError(fmt::format("{} hands out its own teams, so there is none to plan; try advise", cup.id));
    }
    if (std::ranges::contains(named, &cup)) throw InputError(fmt::format("{} is named twice", cup.id));
    if (!named.empty() && cup.pool != named.front()->pool && !options.no_rentals) {
      throw InputError(
          fmt::format("{} and {} have different rentals, so no one team can enter both", named.front()->id, cup.id));
    }
    named.push_back(&cup);
  }
  if (named.empty()) throw InputError("name a cup to plan for");
  return named;
}

std::optional<std::string> refusal(std::span<const Cup* const> cups, const Pokemon& pokemon) {
  for (const Cup* cup : cups) {
    if (const auto fault = stadium::refusal(*cup, pokemon)) return fmt::format("in {}, {}", cup->id, *fault);
  }
  return std::nullopt;
}

// The user's own that the cups accept, strongest first, and then the rentals.
std::vector<Recruit> recruits_for(const PlanOptions& options, std::span<const Cup* const> cups,
                                  std::vector<std::string>* notes) {
  if (options.own.size() > kMostOwnPokemon) {
    throw InputError(
        fmt::format("the limit is {} of your own Pokémon, and there are {}", kMostOwnPokemon, options.own.size()));
  }
  std::vector<Recruit> recruits;
  std::string first_refusal;
  for (std::size_t i = 0; i < options.own.size(); ++i) {
    Pokemon pokemon = options.own[i];
    check_team({pokemon});
    if (!may_hold(pokemon.species, pokemon.item)) pokemon.item = Item::None;
    const auto fault = refusal(cups, pokemon);
    if (fault && first_refusal.empty()) first_refusal = *fault;
    if (!fault) recruits.push_back({pokemon, true, i < options.nicknames.size() ? options.nicknames[i] : ""});
  }
  if (notes != nullptr && !first_refusal.empty()) {
    notes->push_back(fmt::format("{} of your {} Pokémon cannot enter; for one, {}",
                                 options.own.size() - recruits.size(), options.own.size(), first_refusal));
  }
  std::ranges::stable_sort(recruits, std::greater(), [](const Recruit& own) { return stat_total(own.pokemon.stats); });
  for (const Pokemon& rented : options.no_rentals ? std::span<const Pokemon>() : rentals(cups.front()->pool)) {
    if (!refusal(cups, rented)) recruits.push_back({rented});
  }
  return recruits;
}

Species species_of(const Recruit& recruit) { return recruit.pokemon.species; }

// Why the first of the user's own of this species cannot enter, if there is one and it cannot.
std::optional<std::string> own_refusal(const PlanRequest& request, const PlanOptions& options, Species species) {
  const auto own = std::ranges::find(options.own, species, &Pokemon::species);
  return own == options.own.end() ? std::nullopt : refusal(request.cups, *own);
}

void require_recruit(const PlanRequest& request, const PlanOptions& options, Species species) {
  if (std::ranges::contains(request.recruits, species, species_of)) return;
  if (const auto fault = own_refusal(request, options, species)) throw InputError(*fault);
  if (options.no_rentals) throw InputError(fmt::format("you have no {} of your own", name(species)));
  throw InputError(refusal(request.cups, rental(*request.cups.front(), species)).value_or("it cannot enter"));
}

// Among namesakes, "Mewtwo:72" is the user's own of that level and "Mewtwo:rental" the rental. A nickname will do too.
Entrant entrant_named(const PlanRequest& request, const PlanOptions& options, std::string_view typed) {
  const auto [who, item] = holder_named(typed);
  const std::size_t colon = who.find(':');
  const std::string_view called = trim(who.substr(0, colon));
  const std::string which = colon == std::string_view::npos ? "" : normalise(who.substr(colon + 1));
  const auto has_nickname = [key = normalise(called)](const Recruit& recruit) {
    return !key.empty() && normalise(recruit.nickname) == key;
  };
  const bool by_nickname = !find_species(called) && std::ranges::any_of(request.recruits, has_nickname);
  const Species species = by_nickname ? Species::None : species_typed(called);
  if (!by_nickname) require_recruit(request, options, species);
  const auto found = std::ranges::find_if(request.recruits, [&](const Recruit& recruit) {
    return (by_nickname ? has_nickname(recruit) : species_of(recruit) == species) &&
           (which.empty() || which == (recruit.is_own ? std::to_string(recruit.pokemon.level) : "rental"));
  });
  if (found == request.recruits.end()) {
    throw InputError(
        fmt::format(R"(no Pokémon that can enter fits {}; after ":" comes a level or "rental")", quote(who)));
  }
  // A rental must not stand in, unasked, for a Pokémon that the cup refuses.
  if (const auto fault = own_refusal(request, options, species); fault && !found->is_own && which.empty()) {
    throw InputError(fmt::format("{}; for the rental, write {}:rental", *fault, name(species)));
  }
  return {static_cast<std::uint16_t>(found - request.recruits.begin()), item.value_or(found->pokemon.item)};
}

Entry entry_named(const PlanRequest& request, const PlanOptions& options) {
  const std::vector<std::string> names = split_names(options.evaluate);
  check_team_size(names.size());
  Entry entry;
  for (const std::string& typed : names) entry.push_back(entrant_named(request, options, typed));
  return entry;
}

void check_entry(const PlanRequest& request, const Entry& entry) {
  for (const Cup* cup : request.cups) stadium::check_entry(*cup, request.team(entry));
}

void constrain(PlanRequest& request, const PlanOptions& options) {
  const std::vector<std::string> names = split_names(options.keep);
  check_team_size(names.size());
  for (const std::string& typed : names) {
    const auto [who, item] = holder_named(typed);
    const Species species = species_typed(who);
    require_recruit(request, options, species);
    if (std::ranges::contains(request.keep, species, &Kept::species)) {
      throw InputError(fmt::format("{} is kept twice, and no species may repeat", name(species)));
    }
    request.keep.push_back({species, item.value_or(Item::None)});
  }
  for (const std::string& typed : split_names(options.ban)) {
    const Species species = species_typed(typed);
    if (std::ranges::contains(request.keep, species, &Kept::species)) {
      throw InputError(fmt::format("{} is both kept and banned", name(species)));
    }
    std::erase_if(request.recruits, [&](const Recruit& recruit) { return species_of(recruit) == species; });
  }
  try {
    check_entry(request, humblest_entry(request));
  } catch (const InputError& error) {
    throw InputError(fmt::format("no team can be made of what is kept and on offer: {}", error.what()));
  }
}

}  // namespace

PlanRequest plan_request(const PlanOptions& options, std::vector<std::string>* notes) {
  check_battles(options.battles);
  PlanRequest request{.cups = cups_named(options),
                      .objective = options.objective,
                      .opponent = options.opponent,
                      .battles = options.battles,
                      .seed = options.seed};
  request.recruits = recruits_for(options, request.cups, notes);
  if (options.evaluate.empty()) {
    constrain(request, options);
    return request;
  }
  if (!options.keep.empty() || !options.ban.empty()) {
    throw InputError("a team that is evaluated is taken as it is, so nothing can be kept or banned");
  }
  request.contenders = {entry_named(request, options)};
  check_entry(request, request.contenders.front());
  if (request.battles == 0) request.battles = kDefaultEvaluationBattles;
  return request;
}

}  // namespace thickclub::stadium
