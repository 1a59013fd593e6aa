// The damage formula, as pure functions of the position.
#pragma once

#include "battle/teams.hpp"

namespace thickclub::mechanics {

inline constexpr int kMaxDamage = 0xFFFF;  // what doublings saturate at

// How the type chart treats one attack: its rows come to some halvings and then a factor.
struct Matchup {
  std::uint8_t halvings = 0;
  std::uint8_t factor = 1;  // 0, 1, 2 or 4

  constexpr bool is_immune() const { return factor == 0; }
  constexpr int tenths() const { return 10 * factor >> halvings; }
};
inline constexpr Matchup kImmune{.factor = 0};

inline constexpr auto kMatchups = [] {
  std::array<std::array<std::array<Matchup, kTypeCount>, kTypeCount>, kTypeCount> table{};
  // Spelt out, because GCC loses default member values in nested constexpr arrays.
  for (auto& by_types : table) {
    for (auto& by_second : by_types) by_second.fill({});
  }
  const auto apply = [](Matchup& matchup, int tenths) {
    if (tenths == 5 && matchup.factor < 2) {
      ++matchup.halvings;  // it rounds down, unless it only undoes a doubling
    } else {
      matchup.factor = matchup.factor * tenths / 10;
    }
  };
  for (const TypeMatchup& row : kTypeChart) {
    auto& by_types = table[index(row.attacking)];
    for (int second = 0; second < kTypeCount; ++second) {
      apply(by_types[index(row.defending)][second], row.tenths);
      if (second != index(row.defending)) apply(by_types[second][index(row.defending)], row.tenths);
    }
  }
  return table;
}();

constexpr Matchup matchup_of(Type attacking, Types defending, bool identified) {
  const auto& by_types = kMatchups[index(attacking)];
  if (identified && (attacking == Type::Normal || attacking == Type::Fighting)) [[unlikely]] {
    std::replace(defending.begin(), defending.end(), Type::Ghost, Type::Unknown);
  }
  return by_types[index(defending[0])][index(defending[1])];
}

constexpr Matchup matchup_of(Type attacking, const Side& foe) {
  return matchup_of(attacking, foe.types, foe.has(Volatile::Foresight));
}

// The two stats that meet in the formula.
struct Contest {
  int attack;
  int defense;
};

// The formula works on bytes, so if either stat is too big, both are divided by four.
template <class Rules>
constexpr Contest scaled_down(Contest stats) {
  const int shift = (stats.attack | stats.defense) > 255 ? 2 : 0;
  stats = {std::max(1, stats.attack >> shift), stats.defense >> shift};
  // GLITCH: a link battle divides only once, so a stat of 1024 or more wraps around.
  if constexpr (Rules::kStatsWrapAt1024) stats = {stats.attack & 255, stats.defense & 255};
  if constexpr (!Rules::kAttackMayWrapToZero) stats.attack = std::max(1, stats.attack);
  return stats;
}

// GLITCH: Metal Powder comes after the scaling, and when it overflows a byte it halves both stats.
constexpr Contest with_metal_powder(Contest stats) {
  stats.defense += stats.defense / 2;
  return stats.defense > 255 ? Contest{std::max(1, stats.attack / 2), stats.defense / 2} : stats;
}

constexpr bool is_species_item(Item item) {
  return data(item).effect >= ItemEffect::LightBall && data(item).effect <= ItemEffect::ThickClub;
}

constexpr bool doubles_attack(Item item, Species species, bool special) {
  if (item == Item::LightBall) return special && species == Species::Pikachu;
  return item == Item::ThickClub && !special && (species == Species::Cubone || species == Species::Marowak);
}

constexpr bool is_powdered(Item item, Species species) {
  return item == Item::MetalPowder && species == Species::Ditto;
}

// Species items go by what the holder really is, whatever it has transformed into.
inline Species true_species(const Teams& teams, const Battle& battle, const Side& side) {
  return teams.team(&side == battle.sides.data() ? SideId::P1 : SideId::P2)[side.active].species;
}

template <class Rules>
Contest contest(const Teams& teams, const Battle& battle, const Side& user, const Side& foe, Type type, bool critical) {
  const bool special = is_special(type);
  const int offset = static_cast<int>(special) * index(Stat::SpAttack);
  const int attacking = index(Stat::Attack) + offset;
  const int defending = index(Stat::Defense) + offset;
  const bool screened = foe.timer(special ? Timer::LightScreen : Timer::Reflect) != 0;
  Contest stats{user.stats[attacking], foe.stats[defending] << (screened ? 1 : 0)};
  // A critical hit sets aside stages, burn and screens, unless the stages are in its favour.
  if (critical && user.stages[attacking] <= foe.stages[defending]) [[unlikely]] {
    stats = {teams.bare_stats(user.form)[attacking], teams.bare_stats(foe.form)[defending]};
  }
  if (is_species_item(user.item)) [[unlikely]] {
    if (doubles_attack(user.item, true_species(teams, battle, user), special)) stats.attack *= 2;
  }
  if (foe.item == Item::MetalPowder && is_powdered(foe.item, true_species(teams, battle, foe))) [[unlikely]] {
    if constexpr (Rules::kMetalPowderAfterScaling) return with_metal_powder(scaled_down<Rules>(stats));
    stats.defense += stats.defense / 2;
  }
  return scaled_down<Rules>(stats);
}

// For each item, the number of the type that it strengthens, or of none.
template <class Rules>
inline constexpr auto kBoostedType = [] {
  std::array<std::uint8_t, kItemData.size()> types{};
  for (std::size_t item = 0; item < types.size(); ++item) {
    types[item] = kItemData[item].effect == ItemEffect::TypeBoost ? index(kItemData[item].boosted_type) : kTypeCount;
  }
  // GLITCH: on the cartridge Dragon Fang does nothing; its effect went to Dragon Scale.
  if (Rules::kDragonFangBoosts) types[index(Item::DragonFang)] = index(Type::Dragon);
  return types;
}();

template <class Rules>
constexpr bool boosts(Item item, Type type) {
  return kBoostedType<Rules>[index(item)] == index(type);
}

struct Blow {
  int level;
  int power;
  Contest stats;
  bool explosive = false;  // halves the defence
  bool item_boost = false;
  bool critical = false;
  bool stomps = false;  // on a minimized target, under rules where that is part of the base damage
};

inline constexpr auto kLevelTerms = [] {
  std::array<std::uint8_t, kMaxLevel + 1> terms{};
  for (int level = 0; level <= kMaxLevel; ++level) terms[level] = 2 * level / 5 + 2;
  return terms;
}();

template <class Rules>
constexpr int base_damage(const Blow& blow) {
  if (blow.power == 0) [[unlikely]] {
    return 0;
  }
  const unsigned defense = std::max(1, blow.stats.defense >> (blow.explosive ? 1 : 0));
  unsigned damage = kLevelTerms[blow.level] * blow.power * blow.stats.attack / (defense * 50);
  const int critical = blow.critical ? 1 : 0;
  if constexpr (!Rules::kItemBoostBeforeCritical) damage <<= critical;
  // GLITCH: Showdown drops the doubling unless the item's boost has come to a whole number in floating point.
  const unsigned boosted = damage + damage / 10;
  const bool doubles = blow.stomps && (!blow.item_boost || damage * 1.1 == boosted);
  if (blow.item_boost) [[unlikely]] {
    damage = boosted;
  }
  if constexpr (Rules::kItemBoostBeforeCritical) damage <<= critical;
  return Rules::cap_base_damage(static_cast<int>(doubles ? 2 * damage : damage)) + 2;
}

constexpr int with_weather(int damage, Weather weather, Move move, Type type) {
  if (weather != Weather::Rain && weather != Weather::Sun) return damage;
  const bool rain = weather == Weather::Rain;
  if (type == (rain ? Type::Water : Type::Fire)) return damage * 3 / 2;
  if (type == (rain ? Type::Fire : Type::Water) || (rain && move == Move::SolarBeam)) return std::max(1, damage / 2);
  return damage;
}

// Weather, the bonus for the user's own type, and the type chart. Struggle has none of them.
template <class Rules>
constexpr int with_modifiers(int damage, const Battle& battle, const Side& user, Move move, Type type,
                             Matchup matchup) {
  if (move == Move::Struggle || damage == 0) [[unlikely]] {
    return damage;
  }
  if constexpr (Rules::kWeatherBeforeStab) damage = with_weather(damage, battle.weather, move, type);
  const bool own_type = (static_cast<int>(user.types[0] == type) | static_cast<int>(user.types[1] == type)) != 0;
  damage += (damage >> 1) * static_cast<int>(own_type);
  if constexpr (!Rules::kWeatherBeforeStab) damage = with_weather(damage, battle.weather, move, type);
  if constexpr (Rules::kTypeChartRoundsEachRow) return std::max(1, damage >> matchup.halvings) * matchup.factor;
  return std::max(matchup.is_immune() ? 0 : 1, damage * matchup.factor >> matchup.halvings);
}

// The chance in 256 of a critical hit.
template <class Rules>
int critical_chance(const Teams& teams, const Side& user, Move move) {
  static constexpr std::array<std::uint8_t, 5> kByStage{17, 32, 64, 85, 128};
  if (Rules::kChanseyAndFarfetchdNeedTheirItem || is_species_item(user.item)) {
    const Species species = teams.form(user.form).species;
    if (species == Species::Chansey || species == Species::Farfetchd) [[unlikely]] {
      if (user.item == (species == Species::Chansey ? Item::LuckyPunch : Item::Stick)) return kByStage[2];
      if (Rules::kChanseyAndFarfetchdNeedTheirItem) return kByStage[0];
    }
  }
  return kByStage[static_cast<int>(user.has(Volatile::FocusEnergy)) + static_cast<int>(user.item == Item::ScopeLens) +
                  2 * static_cast<int>(data(move).high_critical)];
}

// Flail and Reversal go by the length of the HP bar, in pixels out of 48.
template <class Rules>
constexpr int reversal_power(int hp, int max_hp) {
  const int pixels = Rules::kHpBarIsWorkedOutInBytes && max_hp > 255 ? hp * 48 / 4 / (max_hp / 4) : hp * 48 / max_hp;
  return pixels <= 1 ? 200 : pixels <= 4 ? 150 : pixels <= 9 ? 100 : pixels <= 16 ? 80 : pixels <= 32 ? 40 : 20;
}

}  // namespace thickclub::mechanics
