// Dice with exactly the cartridge's odds, at one multiplication a question.
#pragma once

#include <functional>

#include "battle/dice/dice.hpp"
#include "battle/dice/random.hpp"

namespace thickclub {

template <class Source>
class BasicFastDice {
 public:
  constexpr explicit BasicFastDice(Source source) : source_(source) {}
  constexpr explicit BasicFastDice(std::uint64_t seed) : source_(seed) {}

  // Players may draw from the same generator.
  constexpr Source& random() { return source_; }
  constexpr const Source& random() const { return source_; }

  static constexpr bool in_cartridge_order() { return false; }

  constexpr bool chance(Roll /*roll*/, SideId /*side*/, Odds odds) { return below(odds.out_of) < odds.times; }

  constexpr int between(Roll /*roll*/, SideId /*side*/, int least, int greatest) {
    return least + below(greatest - least + 1);
  }

  constexpr int weighted(Roll /*roll*/, SideId /*side*/, Weights weights) {
    int rest = below(std::ranges::fold_left(weights, 0, std::plus{}));
    int passed = 0;
    for (const int weight : weights) passed += (rest -= weight) >= 0 ? 1 : 0;
    return passed;
  }

  constexpr int one_of(Roll /*roll*/, SideId /*side*/, const Options& options) {
    return options[below(options.size())];
  }

  constexpr int damage(SideId /*side*/, int unrolled, int /*lethal*/) {
    return varied(unrolled, kLeastDamageFactor + below(kGreatestDamageFactor - kLeastDamageFactor + 1));
  }

 private:
  constexpr int below(int bound) { return exactly_below(source_, bound); }

  Source source_;
};

using FastDice = BasicFastDice<Random>;

// Lets any dice stand where a Dice& is wanted. They are borrowed, not copied.
template <class Inner>
class DiceRef final : public Dice {
 public:
  explicit DiceRef(Inner& inner) : inner_(&inner) {}

  bool in_cartridge_order() const override { return inner_->in_cartridge_order(); }
  bool chance(Roll roll, SideId side, Odds odds) override { return inner_->chance(roll, side, odds); }
  int between(Roll roll, SideId side, int least, int greatest) override {
    return inner_->between(roll, side, least, greatest);
  }
  int weighted(Roll roll, SideId side, Weights weights) override { return inner_->weighted(roll, side, weights); }
  int one_of(Roll roll, SideId side, const Options& options) override { return inner_->one_of(roll, side, options); }
  int damage(SideId side, int unrolled, int lethal) override { return inner_->damage(side, unrolled, lethal); }

 private:
  Inner* inner_;
};

}  // namespace thickclub
