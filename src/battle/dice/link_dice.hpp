// Dice that answer as the cartridge does, byte for byte and redraw for redraw.
#pragma once

#include "battle/dice/dice.hpp"

namespace thickclub {

// The cartridge's procedures, over any stream of bytes. They know the questions of the Crystal rules only.
class CartridgeDice : public Dice {
 public:
  bool in_cartridge_order() const final { return true; }
  bool chance(Roll roll, SideId side, Odds odds) final;
  int between(Roll roll, SideId side, int least, int greatest) final;
  int weighted(Roll roll, SideId side, Weights weights) final;
  int one_of(Roll roll, SideId side, const Options& options) final;
  int damage(SideId side, int unrolled, int lethal) final;

 private:
  virtual int next_byte() = 0;
  int redraw_until(int mask, int least, int greatest);
};

// The generator that two linked consoles share.
class LinkDice final : public CartridgeDice {
 public:
  using Seed = std::array<std::uint8_t, 10>;

  explicit LinkDice(const Seed& seed) : bytes_(seed) {}

  int bytes_drawn() const { return drawn_; }

 private:
  int next_byte() override;

  Seed bytes_;
  int drawn_ = 0;
};

}  // namespace thickclub
