// The end of a turn on Showdown. Each effect goes to both sides before the next, and replacements wait for the last.
#pragma once

#include <cmath>

#include "battle/showdown/switching.hpp"

namespace thickclub::mechanics::showdown {

// Future Sight lands by the rules of Generation IV: in hundredths, with stages in thirds, and in floating point.
template <class Rules>
int future_sight_percent(const Side& user, const Side& foe) {
  const bool seer_is_here = user.seer == user.active;
  if (seer_is_here && is_locked_on<Rules>(user, foe)) return 100;
  if (foe.has(kOutOfReach)) return 0;
  const auto shifted = [](double percent, int stage) {
    return stage > 0 ? percent * ((3 + stage) / 3.0) : percent / ((3 - stage) / 3.0);
  };
  const int evasion = std::min(foe.stage(Stat::Evasion), foe.has(Volatile::Foresight) ? 0 : kMaxStage);
  const double percent = shifted(shifted(90, seer_is_here ? user.stage(Stat::Accuracy) : 0), -evasion);
  const int powder = foe.item == Item::BrightPowder ? data(Item::BrightPowder).amount : 0;
  return std::clamp(static_cast<int>(std::ceil(percent)) - powder, 0, 100);
}

template <class T>
void await_future_sight(T& turn, Side& target, Side& user) {
  std::uint8_t& turns = user.timer(Timer::FutureSight);
  if (turns == 0) return;
  if (--turns > 1) return;
  const int percent = future_sight_percent<typename T::Rules>(user, target);
  user.seer = 0;
  Attack attack = release_future_sight(turn, user, target);
  target.clear(Volatile::Protect | Volatile::Endure);
  attack.missed = !turn.dice.chance(Roll::Accuracy, turn.id(user), Odds{percent, 100});
  if (deliver(turn, user, target, attack)) build_rage(turn, target);
}

void tighten_wrap(auto& turn, Side& side) { side.is(Mark::LooseWrap) ? end_wrap(turn, side) : tick_wrap(turn, side); }

// Showdown looks for a faint after each effect, but not after one that has just run out. So a battle that Perish Song
// decides lasts for one effect more. The functions from here on return whether there is a look after them.

bool sing_perish_song(auto& turn, Side& side) {
  tick_perish_song(turn, side);
  return side.has(Volatile::PerishSong);
}

bool nibble_leftovers(auto& turn, Side& side) {
  if (side.item != Item::Leftovers) return false;
  if (side.hp > 0) eat_leftovers(turn, side);
  return !has_fallen(turn, side);
}

bool hope_to_thaw(auto& turn, Side& side) {
  if (side.status != Status::Freeze) return false;
  if (side.hp > 0) try_thaw(turn, side);
  return true;
}

bool wear_screen(auto& turn, Side& side, Timer screen) {
  tick_screen(turn, side, screen);
  return side.timer(screen) != 0;
}

bool consider_berry(auto& turn, Side& side) {
  if (data(side.item).effect != ItemEffect::RestoreHp) return false;
  if (side.hp > 0) eat_healing_berry(turn, side);
  return !has_fallen(turn, side);
}

bool count_encore(auto& turn, Side& side) {
  const bool lasts = side.encore > 1;
  tick_encore(turn, side);
  return lasts;
}

template <class T>
void tire(T& turn, Side& side) {
  side.clear(Volatile::Confusion);
  side.confusion = 0;
  if (side.timer(Timer::Safeguard) != 0 || side.hp == 0) return;
  side.confusion = turn.between(Roll::FatigueTurns, side, T::Rules::kFatigueTurns);
  start(turn, side, Volatile::Confusion, Cause::Fatigue);
  ShowdownOrder::alert_items(turn);
}

bool count_lock(auto& turn, Side& side) {
  using enum Volatile;
  if (!side.has(Recharging | Charging | Thrashing | Bide)) return false;
  const bool lasts = side.has(Thrashing | Bide) ? --side.lock != 0 : side.is(Mark::Renewed);
  side.unmark(Mark::Renewed);
  if (lasts && !(side.has(Thrashing) && is_asleep(side.status))) return true;
  if (!lasts && side.has(Thrashing)) tire(turn, side);
  side.clear(Recharging | Charging | kOutOfReach | Thrashing | Bide);
  side.lock = side.bide_damage = 0;
  return lasts;
}

bool count_disable(auto& turn, Side& side) {
  if (!side.has(Volatile::Disable)) return false;
  if (--side.disable != 0) return true;
  end(turn, side, Volatile::Disable);
  clear_disable(side);
  side.stray_disabled = Move::None;
  return false;
}

constexpr bool count_lock_on(Side& side) {
  if (side.lock_on == 0) return false;
  if (--side.lock_on == 0) side.lock_on_target = 0;
  return side.lock_on != 0;
}

// Every streak ends but the one that this turn's move kept up.
constexpr bool lapse_streaks(Side& side) {
  const Effect kept = side.is(Mark::Renewed) ? data(side.move).effect : Effect::Hit;
  side.unmark(Mark::Renewed);
  if (kept != Effect::FuryCutter) side.fury_cutter = 0;
  if (kept != Effect::Protect && kept != Effect::Endure) side.protect_streak = 0;
  if (kept != Effect::Rollout && side.has(Volatile::Rollout)) {
    side.clear(Volatile::Rollout);
    side.lock = 0;
  }
  return kept != Effect::Hit;
}

inline constexpr Volatile kCountedDown = kLockedIn | Volatile::Bide | Volatile::Disable | Volatile::Encore |
                                         Volatile::Protect | Volatile::Endure | Volatile::Flinch;

constexpr bool has_counters(const Side& side) {
  return ((index(side.volatiles) & index(kCountedDown)) | side.fury_cutter | side.protect_streak | side.lock_on) != 0;
}

// These run through, unless `look` finds that the battle is over. They return whether they did.

bool run_deadly_effects(auto& turn, Side& first, Side& second, auto look) {
  const auto looks = [&](bool wanted) { return !wanted || look(); };
  const auto each = [&](auto effect) { return looks(effect(first, second)) && looks(effect(second, first)); };
  return each([&](Side& side, Side& foe) { return await_future_sight(turn, side, foe), true; }) &&
         (tick_weather(turn, first, second), look()) &&
         each([&](Side& side, Side& /*foe*/) { return tighten_wrap(turn, side), true; }) &&
         each([&](Side& side, Side& /*foe*/) { return sing_perish_song(turn, side); });
}

bool run_harmless_effects(auto& turn, Side& first, Side& second, auto look) {
  const auto looks = [&](bool wanted) { return !wanted || look(); };
  const auto each = [&](auto effect) { return looks(effect(first)) && looks(effect(second)); };
  const auto wears = [&](Side& side, Timer screen) { return looks(wear_screen(turn, side, screen)); };
  const auto screens = [&](Side& p1, Side& p2) {
    using enum Timer;
    return (std::bit_cast<std::uint32_t>(p1.timers) | std::bit_cast<std::uint32_t>(p2.timers)) == 0 ||
           (wears(p1, Safeguard) && wears(p2, Safeguard) && wears(p1, LightScreen) && wears(p1, Reflect) &&
            wears(p2, LightScreen) && wears(p2, Reflect));
  };
  const auto counters = [&](Side& side) {
    if (!has_counters(side)) return true;
    side.clear(Volatile::Protect | Volatile::Endure | Volatile::Flinch);
    return looks(count_lock(turn, side)) && looks(count_disable(turn, side)) && looks(count_lock_on(side)) &&
           looks(lapse_streaks(side));
  };
  return each([&](Side& side) { return nibble_leftovers(turn, side); }) &&
         each([&](Side& side) { return hope_to_thaw(turn, side); }) && screens(turn.p1(), turn.p2()) &&
         each([&](Side& side) { return consider_berry(turn, side); }) &&
         each([&](Side& side) { return count_encore(turn, side); }) && counters(first) && counters(second);
}

// These two return whether the next turn can begin.

[[gnu::noinline]] bool finish_with_faints(auto& turn, Side& first, Side& second) {
  const auto look = [&] { return battle_goes_on(turn, first, second); };
  if (!run_harmless_effects(turn, first, second, look)) return false;
  turn.order.progress |= ShowdownOrder::kUpkeepDone;
  tell(turn, event::UpkeepEnded{});
  return turn_goes_on(turn, first, second);
}

[[gnu::noinline, gnu::flatten]] bool run_upkeep(auto& turn) {
  consult_quick_claw(turn);
  const Pair sides = by_speed(turn);
  if (may_cause_faint(turn.battle)) {
    const auto look = [&] { return battle_goes_on(turn, sides.first, sides.second); };
    if (!run_deadly_effects(turn, sides.first, sides.second, look)) return false;
    if (!both_stand(sides.first, sides.second)) return finish_with_faints(turn, sides.first, sides.second);
  }
  run_harmless_effects(turn, sides.first, sides.second, [] { return true; });
  tell(turn, event::UpkeepEnded{});
  if (turn.order.loose_ends != 0) check_items(turn);
  return true;
}

// Most turns need none of it but Leftovers. For each item, what about its holder calls for more.
inline constexpr auto kUpkeepCues = [] {
  std::array<std::uint32_t, kItemData.size()> cues{};
  for (std::size_t item = 0; item < cues.size(); ++item) {
    cues[item] = index(Status::Freeze) | (kItemData[item].effect == ItemEffect::RestoreHp ? kWhenUnderHalf : 0);
  }
  return cues;
}();

constexpr bool needs_upkeep(const Battle& battle) {
  const auto concerns = [](const Side& side) {
    const std::uint32_t at_most_half = static_cast<std::uint32_t>(2 * side.hp - side.max_hp - 1) & kWhenUnderHalf;
    return ((index(side.status) | at_most_half) & kUpkeepCues[index(side.item)]) |
           std::bit_cast<std::uint32_t>(side.timers);
  };
  const auto& [p1, p2] = battle.sides;
  const std::uint8_t counts = p1.fury_cutter | p2.fury_cutter | p1.protect_streak | p2.protect_streak | p1.lock_on |
                              p2.lock_on | index(battle.weather);
  return (concerns(p1) | concerns(p2) | counts |
          (index(p1.volatiles | p2.volatiles) & index(kCountedDown | Volatile::Wrap | Volatile::PerishSong))) != 0;
}

template <class T>
void run_quiet_upkeep(T& turn) {
  if (!someone_holds(turn, Item::Leftovers)) return;
  const auto [first, second] = T::kObserved ? by_speed(turn) : starting_with(turn, SideId::P1);
  eat_leftovers(turn, first);
  eat_leftovers(turn, second);
}

}  // namespace thickclub::mechanics::showdown
