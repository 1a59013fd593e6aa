// A bot that plays fair. It draws positions that fit what it has seen, and in each looks at every outcome of one turn.
#include <iostream>
#include <thickclub/search/evaluation.hpp>
#include <thickclub/search/outcomes.hpp>
#include <thickclub/search/sample_teams.hpp>
#include <thickclub/view/draw.hpp>

using namespace thickclub;

namespace {

constexpr int kGuesses = 8;
constexpr int kBattles = 100;

OutcomeLister lister;  // kept, since it allocates nothing once its buffers have grown

double worth_of(const Evaluator& evaluator, const Battle& battle, Choice p1, Choice p2) {
  const Listing& listing = lister.list(evaluator.teams(), battle, p1, p2, Grain::Coarse);
  double worth = 0;
  for (const auto& [next, probability] : listing.outcomes) worth += probability * evaluator.win_chance(next);
  return worth;
}

Choice choose(const View& view, Random& random) {
  std::array<double, kChoiceCount> worth{};
  const TeamSampler sampler(view, competitive_sets());
  for (int i = 0; i < kGuesses; ++i) {
    const DrawnPosition guess = draw_position(view, sampler.draw(random), random);
    const Evaluator evaluator(guess.teams);
    const Choice reply = decide(evaluator.greedy(), guess.teams, guess.battle, SideId::P2, random);
    for (const Choice own : view.choices) worth[index(own)] += worth_of(evaluator, guess.battle, own, reply);
  }
  Choice best = view.choices[0];
  for (const Choice own : view.choices) best = worth[index(own)] > worth[index(best)] ? own : best;
  return best;
}

bool beats_random(const Teams& teams, Random& random) {
  FastDice dice(random.next32());
  Revealed revealed;
  Battle battle = start(teams, dice, revealed);
  while (!battle.is_over()) {
    const Choice p1 = choose(view_of(teams, battle, revealed, SideId::P1), random);
    const Choice p2 = random_choice(choices(teams, battle, SideId::P2), random);
    update(teams, battle, p1, p2, dice, revealed);
  }
  return battle.won_by(SideId::P1);
}

}  // namespace

int main() {
  Random random(1);
  int wins = 0;
  for (int i = 0; i < kBattles; ++i) {
    const Team own = competitive_team(random);
    wins += beats_random({own, competitive_team(random)}, random) ? 1 : 0;
  }
  std::cout << "Won " << wins << " of " << kBattles << " against random choices\n";
}
