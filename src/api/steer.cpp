#include "api/steer.hpp"

#include <fmt/format.h>

#include "api/stadium.hpp"
#include "dex/typed_names.hpp"
#include "formats/stadium_text.hpp"
#include "formats/steer_json.hpp"
#include "stadium/entry.hpp"

namespace thickclub::stadium {
namespace {

constexpr double kDefaultSeconds = 10;

// One empty goal for each trainer.
std::vector<Goal> blank_goals(std::span<const std::string> typed_trainers) {
  std::vector<Goal> goals;
  for (const std::string& typed : split_targets(typed_trainers)) {
    for (const Trainer* trainer : target_named(typed).trainers) {
      const Cup& cup = *trainer->cup;
      if (cup.pool == Pool::None) {
        throw InputError(fmt::format("in {} the game hands out your team, so there are no rentals to choose", cup.id));
      }
      if (!goals.empty() && cup.pool != goals.front().trainer->cup->pool) {
        const Trainer& first = *goals.front().trainer;
        throw InputError(fmt::format("one team cannot meet both {} and {}: their rentals differ ({} and {})", first.id,
                                     trainer->id, id(first.cup->pool), id(cup.pool)));
      }
      if (!std::ranges::contains(goals, trainer, &Goal::trainer)) goals.push_back({trainer});
    }
  }
  if (goals.empty()) throw InputError("name at least one trainer");
  return goals;
}

std::span<Goal> goals_addressed(std::span<Goal> goals, std::string_view typed_trainer) {
  std::vector<Candidate> names;
  for (const Goal& goal : goals) names.push_back({goal.trainer->id, goal.trainer->name});
  return goals.subspan(pick(typed_trainer, names, "steered trainer"), 1);
}

// Calls apply(goal, slot) wherever a trainer has one of the named species.
template <class Apply>
void for_each_slot(std::span<Goal> all_goals, std::span<const std::string> words, Apply apply) {
  for (const std::string_view typed : split_names(words)) {
    const std::size_t colon = typed.find(':');
    const auto goals = colon == std::string_view::npos ? all_goals : goals_addressed(all_goals, typed.substr(0, colon));
    const Species species = species_typed(typed.substr(colon + 1));
    bool is_found = false;
    for (Goal& goal : goals) {
      const Team& team = goal.trainer->team;
      const auto* member = std::ranges::find(team, species, &Pokemon::species);
      if (member == team.end()) continue;
      apply(goal, static_cast<std::size_t>(member - team.begin()));
      is_found = true;
    }
    if (is_found) continue;
    if (goals.size() > 1) throw InputError(fmt::format("none of these trainers has {}", name(species)));
    const Trainer& trainer = *goals.front().trainer;
    throw InputError(
        fmt::format("{} has no {}, but {}", trainer.id, name(species), list_names(lineup_of(trainer.team))));
  }
}

void set_lead(Goal& goal, std::size_t slot) {
  if (goal.lead.value_or(slot) != slot) {
    const Team& team = goal.trainer->team;
    throw InputError(fmt::format("{} cannot lead with both {} and {}", goal.trainer->id, name(team[*goal.lead].species),
                                 name(team[slot].species)));
  }
  goal.lead = slot;
}

std::vector<Goal> read_goals(const SteerRequest& request) {
  std::vector<Goal> goals = blank_goals(request.trainers);
  for_each_slot(goals, request.want, [](Goal& goal, std::size_t slot) { goal.want |= 1U << slot; });
  for_each_slot(goals, request.avoid, [](Goal& goal, std::size_t slot) { goal.avoid |= 1U << slot; });
  for_each_slot(goals, request.lead, set_lead);
  std::erase_if(goals, [](const Goal& goal) { return (goal.needed() | goal.avoid) == 0; });
  if (goals.empty()) throw InputError("name a Pokémon of the trainer's to want, to avoid or to have as the lead");
  for (const Goal& goal : goals) {
    if (ceiling(goal) > 0) continue;
    throw InputError(
        fmt::format("it is impossible that {} {}: {}", goal.trainer->id, describe(goal), why_impossible(goal)));
  }
  return goals;
}

// Fills the team with any rentals that are allowed, to see that there are enough and that the cup takes the kept ones.
void check_choices(const Cup& cup, const SteerQuery& query) {
  Team team = query.kept;
  for (const Pokemon& pokemon : rentals(cup.pool)) {
    const bool is_kept = std::ranges::contains(query.kept, pokemon.species, &Pokemon::species);
    const bool is_banned = std::ranges::contains(query.banned, pokemon.species);
    if (is_kept && is_banned) throw InputError(fmt::format("{} is both kept and banned", name(pokemon.species)));
    if (!is_kept && !is_banned && !team.full()) team.push_back(pokemon);
  }
  if (!team.full()) throw InputError(fmt::format("the bans leave only {} rentals, and a team needs six", team.size()));
  check_entry(cup, team);
}

Kernel kernel_named(std::string_view typed) {
  const std::vector<Kernel> usable = kernels();
  if (typed.empty()) return usable.front();
  const auto found = std::ranges::find(usable, normalise(typed), &Kernel::name);
  if (found == usable.end()) throw InputError(fmt::format("this processor has no kernel {}", quote(typed)));
  return *found;
}

void check_shard(const SteerSearch& search, std::size_t shard) {
  if (shard >= search.shard_count()) {
    throw InputError(fmt::format("there is no shard {}: this search has {}", shard, search.shard_count()));
  }
}

}  // namespace

SteerQuery steer_query(const SteerRequest& request) {
  if (request.top < 1 || request.top > kMaxSteeringTeams) {
    throw InputError(fmt::format("the number of teams to list must be from 1 to {}", kMaxSteeringTeams));
  }
  SteerQuery query{.goals = read_goals(request), .top = request.top, .kernel = kernel_named(request.kernel)};
  const Cup& cup = *query.goals.front().trainer->cup;
  query.kept = rentals_named(cup, request.keep);
  for (const std::string& typed : split_names(request.ban)) query.banned.push_back(species_typed(typed));
  check_choices(cup, query);
  return query;
}

std::string run_steer_shard(const SteerSearch& search, std::size_t shard) {
  check_shard(search, shard);
  return JsonWriter().value(search.run_shard(shard)).text();
}

bool add_steer_shard(const SteerSearch& search, SteerTally& tally, std::string_view json) {
  const SteerShard shard = read_steer_shard(json);
  check_shard(search, shard.shard);
  return tally.add(shard);
}

double default_steer_seconds(const SteerQuery& query) {
  return query.kept.size() >= 2 ? RunOptions().seconds : kDefaultSeconds;
}

SteerResult steer(const SteerQuery& query, const RunOptions& options) {
  const SteerSearch search(query);
  SteerTally tally(search);
  run_shards(
      search.shard_count(), options, [&](std::size_t shard) { return search.run_shard(shard); },
      [&](const SteerShard& shard) { return tally.add(shard); });
  return tally.result();
}

}  // namespace thickclub::stadium
