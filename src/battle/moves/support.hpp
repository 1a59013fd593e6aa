// Moves that heal or guard the user, change the field, or bring in another Pokémon.
#pragma once

#include "battle/mechanics/switching.hpp"
#include "battle/moves/afflictions.hpp"

namespace thickclub::mechanics {

void recover(auto& turn, Side& user, int amount) {
  user.hp == user.max_hp ? fail(turn, user) : heal(turn, user, amount, Cause::Move);
}

void weather_heal(auto& turn, Side& user) {
  const Weather weather = turn.battle.weather;
  recover(turn, user, fraction_of_hp(user, weather == Weather::None ? 2 : weather == Weather::Sun ? 1 : 4));
}

template <class T>
void rest(T& turn, Side& user) {
  using Rules = typename T::Rules;
  if (user.hp == user.max_hp) return fail(turn, user);
  clear_toxic<Rules>(user);
  user.status = sleep(Rules::kRestCounter);
  if (Rules::kSleepClauseOverlooksRest && Rules::sleep_clause(turn.teams.format().clauses))
    user.rested |= 1U << user.active;
  recompute_stats(turn, user);
  tell<event::StatusInflicted>(turn, user, user.status, Cause::Rest);
  heal(turn, user, user.max_hp, Cause::Rest);
  Rules::Order::alert_items(turn);
}

template <class T>
void heal_bell(T& turn, Side& user) {
  user.status = Status::None;
  for (Member& member : user.party) member.status = Status::None;
  // GLITCH: the mark of Toxic stays, so a later poison or burn grows as Toxic does.
  if constexpr (T::Rules::kHealBellResetsToxicCount) user.toxic = 0;
  if constexpr (T::Rules::kToxicCountOutlivesCures) clear_toxic<typename T::Rules>(user);
  if constexpr (T::Rules::kSleepClauseOverlooksRest) user.rested = 0;
  recompute_stats(turn, user);
  tell<event::PartyCured>(turn, user);
  end(turn, user, Volatile::Nightmare);
}

void pain_split(auto& turn, Side& user, Side& foe) {
  if (!lands(turn, user, foe)) return;
  if (foe.has(Volatile::Substitute)) return fail(turn, user);
  const int share = (user.hp + foe.hp) / 2;
  for (Side* side : {&foe, &user}) {
    if (side->hp > share) hurt(turn, *side, side->hp - share, Cause::Move);
    heal(turn, *side, share - side->hp, Cause::Move);
  }
  tell<event::PainShared>(turn, user);
}

// Protect, Detect and Endure share a streak, which halves the odds with each success.
template <class T>
void brace(T& turn, Side& user, Volatile guard) {
  using Rules = typename T::Rules;
  constexpr int kLongestStreak = 8;
  const int in_255 = user.protect_streak < kLongestStreak ? 255 >> user.protect_streak : Rules::kProtectOddsWhenWornOut;
  if (turn.second_to_act || user.has(Volatile::Substitute) || in_255 == 0 ||
      !turn.dice.chance(Roll::Protect, turn.id(user), Odds{in_255, 255})) {
    if constexpr (!Rules::kTurnsEndCountsDown) user.protect_streak = 0;
    return fail(turn, user);
  }
  user.protect_streak = std::min(kLongestStreak, user.protect_streak + 1);
  renew<Rules>(user);
  start(turn, user, guard);
}

void substitute(auto& turn, Side& user) {
  const int cost = fraction_of_hp(user, 4);
  if (user.has(Volatile::Substitute) || user.hp <= cost) return fail(turn, user);
  user.substitute = cost;
  start(turn, user, Volatile::Substitute);
  hurt(turn, user, cost, Cause::Move);
  end_wrap(turn, user);
}

template <class T>
void destiny_bond(T& turn, Side& user) {
  if (!T::Rules::kLastPokemonMayDoomBoth && user.bench == 0) return fail(turn, user, Failure::Clause);
  start(turn, user, Volatile::DestinyBond);
}

inline constexpr int kFieldTurns = 5;

void raise_screen(auto& turn, Side& user, Timer screen) {
  if (user.timer(screen) != 0) return fail(turn, user);
  user.timer(screen) = kFieldTurns;
  tell<event::TimerStarted>(turn, user, screen);
}

void spikes(auto& turn, const Side& user, Side& foe) {
  if (foe.spikes) return fail(turn, user);
  foe.spikes = true;
  tell<event::SpikesChanged>(turn, foe);
}

// Rain and sun can be renewed; a sandstorm cannot.
void change_weather(auto& turn, const Side& user, Weather weather) {
  if (weather == Weather::Sandstorm && turn.battle.weather == weather) return fail(turn, user);
  turn.battle.weather = weather;
  turn.battle.weather_turns = kFieldTurns;
  tell(turn, event::WeatherStarted{});
}

template <class T>
void roar(T& turn, Side& user, Side& foe) {
  if (!lands(turn, user, foe)) return;
  if (foe.bench == 0 || !turn.second_to_act) return fail(turn, user);
  T::Rules::Order::drag_in(turn, foe, user, turn.one_of(Roll::Roar, user, Options(foe.bench)));
}

// Stops the turn until the player has chosen.
void baton_pass(auto& turn, Side& user) {
  if (user.bench == 0) return fail(turn, user);
  user.passing = true;
  turn.battle.phase = turn.second_to_act ? Phase::PassingSecond : Phase::PassingFirst;
}

}  // namespace thickclub::mechanics
