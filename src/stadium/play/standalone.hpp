#pragma once

#include "search/player.hpp"
#include "stadium/play/volleys.hpp"

namespace thickclub::stadium {

// A player together with the volleys that it reads.
template <class Inner>
class Standalone final : public Player {
 public:
  explicit Standalone(const Teams& teams, const auto&... arguments) : volleys_(teams), inner_(volleys_, arguments...) {}
  Standalone(const Standalone&) = delete;
  Standalone& operator=(const Standalone&) = delete;

  void new_battle() override { inner_.new_battle(); }
  Choice choose(const Battle& battle, SideId side, Choices legal, Random& random) override {
    return inner_.choose(battle, side, legal, random);
  }

 private:
  Volleys volleys_;
  Inner inner_;
};

}  // namespace thickclub::stadium
