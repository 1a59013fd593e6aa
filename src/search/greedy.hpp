// The player that takes the best expected damage.
#pragma once

#include "search/player.hpp"

namespace thickclub {

// It remembers nothing, so one can play both sides, on any number of threads.
class Greedy final : public Player {
 public:
  explicit Greedy(const Teams& teams);

  Choice choose(const Battle& battle, SideId side, Choices legal, Random& random) override {
    return best(battle, side, legal, random);
  }
  Choice choose(const Battle& battle, SideId side, Choices legal, Random& random) const {
    return best(battle, side, legal, random);
  }

  // The move that takes the most HP a turn, never counting more than the foe has. It switches only to replace, or if
  // it cannot hurt the foe. With nothing that can, it picks a move at random.
  Choice best(const Battle& battle, SideId id, Choices legal, Random& random) const;

  // The share of a foe's full HP that a party member takes in a turn with its best move, when both are fresh.
  float threat(SideId side, int position, int foe_position) const {
    const auto [physical, special] = threats(side, position, foe_position);
    return std::max(physical, special);
  }
  // The same for its best physical move and its best special move.
  std::array<float, 2> threats(SideId side, int position, int foe_position) const {
    return pairings_[Teams::form_of(side, position)][foe_position].threats;
  }

 private:
  // What one Pokémon's moves do to one foe, by slot.
  struct Pairing {
    std::array<float, kMoveSlots> damage{};
    std::array<float, kMoveSlots> rate{};       // hits a turn
    std::array<float, kMoveSlots> sacrifice{};  // the foe's HP that each point of the user's is worth, if it explodes
    std::array<float, 2> threats{};
    bool is_situational = false;
  };

  Pairing pair_up(const Battle& battle, SideId id) const;
  bool is_as_tabulated(const Battle& battle, const Side& user, const Side& foe) const;
  Choice best_move(const Battle& battle, SideId id, Choices legal) const;
  Choice best_replacement(const Battle& battle, SideId id, Choices switches) const;
  Choice without_damage(const Battle& battle, SideId id, Choices legal, Random& random) const;

  const Teams* teams_;
  std::array<std::array<Pairing, kPartySize>, 2UZ * kPartySize> pairings_{};  // by form and foe's position
};

}  // namespace thickclub
