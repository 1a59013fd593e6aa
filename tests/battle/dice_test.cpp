// The fast dice have exactly the odds of the cartridge's procedures on uniform bytes.
#include <gtest/gtest.h>

#include <functional>
#include <map>
#include <numeric>

#include "battle/dice/link_dice.hpp"
#include "search/random_play.hpp"
#include "search/sample_teams.hpp"

namespace thickclub {
namespace {

using Question = std::function<int(Dice&)>;
using Distribution = std::map<int, int>;  // in lowest terms

// Hands out 16 chosen bits, and notes any request for more.
struct Prefix {
  std::uint32_t bits;
  int requests = 0;

  std::uint32_t next16() { return requests++ == 0 ? bits : 0xFFFF; }
};

class TwoBytes final : public CartridgeDice {
 public:
  explicit TwoBytes(int bits) : bits_(bits) {}
  bool ran_out() const { return drawn_ > 2; }

 private:
  int next_byte() override { return (++drawn_ <= 2 ? bits_ >> (8 * drawn_ - 8) : drawn_ * 37) & 255; }

  int bits_;
  int drawn_ = 0;
};

// Both kinds of dice start afresh when they redraw, so the runs that 16 bits complete have the odds of all runs.
Distribution over_all_prefixes(auto answer) {
  Distribution counts;
  for (int bits = 0; bits <= 0xFFFF; ++bits) {
    if (const std::optional<int> value = answer(bits)) ++counts[*value];
  }
  int divisor = 0;
  for (const auto& entry : counts) divisor = std::gcd(divisor, entry.second);
  for (auto& entry : counts) entry.second /= divisor;
  return counts;
}

void expect_equal_odds(const Question& ask) {
  const Distribution cartridge = over_all_prefixes([&](int bits) {
    TwoBytes dice(bits);
    const int answer = ask(dice);
    return dice.ran_out() ? std::nullopt : std::optional(answer);
  });
  const Distribution fast = over_all_prefixes([&](int bits) {
    BasicFastDice<Prefix> dice(Prefix{static_cast<std::uint32_t>(bits)});
    DiceRef any(dice);
    const int answer = ask(any);
    return dice.random().requests > 1 ? std::nullopt : std::optional(answer);
  });
  EXPECT_FALSE(fast.empty());
  EXPECT_EQ(fast, cartridge);
}

// Keeps a few different questions of each kind, as the engine really asks them.
class Collector final : public Dice {
 public:
  std::map<Roll, std::map<int, Question>> questions;

  bool in_cartridge_order() const override { return true; }
  bool chance(Roll roll, SideId side, Odds odds) override {
    return keep(roll, odds.times, [=](Dice& dice) { return dice.chance(roll, side, odds) ? 1 : 0; }) != 0;
  }
  int between(Roll roll, SideId side, int least, int greatest) override {
    return keep(roll, greatest, [=](Dice& dice) { return dice.between(roll, side, least, greatest); });
  }
  int weighted(Roll roll, SideId side, Weights weights) override {
    return keep(roll, 0, [=](Dice& dice) { return dice.weighted(roll, side, weights); });
  }
  int one_of(Roll roll, SideId side, const Options& options) override {
    return keep(roll, options.size(), [=](Dice& dice) { return dice.one_of(roll, side, options); });
  }
  int damage(SideId side, int unrolled, int lethal) override { return fast_.damage(side, unrolled, lethal); }

 private:
  int keep(Roll roll, int variant, const Question& question) {
    if (questions[roll].size() < 4) questions[roll].emplace(variant, question);
    DiceRef any(fast_);
    return question(any);
  }

  FastDice fast_{1};
};

TEST(FastDice, HaveTheCartridgesOddsForEveryKindOfRoll) {
  Collector collector;
  Observer nobody;
  Random random(2);
  for (int i = 0; i < 400; ++i) {
    const Teams teams(random_team(random), random_team(random));
    for (Battle battle = start(teams, collector, nobody); !battle.is_over();) {
      const Choice p1 = random_choice(choices(teams, battle, SideId::P1), random);
      update(teams, battle, p1, random_choice(choices(teams, battle, SideId::P2), random), collector, nobody);
    }
  }
  for (int kind = 0; kind <= index(Roll::Metronome); ++kind) {
    SCOPED_TRACE(kind);
    const auto& variants = collector.questions[static_cast<Roll>(kind)];
    EXPECT_FALSE(variants.empty());
    for (const auto& variant : variants) expect_equal_odds(variant.second);
  }
}

TEST(FastDice, HaveTheCartridgesOddsForDamage) {
  for (const int unrolled : {2, 255, 999}) {
    expect_equal_odds([=](Dice& dice) { return dice.damage(SideId::P1, unrolled, 999); });
  }
}

TEST(FastDice, HaveTheCartridgesOddsAtTheExtremes) {
  for (const int times : {0, 1, 255, 256}) {
    expect_equal_odds([=](Dice& dice) { return dice.chance(Roll::Accuracy, SideId::P1, {times, 256}) ? 1 : 0; });
  }
}

TEST(Random, GivesTheSameNumbersEverywhere) {
  Random random = Random::from_state(1);
  EXPECT_EQ(random.next32(), 0xD1342543);
  EXPECT_EQ(random.state(), 0xD1342543DE82EF96);
}

}  // namespace
}  // namespace thickclub
