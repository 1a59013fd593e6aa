#include "stadium/play/volleys.hpp"

#include <bit>

#include "search/estimate.hpp"

namespace thickclub::stadium {
namespace {

Shot shot_of(const Teams& teams, const Battle& battle, SideId side, Move move) {
  const HitEstimate hit = estimate_hit(teams, battle, side, move);
  return {hit.damage / static_cast<float>(battle.side(other(side)).max_hp), hit.chance};
}

// Hits a turn, were the move used again and again.
float rate_of(Effect effect, float chance, Weather weather) {
  if (effect == Effect::Selfdestruct) return 0;
  if (effect == Effect::FutureSight) return chance / 3;
  if (effect == Effect::HyperBeam) return chance / 1.5F;  // the last rest is never needed
  return charges_in_the_open(effect, weather) ? chance / 2 : chance;
}

bool is_outclassed(const Volley& volley, int slot, const MoveData& move) {
  const Shot shot = volley.shots[slot];
  if (move.effect > Effect::OneHitKo || (slot == volley.best_slot && shot.share > 0)) return false;
  if (shot.share == 0) return true;
  const bool has_twist = move.priority > 0 || move.effect == Effect::Drain || move.chance >= 100 ||
                         (move.chance >= 40 && shot.share > 0.7F * volley.best.share);
  return !has_twist && is_repeatable(data(volley.best_move).effect) && shot.share <= volley.best.share &&
         shot.chance <= volley.best.chance;
}

// For what changes within a turn, and for what nobody can see.
Battle steadied(Battle battle) {
  for (Side& side : battle.sides) {
    side.clear(kOutOfReach | Volatile::Protect);
    if (is_asleep(side.status)) side.status = sleep(2);
  }
  return battle;
}

}  // namespace

Volleys::Volleys(const Teams& teams) : teams_(&teams), opening_(teams.line_up()) {
  Battle battle = opening_;
  for (int first = 0; first < std::ssize(teams.team(SideId::P1)); ++first) {
    put_on_field(teams, battle, SideId::P1, first);
    for (int second = 0; second < std::ssize(teams.team(SideId::P2)); ++second) {
      put_on_field(teams, battle, SideId::P2, second);
      fresh_[Teams::form_of(SideId::P1, first)][second] = work_out(battle, SideId::P1);
      fresh_[Teams::form_of(SideId::P2, second)][first] = work_out(battle, SideId::P2);
    }
  }
}

Shot Volleys::fresh_shot(SideId side, int position, int foe_position, Move move) const {
  Battle battle = opening_;
  put_on_field(*teams_, battle, side, position);
  put_on_field(*teams_, battle, other(side), foe_position);
  return shot_of(*teams_, battle, side, move);
}

Volleys::Key Volleys::key_of(const Battle& battle, SideId side) {
  const Side& user = battle.side(side);
  const Side& foe = battle.side(other(side));
  constexpr Volatile kMarks = Volatile::Foresight | Volatile::LockOn | Volatile::Substitute;
  const auto stat = [](const Side& of, Stat which) { return static_cast<std::uint64_t>(of.stat(which)); };
  const auto stage = [](const Side& of, Stat which) { return static_cast<std::uint64_t>(of.stage(which) & 15); };
  const auto is_up = [&](Timer screen) { return static_cast<std::uint64_t>(foe.timer(screen) != 0); };
  const auto types = [](const Side& of) { return std::uint64_t{std::bit_cast<std::uint16_t>(of.types)}; };
  return {stat(user, Stat::Attack) | stat(user, Stat::SpAttack) << 16 | stat(foe, Stat::Defense) << 32 |
              stat(foe, Stat::SpDefense) << 48,
          std::bit_cast<std::uint32_t>(user.moves) | types(user) << 32 | types(foe) << 48,
          (index(foe.volatiles) & index(kMarks)) | stage(user, Stat::Accuracy) | stage(foe, Stat::Evasion) << 4 |
              is_up(Timer::Reflect) << 8 | is_up(Timer::LightScreen) << 9 | std::uint64_t{index(battle.weather)} << 32 |
              std::uint64_t{user.active} << 40 | std::uint64_t{foe.active} << 48};
}

Volleys::Entry Volleys::work_out(const Battle& battle, SideId side) const {
  Entry entry{key_of(battle, side)};
  Volley& volley = entry.volley;
  float best_pace = 0;
  for (int slot = 0; slot < kMoveSlots; ++slot) {
    const Move move = battle.side(side).moves[slot];
    const Effect effect = data(move).effect;
    const Shot shot = volley.shots[slot] = shot_of(*teams_, battle, side, move);
    entry.is_situational |= is_situational(effect);
    const float rate = rate_of(effect, shot.chance, battle.weather);
    if (const float pace = std::min(shot.share, 1.0F) * rate; pace > best_pace) {
      best_pace = pace;
      volley.best = {shot.share, rate};
      volley.best_move = move;
      volley.best_slot = static_cast<std::uint8_t>(slot);
    }
  }
  for (int slot = 0; slot < kMoveSlots; ++slot) {
    volley.outclassed |= is_outclassed(volley, slot, data(battle.side(side).moves[slot])) ? 1U << slot : 0;
  }
  return entry;
}

const Volley& Volleys::now(const Battle& battle, SideId side) {
  const Key key = key_of(battle, side);
  const auto fits = [&](const Entry& entry) {
    return ((entry.key[0] ^ key[0]) | (entry.key[1] ^ key[1]) | (entry.key[2] ^ key[2])) == 0 && !entry.is_situational;
  };
  const Entry& fresh = fresh_[Teams::form_of(side, battle.side(side).active)][battle.side(other(side)).active];
  if (fits(fresh)) return fresh.volley;
  Entry& latest = latest_[index(side)];
  if (!fits(latest)) latest = work_out(steadied(battle), side);
  return latest.volley;
}

}  // namespace thickclub::stadium
