#include "search/random_play.hpp"

namespace thickclub {

void play_at_random(const Teams& teams, Battle& battle, FastDice& dice) {
  while (!battle.is_over()) {
    const Choice p1 = random_choice(choices(teams, battle, SideId::P1), dice.random());
    const Choice p2 = random_choice(choices(teams, battle, SideId::P2), dice.random());
    update(teams, battle, p1, p2, dice);
  }
}

}  // namespace thickclub
