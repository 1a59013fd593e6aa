#include "api/planning.hpp"

#include <fmt/format.h>

#include <chrono>
#include <cmath>

#include "api/checked.hpp"
#include "dex/lookup.hpp"
#include "dex/typed_names.hpp"
#include "formats/text.hpp"
#include "stadium/entry.hpp"
#include "stadium/planning/ranking.hpp"

namespace thickclub::stadium {
namespace {

template <class Enum>
Enum one_named(std::string_view typed, std::span<const std::string_view> labels, std::string_view what) {
  const auto found = std::ranges::find(labels, normalise(typed), normalise);
  if (found != labels.end()) return static_cast<Enum>(found - labels.begin());
  throw InputError(fmt::format("there is no {} {}; choose from {}", what, quote(typed), fmt::join(labels, ", ")));
}

void check_battles(std::uint64_t battles) {
  if (battles > kMostPlannedBattles) throw InputError(fmt::format("the limit is {} battles", kMostPlannedBattles));
}

std::vector<const Cup*> cups_named(const PlanOptions& options) {
  std::vector<const Cup*> named;
  for (const std::string& typed : split_names(options.cups)) {
    const Cup& cup = cup_named(typed);
    if (cup.pool == Pool::None) {
      throw InputError(fmt::format("{} hands out its own teams, so there is none to plan; try advise", cup.id));
    }
    if (std::ranges::count(named, &cup) != 0) throw InputError(fmt::format("{} is named twice", cup.id));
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
  rank_by(recruits, std::greater(), [](const Recruit& own) { return stat_total(own.pokemon.stats); });
  for (const Pokemon& rented : options.no_rentals ? std::span<const Pokemon>() : rentals(cups.front()->pool)) {
    if (!refusal(cups, rented)) recruits.push_back({rented});
  }
  return recruits;
}

Species species_of(const Recruit& recruit) { return recruit.pokemon.species; }

// The first recruit of that name, with the item that follows it if there is one, or else with its own.
Entrant entrant_named(const PlanRequest& request, const PlanOptions& options, std::string_view typed) {
  const std::size_t at = typed.find('@');
  const Species species = species_typed(trim(typed.substr(0, at)));
  const auto found = std::ranges::find(request.recruits, species, species_of);
  if (found == request.recruits.end()) {
    const auto own = std::ranges::find(options.own, species, &Pokemon::species);
    if (const auto fault = own == options.own.end() ? std::nullopt : refusal(request.cups, *own))
      throw InputError(*fault);
    if (options.no_rentals) throw InputError(fmt::format("you have no {} of your own", name(species)));
    throw InputError(refusal(request.cups, rental(*request.cups.front(), species)).value_or("it cannot enter"));
  }
  const Item item = at == std::string_view::npos ? found->pokemon.item : item_named(trim(typed.substr(at + 1)));
  return {static_cast<std::uint16_t>(found - request.recruits.begin()), item};
}

// Among namesakes, "Mewtwo:72" is the user's own of that level and "Mewtwo:rental" the rental. A nickname will do too.
Entrant evaluated_entrant(const PlanRequest& request, const PlanOptions& options, std::string_view typed) {
  const std::string_view who = typed.substr(0, typed.find('@'));
  const std::size_t colon = who.find(':');
  const std::string_view called = trim(who.substr(0, colon));
  const std::string which = colon == std::string_view::npos ? "" : normalise(who.substr(colon + 1));
  const auto has_nickname = [&](const Recruit& recruit) {
    return !recruit.nickname.empty() && normalise(recruit.nickname) == normalise(called);
  };
  const bool by_nickname = !find_species(called) && std::ranges::any_of(request.recruits, has_nickname);
  const Species species = by_nickname ? Species::None : species_typed(called);
  const auto found = std::ranges::find_if(request.recruits, [&](const Recruit& recruit) {
    return (by_nickname ? has_nickname(recruit) : species_of(recruit) == species) &&
           (which.empty() || which == (recruit.is_own ? std::to_string(recruit.pokemon.level) : "rental"));
  });
  if (found == request.recruits.end()) {
    if (which.empty()) return entrant_named(request, options, typed);
    throw InputError(
        fmt::format(R"(no Pokémon that can enter fits {}; after ":" comes a level or "rental")", quote(who)));
  }
  // A rental must not stand in, unasked, for a Pokémon that the cup refuses.
  const auto own = std::ranges::find(options.own, species, &Pokemon::species);
  if (!found->is_own && which.empty() && own != options.own.end()) {
    throw InputError(fmt::format("{}; for the rental, write {}:rental",
                                 refusal(request.cups, *own).value_or("yours cannot enter"), name(species)));
  }
  const Item item = who == typed ? found->pokemon.item : item_named(trim(typed.substr(who.size() + 1)));
  return {static_cast<std::uint16_t>(found - request.recruits.begin()), item};
}

Entry entry_named(const PlanRequest& request, const PlanOptions& options, std::span<const std::string> names,
                  auto find) {
  if (names.size() > kPartySize)
    throw InputError(fmt::format("a team has six Pokémon, and {} are named", names.size()));
  Entry entry;
  for (const std::string& typed : names) entry.push_back(find(request, options, typed));
  return entry;
}

void check_entry(const PlanRequest& request, const Entry& entry) {
  Team team;
  for (const Entrant entrant : entry) {
    team.push_back(request.recruits[entrant.recruit].pokemon);
    team[team.size() - 1].item = entrant.item;
  }
  for (const Cup* cup : request.cups) stadium::check_entry(*cup, team);
}

void constrain(PlanRequest& request, const PlanOptions& options) {
  const std::vector<std::string> names = split_names(options.keep);
  const Entry kept = entry_named(request, options, names, entrant_named);
  for (std::size_t i = 0; i < kept.size(); ++i) {
    const Species species = species_of(request.recruits[kept[i].recruit]);
    if (std::ranges::count(request.keep, species, &Kept::species) != 0) {
      throw InputError(fmt::format("{} is kept twice, and no species may repeat", name(species)));
    }
    request.keep.push_back({species, names[i].find('@') == std::string::npos ? Item::None : kept[i].item});
  }
  for (const std::string& typed : split_names(options.ban)) {
    const Species species = species_typed(typed);
    if (std::ranges::count(request.keep, species, &Kept::species) != 0) {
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

void drive(Job& job, RunOptions options, bool fills_time) {
  constexpr std::size_t kSteps = 1000;
  if (std::isnan(options.seconds) || options.seconds <= 0) throw InputError("the time must be more than 0 seconds");
  if (fills_time && std::isinf(options.seconds)) options.seconds = kDefaultPlanSeconds;
  const auto start = std::chrono::steady_clock::now();
  for (;;) {
    const double time_used =
        std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count() / options.seconds;
    if ((options.cancel != nullptr && *options.cancel) || time_used >= 1) job.wrap_up();
    const std::vector<Message> tasks = job.next_round(time_used);
    if (tasks.empty()) return;
    std::vector<Message> results;
    run_shards(
        tasks.size(), {.threads = options.threads}, [&](std::size_t i) { return job.work(tasks[i]); },
        [&](Message result) { results.push_back(std::move(result)); });
    job.merge(results);
    if (options.progress) options.progress(static_cast<std::size_t>(job.progress() * kSteps), kSteps);
  }
}

}  // namespace

Opponent opponent_named(std::string_view typed) { return one_named<Opponent>(typed, kOpponentLabels, "opponent"); }
Objective objective_named(std::string_view typed) { return one_named<Objective>(typed, kObjectiveLabels, "objective"); }

AdviceJob advice_job(const Trainer& trainer, const KnownTeam& six, const KnownTeam& player, AdviceOptions options) {
  if (player.lineup().empty()) throw InputError("advice needs your team: name your six, or give a team file");
  check_battles(options.battles);
  return {trainer, six, player, options};
}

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
  request.contenders = {entry_named(request, options, split_names(options.evaluate), evaluated_entrant)};
  check_entry(request, request.contenders.front());
  if (request.battles == 0) request.battles = kDefaultEvaluationBattles;
  return request;
}

void run_job(AdviceJob& job, const RunOptions& options) { drive(job, options, false); }
void run_job(PlanJob& job, const RunOptions& options) { drive(job, options, job.request().battles == 0); }

}  // namespace thickclub::stadium
