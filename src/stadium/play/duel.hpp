// A rough forecast of two Pokémon trading their best attacks until one falls.
#pragma once

#include <algorithm>
#include <cmath>

namespace thickclub::stadium {

// HP and damage are shares of the full HP of whoever loses them.
struct Duellist {
  float hp = 1;
  float hit = 0;    // what its best attack takes
  float rate = 0;   // and how many of those land in a turn
  float idle = 0;   // turns that it will lose
  float wear = 0;   // HP that it loses each turn without being hit
  float life = 0;   // the worth of its being alive at all
  float stake = 1;  // the worth of its full HP: more with boosts, less with a status

  constexpr float worth() const { return life + hp * stake; }
};

struct Siege {
  float turns;
  float variance;
  float pace;
};

// How long the attacker needs.
inline Siege siege(const Duellist& attacker, const Duellist& target) {
  constexpr float kFeeble = 0.02F;
  const float hit = std::max(attacker.hit, kFeeble);
  const float rate = std::max(attacker.rate, 0.1F);
  // Whole hits at a high roll and at a low one, and a little for the exact figure, so that more damage is always
  // better.
  const float exact = target.hp / hit;
  const float hits = 0.45F * static_cast<float>(static_cast<int>(exact * 0.93F) + static_cast<int>(exact * 1.08F)) +
                     0.1F * exact + 0.95F;
  const float pace = hit * rate;
  const float interval = 1 / rate;
  float turns = attacker.idle + hits * interval;
  if (target.wear > 0) turns = std::min(turns, (target.hp + attacker.idle * pace) / (pace + target.wear) + 0.5F);
  return {turns, hits * (interval - 1) * interval + 0.3F * attacker.idle + 0.03F * turns, pace};
}

// What `own` will be worth if it wins, less what `foe` will be worth if it does, by their odds. The foe moves next.
inline float duel(const Duellist& own, const Duellist& foe) {
  constexpr float kDoubt = 1.0F;
  constexpr float kLeastLeft = 0.05F;  // of a winner's HP, since it wins only when things go its way
  const Siege attack = siege(own, foe);
  const Siege defence = siege(foe, own);
  const float lead = defence.turns - attack.turns - 0.5F;
  const float wins = 0.5F + 0.5F * lead / std::sqrt(lead * lead + kDoubt * (attack.variance + defence.variance));
  const float turns = std::min(attack.turns, defence.turns);
  const float own_left = own.hp - std::max(0.0F, turns - foe.idle) * defence.pace - turns * own.wear;
  const float foe_left = foe.hp - std::max(0.0F, turns - 1 - own.idle) * attack.pace - turns * foe.wear;
  return wins * (own.life + std::max(own_left, kLeastLeft * own.hp) * own.stake) -
         (1 - wins) * (foe.life + std::max(foe_left, kLeastLeft * foe.hp) * foe.stake);
}

}  // namespace thickclub::stadium
