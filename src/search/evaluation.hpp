// A guess at who is winning, for the positions at which a search stops.
#pragma once

#include "search/greedy.hpp"
#include "search/weights.hpp"

namespace thickclub {

// p1's share of a battle that is over.
constexpr float final_score(const Battle& battle) {
  return battle.phase == Phase::Tie ? 0.5F : battle.phase == Phase::P1Won ? 1.0F : 0.0F;
}

// What a search knows about two teams. It never changes, so threads can share one.
class Evaluator {
 public:
  explicit Evaluator(const Teams& teams, const EvaluationWeights& weights = {});

  const Teams& teams() const { return *teams_; }
  const Greedy& greedy() const { return greedy_; }

  // p1's chance to win. It judges best with both Pokémon standing.
  float win_chance(const Battle& battle) const;

 private:
  // No status, seven sleep counters, and the four others.
  static constexpr int kStatusKinds = 12;

  // What is worked out once about each Pokémon.
  struct Traits {
    float inverse_hp = 0;
    float standing = 0;
    std::array<float, kStatusKinds> kept{};  // the share of its worth that each status leaves
    std::array<float, kBattleStatCount> inverse_stats{};
    float special_share = 0;                      // of the damage that it deals
    float sleep_activity = 0;                     // the share of turns in which it attacks in its sleep
    std::array<float, 1U << kPartySize> worth{};  // by the set of foes that still stand
  };

  // What the Pokémon on the field brings to a duel. Its powers are relative to those that it entered with.
  struct Fighter {
    float health;
    std::array<float, 2> attack;   // physical and special
    std::array<float, 2> frailty;  // likewise
    float activity;                // the share of turns in which it gets to attack
    float wear;                    // the share of its HP that it loses each turn anyway
  };

  void note_habits(int form);
  void note_matchups(SideId id, int position);

  float condition(const Traits& traits, float health, Status status) const;
  Fighter fighter(SideId id, const Side& side) const;
  void add_rare_conditions(Fighter& fighter, const Side& side, const Traits& traits) const;
  float bench_strength(SideId id, const Side& side, unsigned foes) const;
  float active_strength(SideId id, const Side& side, const Fighter& fighter, unsigned foes) const;
  float duel(const Battle& battle, const std::array<Fighter, 2>& fighters) const;

  const Teams* teams_;
  EvaluationWeights weights_;
  Greedy greedy_;
  std::array<Traits, 2UZ * kPartySize> traits_{};  // by form
};

}  // namespace thickclub
