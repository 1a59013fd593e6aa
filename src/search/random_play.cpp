#include "search/random_play.hpp"

#include "battle/mechanics/flow.hpp"

namespace thickclub {
namespace {

// The turn is compiled into this loop, which saves a call and its setting up each time round.
template <class Rules>
[[gnu::flatten, gnu::noinline]] void play_under(const Teams& teams, Battle& battle, FastDice& dice) {
  Silence silence;
  while (!battle.is_over()) {
    const auto legal = both_choices(teams, battle);
    const Choice p1 = random_choice(legal[0], dice.random());
    const Choice p2 = random_choice(legal[1], dice.random());
    Engine<Rules, FastDice, Silence>::update(teams, battle, p1, p2, dice, silence);
  }
}

}  // namespace

void play_at_random(const Teams& teams, Battle& battle, FastDice& dice) {
  with_rules(teams.format().rules, [&]<class Rules>(Rules /*rules*/) { play_under<Rules>(teams, battle, dice); });
}

}  // namespace thickclub
