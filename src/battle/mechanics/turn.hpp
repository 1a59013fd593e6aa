// The context that every mechanic works in: one call of update().
#pragma once

#include <optional>

#include "battle/dice/dice.hpp"
#include "battle/events.hpp"
#include "battle/teams.hpp"

namespace thickclub::mechanics {

template <class AnyRules, class AnyDice, class AnyObserver>
struct Turn {
  using Rules = AnyRules;
  static constexpr bool kObserved = AnyObserver::kListens;

  const Teams& teams;
  Battle& battle;
  AnyDice& dice;
  AnyObserver& observer;

  // What matters only until the next choice, and so is no part of the position.
  int last_damage = 0;  // what Counter and Mirror Coat return
  bool second_to_act = false;
  bool foe_switched = false;  // by choice, before the move that is being used
  bool bide_began = false;
  std::optional<SideId> exploded{};
  // These three are kept up only under rules that read them.
  Move last_hit = Move::None;
  bool hit_substitute = false;  // with that hit
  Move caller = Move::None;     // of the move that is being used
  typename Rules::Order order{};

  Side& p1() { return battle.sides[0]; }
  Side& p2() { return battle.sides[1]; }
  SideId id(const Side& side) const { return &side == battle.sides.data() ? SideId::P1 : SideId::P2; }

  // The active Pokémon as its trainer brought it, and the one that it now looks like.
  const Pokemon& own(const Side& side) const { return teams.team(id(side))[side.active]; }
  const Pokemon& form(const Side& side) const { return teams.form(side.form); }

  bool chance(Roll roll, const Side& side, int in_256) { return dice.chance(roll, id(side), Odds{in_256, 256}); }
  int between(Roll roll, const Side& side, int least, int greatest) {
    return dice.between(roll, id(side), least, greatest);
  }
  int between(Roll roll, const Side& side, Range range) { return between(roll, side, range.least, range.greatest); }
  int weighted(Roll roll, const Side& side, Weights weights) { return dice.weighted(roll, id(side), weights); }
  int one_of(Roll roll, const Side& side, const Options& options) { return dice.one_of(roll, id(side), options); }
};

template <class AnyEvent>
void tell(auto& turn, const Side& side, auto... details) {
  turn.observer.observe(turn.battle, AnyEvent{turn.id(side), details...});
}

void tell(auto& turn, const auto& event) { turn.observer.observe(turn.battle, event); }

void end_battle(auto& turn, Phase result) {
  turn.battle.phase = result;
  tell(turn, event::BattleEnded{});
}

void fail(auto& turn, const Side& user, Failure failure = Failure::Failed) {
  tell<event::MoveFailed>(turn, user, failure);
}

void start(auto& turn, Side& side, Volatile condition, Cause cause = Cause::Move) {
  side.set(condition);
  tell<event::VolatileStarted>(turn, side, condition, cause);
}

void end(auto& turn, Side& side, Volatile condition) {
  const bool had = side.has(condition);
  side.clear(condition);
  if (had) tell<event::VolatileEnded>(turn, side, condition);
}

}  // namespace thickclub::mechanics
