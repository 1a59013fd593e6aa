// From a move to its effect.
#pragma once

#include "battle/moves/copying.hpp"
#include "battle/moves/multi_hit.hpp"
#include "battle/moves/multi_turn.hpp"
#include "battle/moves/stage_moves.hpp"
#include "battle/moves/support.hpp"
#include "battle/moves/variable_power.hpp"

namespace thickclub::mechanics {

template <class T>
void use_move(T& turn, Side& user, Side& foe);

template <class T>
void call_move(T& turn, Side& user, Side& foe, Move called) {
  forget_move(user);
  if (called == Move::None) return fail(turn, user);
  if constexpr (T::Rules::kOnlySleepTalkHitsRepeatedlyInSleep) turn.caller = user.move;
  user.move = called;
  user.move_called = true;
  use_move(turn, user, foe);
}

template <class T>
using Handler = void (*)(T& turn, Side& user, Side& foe);

// A table of handlers, and not a switch in the turn, keeps each effect's registers and code to itself.
// DO first announces the move and spends its PP. Moves that span turns see to that themselves.
template <class T>
constexpr Handler<T> handler_of(Effect effect) {
  // clang-format off
#define AS_IS(call) return [](T& turn, Side& user, [[maybe_unused]] Side& foe) { call; }
#define DO(call) AS_IS(announce(turn, user); if (spend_pp(turn, user)) (call))
  switch (effect) {
    using enum Effect;
    case Hit: case SureHit: case PayDay: case PoisonHit: case BurnHit: case FreezeHit: case ParalyzeHit:
    case ConfuseHit: case FlinchHit: case LowerHit: case RaiseHit: case RaiseAllHit:
                         DO(plain_attack(turn, user, foe));
    case ThawingBurnHit: DO(thawing_attack(turn, user, foe));
    case TriAttack:      DO(tri_attack(turn, user, foe));
    case Thunder:        DO(thunder(turn, user, foe));
    case Earthquake:     DO(doubled_attack(turn, user, foe, foe.has(Volatile::Underground)));
    case Gust: case Twister:
                         DO(doubled_attack(turn, user, foe, foe.has(Volatile::Flying)));
    case Stomp:          DO(doubled_attack(turn, user, foe, foe.has(Volatile::Minimize)));
    case Pursuit:        DO(doubled_attack(turn, user, foe, turn.foe_switched));
    case Drain:          DO(drain(turn, user, foe));
    case DreamEater:     DO(dream_eater(turn, user, foe));
    case Recoil:         DO(recoil_attack(turn, user, foe));
    case JumpKick:       DO(jump_kick(turn, user, foe));
    case Selfdestruct:   DO(selfdestruct(turn, user, foe));
    case HyperBeam:      DO(hyper_beam(turn, user, foe));
    case FalseSwipe:     DO(false_swipe(turn, user, foe));
    case Thief:          DO(thief(turn, user, foe));
    case RapidSpin:      DO(rapid_spin(turn, user, foe));
    case Wrap:           DO(wrap(turn, user, foe));
    case Rage:           DO(rage(turn, user, foe));
    case Snore:          DO(snore(turn, user, foe));
    case FuryCutter:     DO(fury_cutter(turn, user, foe));
    case Return:         DO(attack_with_power(turn, user, foe, return_power(turn.own(user).friendship)));
    case Frustration:    DO(attack_with_power(turn, user, foe, frustration_power(turn.own(user).friendship)));
    case HiddenPower:    DO(hidden_power(turn, user, foe));
    case Magnitude:      DO(magnitude(turn, user, foe));
    case Present:        DO(present(turn, user, foe));
    case Reversal:       DO(reversal(turn, user, foe));

    case MultiHit: case DoubleHit: case Twineedle: case TripleKick:
                         DO(multi_hit(turn, user, foe));
    case BeatUp:         DO(beat_up(turn, user, foe));

    case RazorWind: case SkyAttack: case SkullBash: case SolarBeam: case Fly:
                         AS_IS(charged_attack(turn, user, foe));
    case Thrash:         AS_IS(thrash(turn, user, foe));
    case Rollout:        AS_IS(rollout(turn, user, foe));
    case Bide:           AS_IS(bide(turn, user, foe));
    case FutureSight:    DO(future_sight(turn, user, foe));

    case FixedDamage:    DO(fixed_damage(turn, user, foe));
    case LevelDamage:    DO(deal_exactly(turn, user, foe, user.level));
    case SuperFang:      DO(deal_exactly(turn, user, foe, std::max(1, foe.hp / 2)));
    case Psywave:        DO(psywave(turn, user, foe));
    case OneHitKo:       DO(one_hit_ko(turn, user, foe));
    case Counter:        DO(counter(turn, user, foe, false));
    case MirrorCoat:     DO(counter(turn, user, foe, true));

    case Raise:          DO(raise(turn, user));
    case Lower:          DO(lower(turn, user, foe));
    case DefenseCurl:    DO(defense_curl(turn, user));
    case Curse:          DO(curse(turn, user, foe));
    case BellyDrum:      DO(belly_drum(turn, user));
    case Swagger:        DO(swagger(turn, user, foe));
    case Haze:           DO(haze(turn));
    case PsychUp:        DO(psych_up(turn, user, foe));

    case Sleep:          DO(put_to_sleep(turn, user, foe));
    case Poison: case Toxic:
                         DO(give_status(turn, user, foe, Status::Poison));
    case Paralyze:       DO(give_status(turn, user, foe, Status::Paralysis));
    case Confuse:        DO(confusing_move(turn, user, foe));
    case Attract:        DO(attract(turn, user, foe));
    case LeechSeed:      DO(leech_seed(turn, user, foe));
    case Nightmare:      DO(nightmare(turn, user, foe));
    case Disable:        DO(disable(turn, user, foe));
    case Encore:         DO(encore(turn, user, foe));
    case Spite:          DO(spite(turn, user, foe));
    case Foresight:      DO(foresight(turn, user, foe));
    case LockOn:         DO(lock_on(turn, user, foe));
    case MeanLook:       DO(mean_look(turn, user, foe));
    case PerishSong:     DO(perish_song(turn, user, foe));

    case Heal:           DO(recover(turn, user, share_of_hp<typename T::Rules>(user, 2)));
    case Rest:           DO(rest(turn, user));
    case WeatherHeal:    DO(weather_heal(turn, user));
    case HealBell:       DO(heal_bell(turn, user));
    case PainSplit:      DO(pain_split(turn, user, foe));

    case Protect:        DO(brace(turn, user, Volatile::Protect));
    case Endure:         DO(brace(turn, user, Volatile::Endure));
    case Substitute:     DO(substitute(turn, user));
    case Mist:           DO(try_start(turn, user, user, Volatile::Mist));
    case FocusEnergy:    DO(try_start(turn, user, user, Volatile::FocusEnergy));
    case DestinyBond:    DO(destiny_bond(turn, user));

    case Reflect:        DO(raise_screen(turn, user, Timer::Reflect));
    case LightScreen:    DO(raise_screen(turn, user, Timer::LightScreen));
    case Safeguard:      DO(raise_screen(turn, user, Timer::Safeguard));
    case Spikes:         DO(spikes(turn, user, foe));
    case RainDance:      DO(change_weather(turn, user, Weather::Rain));
    case SunnyDay:       DO(change_weather(turn, user, Weather::Sun));
    case Sandstorm:      DO(change_weather(turn, user, Weather::Sandstorm));

    case Metronome:      DO(call_move(turn, user, foe, metronome(turn, user)));
    case MirrorMove:     DO(call_move(turn, user, foe, mirror_move(user, foe)));
    case SleepTalk:      DO(call_move(turn, user, foe, sleep_talk(turn, user)));
    case Sketch:         DO(call_move(turn, user, foe, Move::None));  // it fails in a link battle
    case Mimic:          DO(mimic(turn, user, foe));
    case Transform:      DO(transform(turn, user, foe));
    case Conversion:     DO(conversion(turn, user));
    case Conversion2:    DO(conversion2(turn, user, foe));

    case Roar:           DO(roar(turn, user, foe));
    case BatonPass:      DO(baton_pass(turn, user));
    case Teleport:       DO(fail(turn, user));
    case Splash:         DO(tell<event::NothingHappened>(turn, user));
  }
#undef DO
#undef AS_IS
  // clang-format on
  std::unreachable();
}

// It has no PP to spend.
template <class T>
void struggle(T& turn, Side& user, Side& foe) {
  announce(turn, user);
  recoil_attack(turn, user, foe);
}

template <class T>
inline constexpr auto kHandlers = [] {
  std::array<Handler<T>, kMoveCount + 1> by_move{};
  for (int move = 0; move <= kMoveCount; ++move) by_move[move] = handler_of<T>(kMoveData[move].effect);
  by_move[index(Move::Struggle)] = struggle<T>;
  return by_move;
}();

template <class T>
void use_move(T& turn, Side& user, Side& foe) {
  if constexpr (T::Rules::kSelfHitReadsLastLoadedMove) turn.battle.loaded_move = user.move;
  kHandlers<T>[index(user.move)](turn, user, foe);
}

}  // namespace thickclub::mechanics
