#include "api/environment.hpp"

#include <fmt/core.h>

#include "api/checked.hpp"
#include "dex/input_error.hpp"
#include "dex/lookup.hpp"
#include "search/sample_teams.hpp"

namespace thickclub::env {
namespace {

constexpr std::size_t kShardsPerThread = 4;

// Calls work(first, end) on runs of battles. A job that can be cancelled is taken to be slow, and goes one at a time.
bool share_out(const Batch& batch, const RunOptions& options, auto work) {
  const std::size_t battles = batch.battle_count();
  const auto threads = static_cast<std::size_t>(thread_count(options));
  const std::size_t wanted = options.cancel != nullptr ? battles : threads == 1 ? 1 : threads * kShardsPerThread;
  const std::size_t count = std::min(battles, wanted);
  const auto run = [&](std::size_t shard) {
    work(shard * std::uint64_t{battles} / count, (shard + 1) * std::uint64_t{battles} / count);
    return true;
  };
  return run_shards(count, options, run, [](bool /*done*/) {}) == count;
}

}  // namespace

TeamSource teams_named(std::string_view name) {
  const std::string key = normalise(name);
  if (key == "competitive") return competitive_team;
  if (key == "random") return random_team;
  throw InputError(fmt::format("{} is not a kind of team: use competitive or random", quote(name)));
}

TeamSource teams_from(std::vector<Team> teams) {
  if (teams.empty()) throw InputError("a list of teams needs at least one");
  std::ranges::for_each(teams, check_team);
  return [teams = std::move(teams)](Random& random) { return teams[random.below(static_cast<int>(teams.size()))]; };
}

PlayerSource player_source(const PlayerSpec& spec) {
  if (spec.kind == PlayerKind::Random) return {};
  check_budget(spec.budget);
  return [spec](const Teams& teams) { return make_player(spec, teams); };
}

bool step(Batch& batch, std::span<const std::int64_t> actions, const RunOptions& options) {
  batch.check(actions);
  return share_out(batch, options,
                   [&](std::size_t first, std::size_t end) { batch.step_battles(actions, first, end); });
}

bool suggest(Batch& batch, std::span<std::int64_t> actions, const RunOptions& options) {
  if (actions.size() != batch.options().rows) throw InputError("there must be room for one action a row");
  return share_out(batch, options, [&](std::size_t first, std::size_t end) { batch.suggest(actions, first, end); });
}

}  // namespace thickclub::env
