#include "api/planning.hpp"

#include <fmt/format.h>

#include <chrono>
#include <cmath>
#include <utility>

#include "dex/lookup.hpp"

namespace thickclub::stadium {
namespace {

template <class Enum>
Enum one_named(std::string_view typed, std::span<const std::string_view> labels, std::string_view what) {
  const auto found = std::ranges::find(labels, normalise(typed), normalise);
  if (found != labels.end()) return static_cast<Enum>(found - labels.begin());
  throw InputError(fmt::format("there is no {} {}; choose from {}", what, quote(typed), fmt::join(labels, ", ")));
}

void drive(Job& job, RunOptions options, bool fills_time) {
  constexpr std::size_t kSteps = 1000;
  if (std::isnan(options.seconds) || options.seconds <= 0) throw InputError("the time must be more than 0 seconds");
  if (fills_time && std::isinf(options.seconds)) options.seconds = kDefaultPlanSeconds;
  const auto start = std::chrono::steady_clock::now();
  const auto time_used = [&] {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count() / options.seconds;
  };
  bool is_due = false;
  // True once, when the job is first found to be late or cancelled.
  const auto falls_due = [&] {
    const bool is_cancelled = options.cancel != nullptr && *options.cancel;
    return (is_cancelled || time_used() >= 1) && !std::exchange(is_due, true);
  };
  for (;;) {
    if (falls_due()) job.wrap_up();
    const std::vector<Message> tasks = job.next_round(time_used());
    if (tasks.empty()) return;
    std::vector<Message> results;
    run_shards(
        tasks.size(), {.threads = options.threads}, [&](std::size_t i) { return job.work(tasks[i]); },
        [&](Message result) {
          results.push_back(std::move(result));
          return !falls_due();
        });
    if (is_due) job.wrap_up();
    job.merge(results);
    if (options.progress) options.progress(static_cast<std::size_t>(job.progress() * kSteps), kSteps);
  }
}

}  // namespace

void check_battles(std::uint64_t battles) {
  if (battles > kMostPlannedBattles) throw InputError(fmt::format("the limit is {} battles", kMostPlannedBattles));
}

Opponent opponent_named(std::string_view typed) { return one_named<Opponent>(typed, kOpponentLabels, "opponent"); }
Objective objective_named(std::string_view typed) { return one_named<Objective>(typed, kObjectiveLabels, "objective"); }

AdviceJob advice_job(const Trainer& trainer, const KnownTeam& six, const KnownTeam& player, AdviceOptions options) {
  if (player.lineup().empty()) throw InputError("advice needs your team: name your six, or give a team file");
  check_battles(options.battles);
  return {trainer, six, player, options};
}

void run_job(AdviceJob& job, const RunOptions& options) { drive(job, options, false); }
void run_job(PlanJob& job, const RunOptions& options) { drive(job, options, job.request().battles == 0); }

}  // namespace thickclub::stadium
