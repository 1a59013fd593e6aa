// What each Pokémon's four moves would do to each foe, worked out once a pairing.
#pragma once

#include "battle/choice.hpp"
#include "battle/teams.hpp"

namespace thickclub::stadium {

struct Shot {
  float share = 0;  // of the foe's full HP, on a mean roll; may exceed 1
  float chance = 0;
};

struct Volley {
  std::array<Shot, kMoveSlots> shots{};
  Shot best;  // the attack to repeat. Its chance is in hits a turn, so half for a move that charges.
  Move best_move = Move::None;
  std::uint8_t best_slot = 0;
  std::uint8_t outclassed = 0;  // bits: slots whose attack does nothing that the best does not do better
};

constexpr Choices moves_among(Choices legal, unsigned slots = 0b1111) {
  return Choices::from_bits(legal.bits() & Choices::of(slots, 0).bits());
}
constexpr Choices switches_among(Choices legal) {
  return Choices::from_bits(legal.bits() & Choices::of(0, 0b111111).bits());
}

constexpr float quotient(int above, int below) { return static_cast<float>(above) / static_cast<float>(below); }
constexpr float health(const Side& side) { return quotient(side.hp, side.max_hp); }

// The chance that a hit of this mean size takes all of `hp`. The roll is within 8% of the mean.
constexpr float knockout_chance(float share, float hp) {
  constexpr float kSpread = 0.08F;
  constexpr float kCritical = 1.0F / 16;
  if (share <= hp / 2) return 0;
  return std::clamp((share * (1 + kSpread) - hp) / (2 * kSpread * share), kCritical, 1.0F);
}

// Whether the move gives the foe a free turn before it strikes. Fly and Dig hide instead.
constexpr bool charges_in_the_open(Effect effect, Weather weather) {
  return charges_first(effect) && effect != Effect::Fly && (effect != Effect::SolarBeam || weather != Weather::Sun);
}

constexpr bool takes_several_turns(Effect effect) {
  using enum Effect;
  return charges_first(effect) || effect == Thrash || effect == Rollout || effect == Bide || effect == FutureSight;
}

// Whether an attack costs its user nothing but the turn.
constexpr bool is_repeatable(Effect effect) {
  using enum Effect;
  return effect != Recoil && effect != Selfdestruct && effect != HyperBeam && !takes_several_turns(effect);
}

// Whether an attack's damage comes from the formula.
constexpr bool uses_stats(Move move) { return data(move).effect < Effect::FixedDamage; }

class Volleys {
 public:
  explicit Volleys(const Teams& teams);

  const Teams& teams() const { return *teams_; }

  // Between two Pokémon that have just come in.
  const Volley& fresh(SideId side, int position, int foe_position) const {
    return fresh_[Teams::form_of(side, position)][foe_position].volley;
  }

  // Between the two on the field, with the foe taken to be in reach. Valid until the next call for that side.
  const Volley& now(const Battle& battle, SideId side);

  // Any move, between two Pokémon that have just come in.
  Shot fresh_shot(SideId side, int position, int foe_position, Move move) const;

  // What the stages and the burn of the Pokémon on the field make of its fresh damage with this move.
  float boost(const Side& user, Move move) const {
    const Stat stat = is_special(data(move).type) ? Stat::SpAttack : Stat::Attack;
    return quotient(user.stat(stat), teams_->bare_stat(user.form, stat));
  }

 private:
  // All that an ordinary move's estimate depends on.
  using Key = std::array<std::uint64_t, 3>;
  struct Entry {
    Key key{};
    Volley volley;
    bool is_situational = false;
  };

  static Key key_of(const Battle& battle, SideId side);
  Entry work_out(const Battle& battle, SideId side) const;

  const Teams* teams_;
  Battle opening_;
  std::array<std::array<Entry, kPartySize>, 2UZ * kPartySize> fresh_{};  // by form and foe's position
  std::array<Entry, 2> latest_{};
};

}  // namespace thickclub::stadium
