#include "search/search.hpp"

#include <cmath>
#include <numeric>
#include <utility>

namespace thickclub {
namespace {

constexpr std::uint64_t kFirstIterationsPerTree = 4;
constexpr std::uint64_t kLargestRound = 1 << 16;  // some hundredths of a second, so that a search stops when told

// Vectors double, and a round adds to them before the next look.
constexpr std::size_t kGrowthLimit = kMaxSearchBytes / 4;

// A choice gets less attention as it falls behind the best, on a scale that narrows as the evidence grows.
constexpr double kLeastDoubt = 0.02;
constexpr double kDoubtOfOneIteration = 2;

// The endgame may list one outcome for every few iterations. Each stint starts again from the root, so they double.
constexpr std::uint64_t kIterationsPerOutcome = 3;
constexpr std::uint64_t kLeastStint = 256;
constexpr std::uint64_t kLongestStint = 1 << 17;

constexpr double kTieBreak = 1e-8;
constexpr double kExpectedGreed = 0.25;

PerChoice only(int rank) {
  PerChoice mix{};
  mix[rank] = 1;
  return mix;
}

PerChoice evenly(Choices legal) {
  PerChoice mix{};
  std::fill_n(mix.begin(), legal.size(), 1.0 / legal.size());
  return mix;
}

// How much each of a side's choices deserves a closer look: the nearer to the best, the more. Sums to 1.
PerChoice attention(const MatrixGame& game, const Equilibrium& solution, SideId id, double doubt) {
  const PerChoice chances = game.against(id, solution.mixes[index(other(id))]);
  const double best = *std::ranges::max_element(chances);
  PerChoice shares{};
  for (int i = 0; i < game.sizes[index(id)]; ++i) {
    const double gap = best - chances[i] + doubt;
    shares[i] = 1 / (gap * gap);
  }
  const double total = std::ranges::fold_left(shares, 0.0, std::plus{});
  for (double& share : shares) share /= total;
  return shares;
}

}  // namespace

Search::Search(const Evaluator& evaluator, const Battle& battle, Budget budget, std::uint64_t seed)
    : battle_(battle), budget_(budget), legal_(both_choices(evaluator.teams(), battle)) {
  assert(!battle.is_over());
  trees_.reserve(static_cast<std::size_t>(legal_[0].size()) * legal_[1].size());
  for (const Choice p1 : legal_[0]) {
    for (const Choice p2 : legal_[1]) trees_.emplace_back(evaluator, battle_, std::array{p1, p2}, scramble(seed));
  }
  // Every pair is tried once, even if that overdraws the budget.
  budget_.iterations = std::max<std::uint64_t>(budget.iterations, trees_.size());
  if (Endgame::is_worth_trying(evaluator.teams(), battle))
    endgame_.emplace(evaluator.teams(), evaluator.greedy(), battle_);
}

double Search::seconds() const {
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
}

double Search::progress() const {
  const double spent = static_cast<double>(iterations_) / static_cast<double>(budget_.iterations);
  return std::min(1.0, std::max(spent, seconds() / budget_.seconds));
}

MatrixGame Search::estimates() const {
  MatrixGame game{.sizes = {legal_[0].size(), legal_[1].size()}};
  for (int row = 0; row < game.sizes[0]; ++row) {
    for (int column = 0; column < game.sizes[1]; ++column) {
      const auto [low, high] = bounds(row, column);
      game.payoffs[row][column] = std::clamp(tree(row, column).win_chance(), low, high);
    }
  }
  return game;
}

std::uint64_t Search::round_size() const {
  const std::uint64_t left = budget_.iterations - iterations_;
  if (iterations_ == 0)
    return trees_.size() * std::clamp<std::uint64_t>(left / trees_.size() / 4, 1, kFirstIterationsPerTree);
  const std::uint64_t size = std::min({left, std::max<std::uint64_t>(iterations_ / 3, trees_.size()), kLargestRound});
  if (budget_.seconds == kNoTimeLimit) return size;
  const double affordable = static_cast<double>(iterations_) * (budget_.seconds / seconds() - 1);
  return static_cast<std::uint64_t>(std::clamp(affordable, 0.0, static_cast<double>(size)));
}

// To test a choice, it must be played against the other side's mix, and against the replies that might join that mix.
std::vector<double> Search::priorities() const {
  std::vector<double> weights(trees_.size(), 1);
  if (iterations_ == 0) return weights;
  const MatrixGame game = estimates();
  const Equilibrium solution = game.solve();
  const double doubt = kLeastDoubt + kDoubtOfOneIteration / std::sqrt(static_cast<double>(iterations_));
  const PerChoice rows = attention(game, solution, SideId::P1, doubt);
  const PerChoice columns = attention(game, solution, SideId::P2, doubt);
  const auto& [p1, p2] = solution.mixes;
  auto weight = weights.begin();
  for (int row = 0; row < game.sizes[0]; ++row) {
    for (int column = 0; column < game.sizes[1]; ++column) {
      *weight++ = rows[row] * (p2[column] + columns[column]) + (p1[row] + rows[row]) * columns[column];
    }
  }
  return weights;
}

// Trees that are behind their share of all iterations catch up first.
void Search::plan_trees(std::uint64_t size) {
  std::vector<double> owed = priorities();
  const double scale = static_cast<double>(iterations_ + size) / std::ranges::fold_left(owed, 0.0, std::plus{});
  for (std::size_t i = 0; i < owed.size(); ++i) {
    owed[i] = std::max(0.0, owed[i] * scale - static_cast<double>(trees_[i].iterations()));
  }
  std::partial_sum(owed.begin(), owed.end(), owed.begin());
  std::uint64_t given = 0;
  for (std::size_t i = 0; i < owed.size(); ++i) {
    const auto so_far = static_cast<std::uint64_t>(std::llround(owed[i] / owed.back() * static_cast<double>(size)));
    if (so_far > given) tasks_.push_back({&trees_[i], so_far - given});
    given = so_far;
  }
  std::size_t bytes = 0;
  for (const Tree& tree : trees_) bytes += tree.bytes();
  may_grow_ = bytes < kGrowthLimit;
}

void Search::plan_endgame(std::uint64_t size) {
  endgame_savings_ += size / kIterationsPerOutcome;
  if (endgame_savings_ < std::clamp(2 * endgame_stint_, kLeastStint, kLongestStint)) return;
  endgame_stint_ = std::exchange(endgame_savings_, 0);
  tasks_.push_back({nullptr, endgame_stint_});
}

std::size_t Search::plan_round() {
  tasks_.clear();
  if (iterations_ > 0 && budget_.cancel != nullptr && *budget_.cancel) return 0;
  const std::uint64_t size = round_size();
  if (size == 0 || (endgame_ && endgame_->is_all_solved())) return 0;
  plan_trees(size);
  if (endgame_ && !endgame_->has_given_up()) plan_endgame(size);
  std::ranges::sort(tasks_, std::greater{}, &Task::size);  // so that threads finish together
  iterations_ += size;
  return tasks_.size();
}

void Search::work(std::size_t task) {
  const auto [tree, size] = tasks_[task];
  if (tree != nullptr) {
    tree->iterate(size, may_grow_);
  } else if (endgame_) {
    endgame_->work(size);
  }
}

void Search::finish() {
  while (const std::size_t tasks = plan_round()) {
    for (std::size_t task = 0; task < tasks; ++task) work(task);
  }
}

PerChoice Search::mix(SideId id, const PerChoice& expected, double share) const {
  MatrixGame game = estimates();
  const PerChoice chances = game.against(id, expected);
  if (endgame_ && endgame_->is_solved()) {
    game = id == SideId::P1 ? endgame_->game().low : endgame_->game().high;
    share = kTieBreak;
  }
  return game.blended(id, chances, share).solve().mixes[index(id)];
}

PerChoice Search::mix_against(SideId side, Choice expected, double share) const {
  return mix(side, only(rank_of(expected, legal_[index(other(side))])), share);
}

// The interval is that of the trees' samples, cut to what is proven.
Estimate Search::p1_chance(const MatrixGame& game, const std::array<PerChoice, 2>& mixes) const {
  Estimate sum{0, 0, 0};
  double variance = 0;
  for (int row = 0; row < game.sizes[0]; ++row) {
    for (int column = 0; column < game.sizes[1]; ++column) {
      const double weight = mixes[0][row] * mixes[1][column];
      const Bounds proven = bounds(row, column);
      sum.value += weight * game.payoffs[row][column];
      sum.low += weight * proven.low;
      sum.high += weight * proven.high;
      if (!proven.is_exact()) variance += weight * weight * tree(row, column).variance_of_mean();
    }
  }
  const double reach = kZ95 * std::sqrt(variance);
  return {std::min(1.0, sum.value), std::min(std::max(sum.value - reach, sum.low), 1.0),
          std::min({sum.high, sum.value + reach, 1.0})};
}

SideAnalysis Search::describe(SideId id, const MatrixGame& game, const std::array<PerChoice, 2>& mixes) const {
  const auto own_chance = [&](const PerChoice& own_mix) {
    return id == SideId::P1 ? p1_chance(game, {own_mix, mixes[1]}) : p1_chance(game, {mixes[0], own_mix}).complement();
  };
  SideAnalysis side{.win_chance = own_chance(mixes[index(id)])};
  for (int own = 0; own < game.sizes[index(id)]; ++own) {
    ChoiceAnalysis option{
        .choice = legal_[index(id)][own], .share = mixes[index(id)][own], .win_chance = own_chance(only(own))};
    option.is_exact = is_exact() && Bounds{option.win_chance.low, option.win_chance.high}.is_exact();
    for (int foe = 0; foe < game.sizes[index(other(id))]; ++foe) {
      option.iterations += (id == SideId::P1 ? tree(own, foe) : tree(foe, own)).iterations();
    }
    side.choices.push_back(option);
  }
  return side;
}

Analysis Search::result() const {
  const MatrixGame game = estimates();
  // Among equal mixes, each side takes the one that leaves the other the most room to go wrong.
  const std::array mixes{mix(SideId::P1, evenly(legal_[1]), kTieBreak), mix(SideId::P2, evenly(legal_[0]), kTieBreak)};
  return {.sides = {describe(SideId::P1, game, mixes), describe(SideId::P2, game, mixes)},
          .is_exact = is_exact(),
          .iterations = iterations_};
}

Choice SearchPlayer::choose(const Battle& battle, SideId side, Choices legal, Random& random) {
  Search search(evaluator_, battle, budget_, random.next32());
  run_(search);
  const Choice expected = decide(evaluator_.greedy(), evaluator_.teams(), battle, other(side), random);
  return legal[draw_from(search.mix_against(side, expected, kExpectedGreed), random)];
}

}  // namespace thickclub
