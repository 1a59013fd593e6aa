// Whether a move reaches its target.
#pragma once

#include "battle/mechanics/stages.hpp"

namespace thickclub::mechanics {

constexpr bool reaches_underground(Move move) {
  return move == Move::Earthquake || move == Move::Fissure || move == Move::Magnitude;
}

constexpr bool reaches_the_sky(Move move) {
  return move == Move::Gust || move == Move::Whirlwind || move == Move::Thunder || move == Move::Twister;
}

inline constexpr std::array<std::uint16_t, 13> kAccuracyPercent{33,  36,  43,  50,  60,  75, 100,
                                                                133, 166, 200, 233, 266, 300};

template <class Rules>
constexpr int staged_accuracy(const Side& user, const Side& foe, int accuracy) {
  const int aim = user.stage(Stat::Accuracy);
  const int evasion = foe.stage(Stat::Evasion);
  if (foe.has(Volatile::Foresight) && Rules::foresight_ignores_stages(aim, evasion)) return accuracy;
  if constexpr (Rules::kAccuracyIsRoundedOnce) {
    const auto factor = [](int stage) { return kAccuracyPercent[kMaxStage + stage] / 100.0; };
    return std::clamp(static_cast<int>(accuracy * factor(aim) * factor(-evasion)), 1, 255);
  }
  accuracy = std::max(1, accuracy * kAccuracyPercent[kMaxStage + aim] / 100);
  accuracy = std::max(1, accuracy * kAccuracyPercent[kMaxStage - evasion] / 100);
  return std::min(accuracy, 255);
}

// An accuracy of 255 cannot miss.
constexpr int hits_in_256(int accuracy) { return accuracy + (accuracy == 255 ? 1 : 0); }

constexpr bool is_turned_away(const Side& foe, Move move) {
  const Effect effect = data(move).effect;
  const bool drains = effect == Effect::Drain || effect == Effect::DreamEater;
  return foe.has(Volatile::Protect) || (drains && foe.has(Volatile::Substitute));
}

template <class Rules>
constexpr bool is_locked_on(const Side& user, const Side& foe) {
  if constexpr (!Rules::kLockOnIsTimed) return foe.has(Volatile::LockOn);
  return user.lock_on != 0 && user.lock_on_target == foe.active && &foe != &user;  // Bide aims at its own user
}

// For the moves that on the cartridge never ask where the foe is.
template <class Rules>
constexpr bool is_out_of_reach(const Side& user, const Side& foe) {
  return Rules::kEveryMoveNeedsItsTargetInReach && foe.has(kOutOfReach) && !is_locked_on<Rules>(user, foe);
}

inline constexpr int kNoRoll = -1;  // a miss for which the cartridge draws no byte

// The chance in 256 to hit, or kNoRoll.
template <class Rules>
constexpr int chance_to_hit(const Battle& battle, const Side& user, const Side& foe, Move move, int accuracy) {
  if (is_turned_away(foe, move)) return kNoRoll;
  // Lock-On carries any move into the air but those that run along the ground.
  if (is_locked_on<Rules>(user, foe) && !(foe.has(Volatile::Flying) && reaches_underground(move))) return 256;
  if (foe.has(Volatile::Flying) && !reaches_the_sky(move)) return kNoRoll;
  if (foe.has(Volatile::Underground) && !reaches_underground(move)) return kNoRoll;
  if (data(move).effect == Effect::SureHit || (move == Move::Thunder && battle.weather == Weather::Rain)) return 256;
  if (move == Move::Thunder && battle.weather == Weather::Sun) accuracy = Rules::kThunderAccuracyInSun;
  accuracy = staged_accuracy<Rules>(user, foe, accuracy);
  if (foe.item == Item::BrightPowder) accuracy = std::max(0, accuracy - data(Item::BrightPowder).amount);
  return hits_in_256(accuracy);
}

template <class T>
[[gnu::noinline]] bool check_hit_in_full(T& turn, const Side& user, Side& foe, Move move, int accuracy) {
  const int in_256 = chance_to_hit<typename T::Rules>(turn.battle, user, foe, move, accuracy);
  if (!is_turned_away(foe, move)) foe.clear(Volatile::LockOn);
  return in_256 != kNoRoll && turn.chance(Roll::Accuracy, user, in_256);
}

template <class T>
bool check_hit(T& turn, const Side& user, Side& foe, Move move, int accuracy) {
  constexpr Volatile kObstacles = Volatile::Protect | Volatile::Substitute | Volatile::LockOn | kOutOfReach;
  if (foe.has(kObstacles) || (user.stage(Stat::Accuracy) | foe.stage(Stat::Evasion)) != 0 ||
      (T::Rules::kLockOnIsTimed && user.lock_on != 0) || foe.item == Item::BrightPowder ||
      (move == Move::Thunder && turn.battle.weather != Weather::None)) [[unlikely]] {
    return check_hit_in_full(turn, user, foe, move, accuracy);
  }
  return turn.chance(Roll::Accuracy, user, hits_in_256(accuracy));
}

void report_miss(auto& turn, const Side& user, const Side& foe) {
  fail(turn, user, foe.has(Volatile::Protect) ? Failure::Protect : Failure::Missed);
}

// For a move that does no damage: checks the hit and reports a miss.
[[gnu::noinline]] bool lands(auto& turn, const Side& user, Side& foe) {
  if (check_hit(turn, user, foe, user.move, data(user.move).accuracy)) return true;
  report_miss(turn, user, foe);
  return false;
}

// Under rules where an immunity is noticed before a miss, reports it. Returns whether it did.
template <class T>
bool is_plainly_immune(T& turn, const Side& user, const Side& foe, bool immune) {
  if (!T::Rules::kImmunityComesBeforeAccuracy || !immune || is_out_of_reach<typename T::Rules>(user, foe)) return false;
  fail(turn, user, Failure::Immune);
  return true;
}

}  // namespace thickclub::mechanics
