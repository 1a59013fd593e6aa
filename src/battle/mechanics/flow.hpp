// The engine's two calls, and with them all of the mechanics. Include this only to instantiate them.
#pragma once

#include "battle/engine.hpp"
#include "battle/mechanics/cartridge_order.hpp"
#include "battle/showdown/order.hpp"

namespace thickclub {

template <class Rules, class AnyDice, class AnyObserver>
void Engine<Rules, AnyDice, AnyObserver>::begin(const Teams& teams, Battle& battle, AnyDice& dice,
                                                AnyObserver& observer) {
  mechanics::Turn<Rules, AnyDice, AnyObserver> turn{teams, battle, dice, observer};
  for (const Side& side : battle.sides) mechanics::tell<event::SentOut>(turn, side, Entrance::Lead);
  Rules::Order::begin(turn);
}

template <class Rules, class AnyDice, class AnyObserver>
[[gnu::flatten]] void Engine<Rules, AnyDice, AnyObserver>::update(const Teams& teams, Battle& battle, Choice p1,
                                                                  Choice p2, AnyDice& dice, AnyObserver& observer) {
  assert(choices(teams, battle, SideId::P1).contains(p1) && choices(teams, battle, SideId::P2).contains(p2));
  mechanics::Turn<Rules, AnyDice, AnyObserver> turn{teams, battle, dice, observer};
  Rules::Order::play(turn, p1, p2);
}

}  // namespace thickclub
