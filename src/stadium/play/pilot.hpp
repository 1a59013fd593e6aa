// The simulated player. It weighs each choice by the duel that would follow.
#pragma once

#include <memory>

#include "search/player.hpp"
#include "stadium/play/tactics.hpp"

namespace thickclub::stadium {

// It knows what a person with the trainer's listing knows. Of the foe's bench it reads only the size, and it reads no
// hidden counter, such as that of sleep or confusion.
class Pilot final : public Player {
 public:
  // The volleys may be shared with the other player, and must outlive this one.
  explicit Pilot(Volleys& volleys) : volleys_(&volleys) {}

  void new_battle() override { *this = Pilot(*volleys_); }
  Choice choose(const Battle& battle, SideId side, Choices legal, Random& random) override;

 private:
  Duellist active(const Battle& battle, SideId side, Shot attack) const;
  float value_of_switch(const Battle& battle, SideId side, int position, Move expected) const;

  Volleys* volleys_;
  std::array<int, 2> turns_asleep_{};  // by side
  bool has_just_switched_ = false;
};

// One that needs no volleys from outside.
std::unique_ptr<Player> make_pilot(const Teams& teams);

}  // namespace thickclub::stadium
