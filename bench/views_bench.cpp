// What it costs to track what is revealed, to make views, to draw positions and to write the protocol.
#include <benchmark/benchmark.h>

#include "api/session.hpp"
#include "matches.hpp"
#include "search/random_play.hpp"

namespace thickclub {
namespace {

std::vector<Teams> matches() { return competitive_matches(500, {RuleSet::Showdown}); }

// Plays random battles, and calls `step` for each update. An item is an update.
void for_each_update(benchmark::State& state, auto step) {
  const std::vector<Teams> all = matches();
  FastDice dice(1);
  std::int64_t updates = 0;
  for (std::size_t next = 0; state.KeepRunning(); ++next) {
    const Teams& teams = all[next % all.size()];
    Revealed revealed;
    for (Battle battle = start(teams, dice, revealed); !battle.is_over(); ++updates) {
      const Choice p1 = random_choice(choices(teams, battle, SideId::P1), dice.random());
      step(teams, battle, p1, random_choice(choices(teams, battle, SideId::P2), dice.random()), dice, revealed);
    }
  }
  state.SetItemsProcessed(updates);
}

void silent_update(benchmark::State& state) {
  for_each_update(state, [](const Teams& teams, Battle& battle, Choice p1, Choice p2, FastDice& dice, Revealed&) {
    update(teams, battle, p1, p2, dice);
  });
}
BENCHMARK(silent_update);

void revealing_update(benchmark::State& state) {
  for_each_update(state, [](auto&&... arguments) { update(arguments...); });
}
BENCHMARK(revealing_update);

void update_and_view(benchmark::State& state) {
  for_each_update(state,
                  [](const Teams& teams, Battle& battle, Choice p1, Choice p2, FastDice& dice, Revealed& revealed) {
                    update(teams, battle, p1, p2, dice, revealed);
                    View view = view_of(teams, battle, revealed, SideId::P1);
                    benchmark::DoNotOptimize(view);
                  });
}
BENCHMARK(update_and_view);

void play(Session& session, Random& random) {
  const Choice p1 = random_choice(session.choices(SideId::P1), random);
  session.update(p1, random_choice(session.choices(SideId::P2), random));
}

void draw(benchmark::State& state) {
  const Teams teams = matches()[0];
  Session session(teams.team(SideId::P1), teams.team(SideId::P2), teams.format());
  Random random(1);
  while (session.battle().turn < 6) play(session, random);
  const View view = session.view(SideId::P1);
  const TeamSampler sampler(view, competitive_sets());
  while (state.KeepRunning()) {
    DrawnPosition drawn = draw_position(view, sampler.draw(random), random);
    benchmark::DoNotOptimize(drawn);
  }
}
BENCHMARK(draw);

// With 1 it writes the protocol, and with 2 both requests too.
void session_update(benchmark::State& state) {
  const std::vector<Teams> all = matches();
  Random random(1);
  std::int64_t updates = 0;
  for (std::size_t next = 0; state.KeepRunning(); ++next) {
    const Teams& teams = all[next % all.size()];
    Session session(teams.team(SideId::P1), teams.team(SideId::P2), teams.format(),
                    {.seed = next, .protocol = state.range() > 0});
    for (; !session.battle().is_over(); ++updates) {
      play(session, random);
      if (state.range() == 2)
        benchmark::DoNotOptimize(session.request(SideId::P1).size() + session.request(SideId::P2).size());
    }
  }
  state.SetItemsProcessed(updates);
}
BENCHMARK(session_update)->DenseRange(0, 2);

}  // namespace
}  // namespace thickclub
