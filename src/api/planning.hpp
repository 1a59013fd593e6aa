// The checked calls behind advise and plan. Bad input throws InputError.
#pragma once

#include "api/parallel.hpp"
#include "api/stadium.hpp"
#include "stadium/planning/advice.hpp"
#include "stadium/planning/plan_job.hpp"

namespace thickclub::stadium {

inline constexpr std::uint64_t kMostPlannedBattles = 2'000'000'000;
inline constexpr std::uint64_t kDefaultEvaluationBattles = 1'000'000;
inline constexpr double kDefaultPlanSeconds = 30;
inline constexpr std::size_t kMostOwnPokemon = 700;

// Throws if that is over the limit.
void check_battles(std::uint64_t battles);

Opponent opponent_named(std::string_view typed);
Objective objective_named(std::string_view typed);

// The two sides come from player_team(), and from fixed_opponent() or challenge_opponent().
AdviceJob advice_job(const Trainer& trainer, const KnownTeam& six, const KnownTeam& player, AdviceOptions options = {});

// Lists of names are as split_names() reads them, and "Snorlax@mint-berry" fixes an item.
struct PlanOptions {
  std::vector<std::string> cups;  // as split_targets() reads them
  std::vector<std::string> keep, ban;
  std::vector<std::string> evaluate;   // a team to measure as it is, in place of a search
  std::vector<Pokemon> own;            // any number, such as a save's boxes
  std::vector<std::string> nicknames;  // of those, or none
  bool no_rentals = false;
  Objective objective = Objective::Clear;
  Opponent opponent = Opponent::Stadium;
  std::uint64_t battles = 0;  // 0: go by the time, or when evaluating, kDefaultEvaluationBattles
  std::uint64_t seed = 1;
};

// Adds a sentence to `notes`, if given, about own Pokémon that the cups refuse.
PlanRequest plan_request(const PlanOptions& options, std::vector<std::string>* notes = nullptr);
inline PlanJob plan_job(const PlanOptions& options) { return PlanJob(plan_request(options)); }

// Runs a job to its end. `seconds` is the time allowed: a plan with no budget in battles fills it (by default
// kDefaultPlanSeconds), and any other job wraps up when it runs out, as all do on `cancel`. Progress is in thousandths.
void run_job(AdviceJob& job, const RunOptions& options = {});
void run_job(PlanJob& job, const RunOptions& options = {});

}  // namespace thickclub::stadium
