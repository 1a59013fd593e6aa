#include "search/estimate.hpp"

#include "battle/moves/fixed_damage.hpp"
#include "battle/rules/rules.hpp"

namespace thickclub {
namespace {

using namespace mechanics;

constexpr float kMeanFactor = (kLeastDamageFactor + kGreatestDamageFactor) / 2.0F / kGreatestDamageFactor;
constexpr int kMeanMagnitudePower = 71;
constexpr int kMeanPresentPower = 52;

template <class Rules>
int power_of(const Teams& teams, SideId id, const Side& user, const Side& foe, Move move) {
  const int listed = data(move).power;
  switch (data(move).effect) {
    using enum Effect;
      // clang-format off
    case Return:      return return_power(teams.team(id)[user.active].friendship);
    case Frustration: return frustration_power(teams.team(id)[user.active].friendship);
    case HiddenPower: return hidden_power_power(teams.form(user.form).dvs);
    case Reversal:    return reversal_power<Rules>(user.hp, user.max_hp);
    case Magnitude:   return kMeanMagnitudePower;
    case Present:     return kMeanPresentPower;
    case FuryCutter:  return listed << std::min<int>(user.fury_cutter, 4);
    case DreamEater:  return is_asleep(foe.status) ? listed : 0;
    case Snore:       return sleep_counter(user.status) > 1 ? listed : 0;
    case FutureSight: return user.timer(Timer::FutureSight) == 0 ? listed : 0;
    case Counter: case MirrorCoat: case Bide:
                      return 0;
    default:          return listed;
      // clang-format on
  }
}

// How many times the formula's damage a use deals, on average.
float multiple_of(Effect effect, const Side& user) {
  switch (effect) {
    using enum Effect;
      // clang-format off
    case Reversal:                  return 1;
    case DoubleHit: case Twineedle: return 2 * kMeanFactor;
    case MultiHit:                  return 3 * kMeanFactor;
    case TripleKick:                return 10 * kMeanFactor / 3;
    case BeatUp:                    return static_cast<float>(1 + std::popcount(user.bench)) * kMeanFactor;
    default:                        return kMeanFactor;
      // clang-format on
  }
}

// The damage of a move that bypasses the formula.
int exact_damage(const Teams& teams, const Side& user, const Side& foe, Move move) {
  switch (data(move).effect) {
    using enum Effect;
      // clang-format off
    case FixedDamage: return teams.format().clauses.no_fixed_damage ? 0 : data(move).power;
    case LevelDamage: return user.level;
    case Psywave:     return std::max(1, user.level * 3 / 4);
    case SuperFang:   return std::max(1, foe.hp / 2);
    case OneHitKo:    return user.level < foe.level ? 0 : foe.max_hp;
    default:          return 0;
      // clang-format on
  }
}

template <class Rules>
float damage_of(const Teams& teams, const Battle& battle, SideId id, Move move, Type type) {
  const Side& user = battle.side(id);
  const Side& foe = battle.side(other(id));
  const Effect effect = data(move).effect;
  const bool is_typeless = effect == Effect::FutureSight || effect == Effect::BeatUp || move == Move::Struggle;
  const Matchup matchup = is_typeless ? Matchup{} : matchup_of(type, foe);
  if (matchup.is_immune()) return 0;
  if (effect >= Effect::FixedDamage) return static_cast<float>(exact_damage(teams, user, foe, move));
  int damage = base_damage<Rules>({.level = user.level,
                                   .power = power_of<Rules>(teams, id, user, foe, move),
                                   .stats = contest<Rules>(teams, battle, user, foe, type, false),
                                   .explosive = effect == Effect::Selfdestruct,
                                   .item_boost = boosts<Rules>(user.item, type)});
  if (!is_typeless) damage = with_modifiers<Rules>(damage, battle, user, move, type, matchup);
  if (effect == Effect::FalseSwipe) damage = std::min(damage, all_but_one_hp(foe));
  return static_cast<float>(damage) * multiple_of(effect, user);
}

template <class Rules>
float chance_of(const Battle& battle, const Side& user, const Side& foe, Move move) {
  const int listed = data(move).effect == Effect::OneHitKo ? one_hit_ko_accuracy(move, user, foe) : data(move).accuracy;
  return static_cast<float>(std::max(0, chance_to_hit<Rules>(battle, user, foe, move, listed))) / 256;
}

}  // namespace

void put_on_field(const Teams& teams, Battle& battle, SideId id, int position) {
  Side& side = battle.side(id);
  static_cast<Profile&>(side) = teams.profile(id, position);
  side.active = static_cast<std::uint8_t>(position);
  side.hp = side.max_hp;
  side.item = teams.team(id)[position].item;
}

HitEstimate estimate_hit(const Teams& teams, const Battle& battle, SideId side, Move move) {
  if (move == Move::None || data(move).effect > Effect::OneHitKo) return {};
  const Side& user = battle.side(side);
  const Type type = type_of(teams, user, move);
  return with_rules(teams.format().rules, [&]<class Rules>(Rules /*rules*/) -> HitEstimate {
    const float damage = damage_of<Rules>(teams, battle, side, move, type);
    if (damage == 0) return {};
    return {damage, chance_of<Rules>(battle, user, battle.side(other(side)), move), type};
  });
}

}  // namespace thickclub
