// Fits search/weights.hpp to games that the search plays against itself, and prints the new weights in order.
// Usage: fit_weights [GAMES [SEED]]. Teams come from competitive_team() and random_team(), cut to various sizes.
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <ranges>

#include "search/sample_teams.hpp"
#include "search/search.hpp"

namespace thickclub {
namespace {

constexpr Budget kBudget{.iterations = 600};
constexpr int kLongestGame = 150;   // a longer one stops, with the search's opinion as its result
constexpr double kForesight = 0.8;  // TD(λ): how much of a position's target comes from the next position's
constexpr double kDamping = 5;      // holds back weights that few positions speak about
constexpr int kSteps = 5;

constexpr std::size_t kCount = sizeof(EvaluationWeights) / sizeof(float);
using Vector = std::array<float, kCount>;
using Equations = std::array<std::array<double, kCount + 1>, kCount>;

struct Sample {
  Battle battle;
  double target;
};

struct Record {
  Teams teams;
  std::vector<Sample> samples;
};

Teams draw_teams(Random& random) {
  const int size = random.below(3) == 0 ? 3 : kPartySize;
  const auto make = random.below(5) == 0 ? random_team : competitive_team;
  std::array<Team, 2> teams;
  for (Team& team : teams) std::ranges::copy_n(make(random).begin(), size, std::back_inserter(team));
  return {teams[0], teams[1]};
}

Choice draw(const SideAnalysis& side, Random& random) {
  PerChoice mix{};
  std::ranges::transform(side.choices, mix.begin(), &ChoiceAnalysis::share);
  return side.choices[draw_from(mix, random)].choice;
}

Record play(std::uint64_t seed) {
  FastDice dice(seed);
  Record record{draw_teams(dice.random())};
  const Evaluator evaluator(record.teams);
  Battle battle = start(record.teams, dice);
  while (!battle.is_over() && battle.turn < kLongestGame) {
    Search search(evaluator, battle, kBudget, dice.random().next32());
    search.finish();
    const auto [p1, p2] = search.result().sides;
    if (battle.phase == Phase::Choosing) record.samples.push_back({battle, p1.win_chance.value});
    const Choice first = draw(p1, dice.random());
    update(record.teams, battle, first, draw(p2, dice.random()), dice);
  }
  double later = evaluator.win_chance(battle);
  for (Sample& sample : std::views::reverse(record.samples)) {
    later = sample.target = std::lerp(sample.target, later, kForesight);
  }
  return record;
}

// Adds the game's part of the Gauss-Newton equations, and returns its squared error.
double accumulate(const Record& record, const Vector& weights, Equations& equations) {
  constexpr float kNudge = 0.01F;
  std::vector<Evaluator> evaluators;  // one with each weight nudged, and one with none
  for (std::size_t i = 0; i <= kCount; ++i) {
    Vector nudged = weights;
    if (i < kCount) nudged[i] += kNudge;
    evaluators.emplace_back(record.teams, std::bit_cast<EvaluationWeights>(nudged));
  }
  double error = 0;
  for (const auto& [battle, target] : record.samples) {
    const double guess = evaluators.back().win_chance(battle);
    std::array<double, kCount + 1> slopes{};
    for (std::size_t i = 0; i < kCount; ++i) slopes[i] = (evaluators[i].win_chance(battle) - guess) / kNudge;
    slopes.back() = target - guess;
    for (std::size_t i = 0; i < kCount; ++i) {
      for (std::size_t j = 0; j <= kCount; ++j) equations[i][j] += slopes[i] * slopes[j];
    }
    error += slopes.back() * slopes.back();
  }
  return error;
}

void improve(const std::vector<Record>& records, Vector& weights) {
  Equations equations{};
  double error = 0;
  for (const Record& record : records) error += accumulate(record, weights, equations);
  std::fprintf(stderr, "squared error %.1f\n", error);
  for (std::size_t i = 0; i < kCount; ++i) equations[i][i] += kDamping;
  for (std::size_t i = 0; i < kCount; ++i) {
    for (std::size_t row = 0; row < kCount; ++row) {
      const double factor = row == i ? 0 : equations[row][i] / equations[i][i];
      for (std::size_t j = 0; j <= kCount; ++j) equations[row][j] -= factor * equations[i][j];
    }
  }
  for (std::size_t i = 0; i < kCount; ++i) weights[i] += static_cast<float>(equations[i].back() / equations[i][i]);
}

}  // namespace
}  // namespace thickclub

int main(int argc, char** argv) {
  using namespace thickclub;
  const std::uint64_t games = argc > 1 ? std::strtoull(argv[1], nullptr, 10) : 3000;
  const std::uint64_t seed = argc > 2 ? std::strtoull(argv[2], nullptr, 10) : 0;
  std::vector<Record> records;
  for (std::uint64_t game = 0; game < games; ++game) records.push_back(play(derive_seed(seed, game)));
  auto weights = std::bit_cast<Vector>(EvaluationWeights{});
  for (int step = 0; step < kSteps; ++step) improve(records, weights);
  for (const float weight : weights) std::printf("%.3f\n", weight);
}
