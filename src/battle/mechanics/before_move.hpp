// All that can keep a Pokémon from using its move.
#pragma once

#include "battle/mechanics/damage.hpp"
#include "battle/mechanics/switching.hpp"

namespace thickclub::mechanics {

template <class T>
void hit_self(T& turn, Side& user) {
  using Rules = typename T::Rules;
  // GLITCH: the move that it meant to use lends its item boost, and Explosion its halved defence.
  // A Bide begun by the foe wipes that move's effect.
  const MoveData& leaked = data(Rules::kSelfHitReadsLastLoadedMove ? turn.battle.loaded_move : user.move);
  const int defense = user.stat(Stat::Defense) * (user.timer(Timer::Reflect) != 0 ? 2 : 1);
  const Contest stats = Rules::kSelfHitHeedsSpeciesItems
                            ? contest<Rules>(turn.teams, turn.battle, user, user, Type::Unknown, false)
                            : scaled_down<Rules>({user.stat(Stat::Attack), defense});
  const bool explosive = leaked.effect == Effect::Selfdestruct && !(Rules::kBideWipesFoesEffect && turn.bide_began);
  const bool item_boost = Rules::kSelfHitHeedsTypeItems && boosts<Rules>(user.item, leaked.type);
  const int damage = base_damage<Rules>(
      {.level = user.level, .power = 40, .stats = stats, .explosive = explosive, .item_boost = item_boost});
  turn.battle.stale_critical = false;
  user.clear(Volatile::UnfinishedBeatUp);
  hurt(turn, user, damage, Cause::Confusion);
}

template <class T>
bool sleeps_on(T& turn, Side& user) {
  if (!is_asleep(user.status)) return false;
  if (sleep_counter(user.status) == 1) {
    cure_status(turn, user, Cause::Time);
    end(turn, user, Volatile::Nightmare);
    if constexpr (T::Rules::kHindrancesInterruptAtOnce) interrupt(user);
    return false;
  }
  user.status = sleep(sleep_counter(user.status) - 1);
  tell<event::CouldNotMove>(turn, user, Hindrance::Sleep);
  return user.move != Move::Snore && user.move != Move::SleepTalk;
}

template <class T>
bool stays_frozen(T& turn, Side& user) {
  if (user.status != Status::Freeze) return false;
  if (data(user.move).effect != Effect::ThawingBurnHit) return true;
  if constexpr (!T::Rules::kThawingMoveMustHit) cure_status(turn, user, Cause::Move);
  return false;
}

bool hurts_itself(auto& turn, Side& user) {
  if (!user.has(Volatile::Confusion)) return false;
  if (--user.confusion == 0) {
    end(turn, user, Volatile::Confusion);
    return false;
  }
  tell<event::VolatileActed>(turn, user, Volatile::Confusion);
  if (!turn.chance(Roll::SelfHit, user, 128)) return false;
  hit_self(turn, user);
  return true;
}

bool is_infatuated(auto& turn, const Side& user) {
  if (!user.has(Volatile::Attract)) return false;
  tell<event::VolatileActed>(turn, user, Volatile::Attract);
  return turn.chance(Roll::Infatuation, user, 128);
}

bool is_fully_paralysed(auto& turn, const Side& user) {
  return user.status == Status::Paralysis && turn.chance(Roll::FullParalysis, user, 63);
}

// In the cartridge's order. Each check that is reached also runs down its counter.
[[gnu::noinline, gnu::flatten]] bool is_hindered(auto& turn, Side& user) {
  const auto because = [&](Hindrance hindrance) {
    tell<event::CouldNotMove>(turn, user, hindrance);
    return true;
  };
  if (user.has(Volatile::Recharging)) {
    user.clear(Volatile::Recharging);
    return because(Hindrance::Recharging);
  }
  if (sleeps_on(turn, user)) return true;
  if (stays_frozen(turn, user)) return because(Hindrance::Freeze);
  if (user.has(Volatile::Flinch)) return because(Hindrance::Flinch);
  if (user.has(Volatile::Disable) && --user.disable == 0) {
    end(turn, user, Volatile::Disable);
    clear_disable(user);
  }
  if (hurts_itself(turn, user)) return true;
  if (is_infatuated(turn, user)) return because(Hindrance::Attract);
  if (user.has(Volatile::Disable) && user.move == user.moves[user.disabled_slot]) return because(Hindrance::Disable);
  return is_fully_paralysed(turn, user) && because(Hindrance::Paralysis);
}

constexpr bool may_be_hindered(const Side& user, Volatile also = Volatile::None) {
  constexpr Volatile kHindrances =
      Volatile::Recharging | Volatile::Flinch | Volatile::Disable | Volatile::Confusion | Volatile::Attract;
  constexpr unsigned kHinderingStatus = kSleepBits | index(Status::Freeze) | index(Status::Paralysis);
  return ((index(user.volatiles) & index(kHindrances | also)) | (index(user.status) & kHinderingStatus)) != 0;
}

bool can_move(auto& turn, Side& user) {
  if (!may_be_hindered(user) || !is_hindered(turn, user)) return true;
  interrupt(user);
  turn.last_damage = 0;
  return false;
}

}  // namespace thickclub::mechanics
