// The rough damage formula that a trainer uses to choose its three. It has no random factor and no stat scaling.
#pragma once

#include "dex/pokemon.hpp"

namespace thickclub::stadium {

// What a move brings to the estimate, whoever it is used on.
class Attack {
 public:
  Attack() = default;

  constexpr Attack(const Pokemon& attacker, Move move, bool ignores_types)
      : effect_(data(move).effect), type_(data(move).type) {
    if (!uses_formula(move)) {
      is_fixed_ = true;
      amount_ = fixed_damage(attacker, move);
      return;
    }
    amount_ = (2 * attacker.level / 5 + 2) * power(attacker, move) * attack_stat(attacker, type_);
    is_boosted_ = boosts(attacker.item, type_);
    is_typed_ = !ignores_types && effect_ != Effect::FutureSight;
    has_stab_ = has_type(attacker.types(), type_);
  }

  // GLITCH: fixed damage takes no notice of immunities, or of the Little Cup's rule against two of these moves.
  constexpr std::uint32_t damage(const Pokemon& defender) const {
    if (is_fixed_) return effect_ == Effect::SuperFang ? std::max(1, defender.stats.hp / 2) : amount_;
    std::uint32_t x = uncapped(defender);
    x = x < kCap ? x + 2 : kCap - 1;
    if (!is_typed_) return x;
    x += has_stab_ ? x / 2 : 0;
    const auto [first, second] = defender.types();
    const Halves halves = kHalves[index(type_)][index(first)][index(second)];
    return (x * halves[0] / 2) * halves[1] / 2;
  }

  // The cap is lower than the two results just under it, so only here can a weaker move of the same type do more.
  constexpr bool is_capped(const Pokemon& defender) const { return !is_fixed_ && uncapped(defender) >= kCap; }

  static constexpr bool uses_formula(Move move) {
    switch (data(move).effect) {
      case Effect::OneHitKo:
      case Effect::SuperFang:
      case Effect::FixedDamage:
      case Effect::LevelDamage:
      case Effect::Psywave: return false;
      default: return data(move).power != 0;
    }
  }

  static constexpr int power(const Pokemon& attacker, Move move) {
    switch (data(move).effect) {
      case Effect::Reversal: return 60;
      case Effect::Present: return 52;
      case Effect::Magnitude: return 64;
      case Effect::Return: return return_power(attacker.friendship);
      case Effect::Frustration: return frustration_power(attacker.friendship);
      default: return data(move).power;
    }
  }

 private:
  static constexpr std::uint32_t kCap = 999;

  // A move's multipliers against two types, in halves and in the chart's order, since each step rounds down.
  using Halves = std::array<std::uint8_t, 2>;
  using HalvesTable = std::array<std::array<std::array<Halves, kTypeCount>, kTypeCount>, kTypeCount>;
  static const HalvesTable kHalves;

  static constexpr int fixed_damage(const Pokemon& attacker, Move move) {
    if (data(move).power == 0) return 0;
    switch (data(move).effect) {
      case Effect::OneHitKo: return 65535;
      case Effect::LevelDamage: return attacker.level;
      case Effect::Psywave: return 3 * attacker.level / 4;
      default: return data(move).power;
    }
  }

  static constexpr int attack_stat(const Pokemon& attacker, Type type) {
    const Species species = attacker.species;
    if (is_special(type)) {
      return attacker.stats.spa * (attacker.item == Item::LightBall && species == Species::Pikachu ? 2 : 1);
    }
    const bool has_club =
        attacker.item == Item::ThickClub && (species == Species::Cubone || species == Species::Marowak);
    return attacker.stats.atk * (has_club ? 2 : 1);
  }

  static constexpr bool boosts(Item item, Type type) {
    if (item == Item::DragonFang) return type == Type::Dragon;  // it does nothing on the Game Boy
    return data(item).effect == ItemEffect::TypeBoost && data(item).boosted_type == type;
  }

  constexpr std::uint32_t uncapped(const Pokemon& defender) const {
    std::uint32_t defense = is_special(type_) ? defender.stats.spd : defender.stats.def;
    if (effect_ == Effect::Selfdestruct) defense /= 2;
    const std::uint32_t x = amount_ / (std::max(defense, 1U) * 50);
    return is_boosted_ ? x * 110 / 100 : x;
  }

  std::uint32_t amount_ = 0;  // the fixed damage, or the formula's numerator
  Effect effect_{};
  Type type_{};
  bool is_fixed_ = false, is_boosted_ = false, is_typed_ = false, has_stab_ = false;
};

// How much of the target's HP that is, out of 255.
constexpr int share(std::uint32_t damage, const Pokemon& target) {
  return static_cast<int>(std::min(255U, damage * 255 / std::max<std::uint32_t>(target.stats.hp, 1)));
}

}  // namespace thickclub::stadium
