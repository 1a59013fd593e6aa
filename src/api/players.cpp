#include "api/players.hpp"

#include <fmt/format.h>

#include <cmath>
#include <cstdlib>

#include "dex/input_error.hpp"
#include "dex/lookup.hpp"
#include "formats/text.hpp"
#include "search/search.hpp"
#include "stadium/play/opponent.hpp"

namespace thickclub {
namespace {

PlayerKind kind_named(std::string_view text) {
  const auto found = std::find(kPlayerLabels.begin(), kPlayerLabels.end(), normalise(text));
  if (found != kPlayerLabels.end()) return static_cast<PlayerKind>(found - kPlayerLabels.begin());
  throw InputError(
      fmt::format("there is no player {}; the players are {}", quote(text), fmt::join(kPlayerLabels, ", ")));
}

Budget budget_named(std::string_view text) {
  const std::string typed(trim(text));
  char* end = nullptr;
  const double number = std::strtod(typed.c_str(), &end);
  const std::string_view rest = trim(end);
  const std::string unit = normalise(rest);
  if (number > 0 && std::isfinite(number) && unit.size() == rest.size()) {
    if (unit == "s" || unit == "ms") return Budget::of_seconds(unit == "s" ? number : number / 1000);
    if (unit.empty() && number == std::floor(number)) {
      return {.iterations = static_cast<std::uint64_t>(std::min<double>(number, kMaxIterations + 1))};
    }
  }
  throw InputError(fmt::format(
      "{} is not a budget; give iterations, as in search:10000, or a time, as in search:0.5s or search:20ms",
      quote(text)));
}

}  // namespace

PlayerSpec player_named(std::string_view text) {
  const std::size_t colon = text.find(':');
  PlayerSpec spec{.kind = kind_named(trim(text.substr(0, colon)))};
  if (colon == std::string_view::npos) return spec;
  if (spec.kind != PlayerKind::Search) throw InputError(fmt::format("the {} player takes no budget", label(spec)));
  spec.budget = budget_named(text.substr(colon + 1));
  check_budget(spec.budget);
  return spec;
}

std::array<PlayerSpec, 2> players_named(std::string_view text) {
  const auto names = split(text, ',');
  if (text.contains(",000")) {
    throw InputError(fmt::format("a comma parts the players in {}; write iterations as 10000 or 1e4", quote(text)));
  }
  if (names.empty() || names.size() > 2) {
    throw InputError(fmt::format("{} is not two players, as in search:10000,greedy", quote(text)));
  }
  return {player_named(names.front()), player_named(names.back())};
}

std::string label(const PlayerSpec& spec) {
  const std::string_view kind = kPlayerLabels[index(spec.kind)];
  if (spec.kind != PlayerKind::Search) return std::string(kind);
  if (spec.budget.seconds != kNoTimeLimit) return fmt::format("{}:{}s", kind, spec.budget.seconds);
  return fmt::format("{}:{}", kind, spec.budget.iterations);
}

void check_budget(const Budget& budget) {
  if (budget.iterations < 1 || budget.iterations > kMaxIterations) {
    throw InputError(fmt::format("a search needs from 1 to {} iterations", kMaxIterations));
  }
  if (std::isnan(budget.seconds) || budget.seconds <= 0) throw InputError("a search needs more than 0 seconds");
  if (budget.seconds > kMaxSeconds && budget.seconds != kNoTimeLimit)
    throw InputError("a search may take at most a year");
}

void run_search(Search& search, const RunOptions& options) {
  constexpr std::size_t kProgressSteps = 1000;
  constexpr std::uint64_t kIterationsWorthThreads = 4096;  // before that, a round is over before a thread can wake
  const int threads = thread_count(options);
  const auto work = [&](std::size_t task) {
    search.work(task);
    return task;
  };
  while (const std::size_t tasks = search.plan_round()) {
    run_shards(tasks, {.threads = search.iterations() < kIterationsWorthThreads ? 1 : threads}, work,
               [](std::size_t) {});
    if (options.progress) {
      options.progress(static_cast<std::size_t>(search.progress() * kProgressSteps), kProgressSteps);
    }
    if (options.cancel != nullptr && *options.cancel) break;
  }
}

std::unique_ptr<Player> make_player(const PlayerSpec& spec, const Teams& teams,
                                    const std::optional<RunOptions>& options) {
  check_budget(spec.budget);
  switch (spec.kind) {
    case PlayerKind::Random: return std::make_unique<RandomPlayer>();
    case PlayerKind::Stadium: return stadium::make_trainer_player(teams);
    case PlayerKind::Greedy: return std::make_unique<Greedy>(teams);
    case PlayerKind::Search:
      if (!options) return std::make_unique<SearchPlayer>(teams, spec.budget);
      return std::make_unique<SearchPlayer>(teams, spec.budget,
                                            [options](Search& search) { run_search(search, *options); });
  }
  throw InputError("there is no such player");
}

}  // namespace thickclub
