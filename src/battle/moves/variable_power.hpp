// Attacks whose power is rolled or read from the position.
#pragma once

#include "battle/moves/single_hit.hpp"

namespace thickclub::mechanics {

inline constexpr std::array<std::uint8_t, 7> kMagnitudePowers{10, 30, 50, 70, 90, 110, 150};
inline constexpr int kLeastMagnitude = 4;

template <class T>
void magnitude(T& turn, Side& user, Side& foe) {
  Attack attack(user.move, foe);
  roll_critical(turn, user, attack);
  const int size = turn.weighted(Roll::Magnitude, user, T::Rules::kMagnitudeWeights);
  tell<event::Magnitude>(turn, user, kLeastMagnitude + size);
  attack.power = kMagnitudePowers[size];
  double_if<typename T::Rules>(foe.has(Volatile::Underground), attack);
  compute_damage(turn, user, foe, attack);
  vary_damage(turn, user, foe, attack);
  check_hit(turn, user, foe, attack);
  deliver_and_conclude(turn, user, foe, attack);
}

// No critical hit is rolled, and there is no random factor.
template <class T>
void reversal(T& turn, Side& user, Side& foe) {
  Attack attack(user.move, foe);
  attack.power = reversal_power<typename T::Rules>(user.hp, user.max_hp);
  attack.critical = turn.battle.stale_critical;  // GLITCH: so one that was left over counts
  compute_damage(turn, user, foe, attack);
  check_hit(turn, user, foe, attack);
  deliver_and_conclude(turn, user, foe, attack);
}

inline constexpr std::array<std::uint8_t, 3> kPresentPowers{40, 80, 120};  // the fourth outcome is the gift

// GLITCH: in a link battle, checking the type chart overwrites the formula's inputs. The attack becomes the matchup in
// tenths, the defence the number of the user's second type (1 with its own type), and the level that of the target's.
template <class Rules>
constexpr void garble_present(Blow& blow, const Side& user, const Side& foe, Matchup matchup) {
  blow.level = cartridge_number(foe.types[1]);
  blow.stats = {matchup.tenths(), has_type(user.types, Type::Normal) ? 0 : cartridge_number(user.types[1])};
  if constexpr (!Rules::kPresentReadsMatchup) blow.stats = {10, cartridge_number(user.types[1])};
}

template <class T>
void give_present(T& turn, Side& user, Side& foe) {
  using Rules = typename T::Rules;
  turn.last_damage = 0;
  if (foe.hp == foe.max_hp || (Rules::kGiftCountsAsAHit && foe.has(Volatile::Substitute))) return fail(turn, user);
  heal(turn, foe, share_of_hp<Rules>(foe, 4), Cause::Move);
  if constexpr (Rules::kGiftCountsAsAHit) {
    turn.hit_substitute = false;
    build_rage(turn, foe);
    try_kings_rock(turn, user, foe, Move::Present);
  }
}

template <class T>
void present(T& turn, Side& user, Side& foe) {
  Attack attack(user.move, foe);
  check_hit(turn, user, foe, attack);
  if (worth_rolling(turn, attack)) {
    roll_critical(turn, user, attack);
    Blow blow = blow_of(turn, user, foe, attack);
    if constexpr (T::Rules::kPresentReadsTypeNumbers)
      garble_present<typename T::Rules>(blow, user, foe, attack.matchup);
    if (attack.fails()) {
      // The damage is dropped, but its size decides whether the cartridge draws a random factor. The power is now the
      // number of the target's first type, and the defence the 40 frames of the pause after a miss.
      blow.power = cartridge_number(foe.types[0]);
      blow.stats.defense = 40;
    } else if (const std::size_t gift = turn.weighted(Roll::Present, user, T::Rules::kPresentWeights);
               gift < kPresentPowers.size()) {
      blow.power = kPresentPowers[gift];
    } else {
      leave_critical(turn, attack);
      return give_present(turn, user, foe);
    }
    apply_modifiers(turn, user, attack, base_damage<typename T::Rules>(blow));
    vary_damage(turn, user, foe, attack);
  }
  deliver_and_conclude(turn, user, foe, attack);
}

}  // namespace thickclub::mechanics
