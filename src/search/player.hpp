// Whatever makes a side's choices.
#pragma once

#include "search/random_play.hpp"

namespace thickclub {

// A player is made for one Teams, which must outlive it, and serves one thread.
class Player {
 public:
  virtual ~Player() = default;

  // For players that remember what they have seen.
  virtual void new_battle() {}

  // One of `legal`, which holds at least two choices.
  virtual Choice choose(const Battle& battle, SideId side, Choices legal, Random& random) = 0;
};

class RandomPlayer final : public Player {
 public:
  Choice choose(const Battle& /*battle*/, SideId /*side*/, Choices legal, Random& random) override {
    return random_choice(legal, random);
  }
};

// The side's next choice, in a battle that is not over.
Choice decide(auto& player, const Teams& teams, const Battle& battle, SideId side, Random& random) {
  const Choices legal = choices(teams, battle, side);
  return (legal.bits() & (legal.bits() - 1)) == 0 ? *legal.begin() : player.choose(battle, side, legal, random);
}

// Plays on to the end, unless told to stop. Players whose class is known and final cost no virtual call.
void play_while(auto goes_on, const Teams& teams, Battle& battle, auto& p1, auto& p2, FastDice& dice) {
  while (!battle.is_over() && goes_on()) {
    const Choice first = decide(p1, teams, battle, SideId::P1, dice.random());
    const Choice second = decide(p2, teams, battle, SideId::P2, dice.random());
    update(teams, battle, first, second, dice);
  }
}

// The same for a new battle, and without stopping.
void play_out(const Teams& teams, Battle& battle, auto& p1, auto& p2, FastDice& dice) {
  p1.new_battle();
  p2.new_battle();
  play_while([] { return true; }, teams, battle, p1, p2, dice);
}

}  // namespace thickclub
