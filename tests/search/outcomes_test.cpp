#include "search/outcomes.hpp"

#include <cmath>
#include <numeric>
#include <unordered_map>

#include "battle/scenario.hpp"
#include "battle/wild_battles.hpp"

namespace thickclub {
namespace {

using test_kit::for_wild_steps;
using test_kit::mon;
using test_kit::Step;
using enum Move;

struct Digest {
  std::size_t operator()(const Battle& battle) const { return digest(battle); }
};
using Distribution =
    std::unordered_map<Battle, double, Digest, decltype([](auto& a, auto& b) { return same_bytes(a, b); })>;

double total(const Listing& listing) {
  double sum = 0;
  for (const Outcome& outcome : listing.outcomes) sum += outcome.probability;
  return sum;
}

Distribution distribution_of(const Listing& listing) {
  Distribution chances;
  for (const auto& [battle, probability] : listing.outcomes) chances[battle] += probability;
  EXPECT_EQ(chances.size(), listing.outcomes.size()) << "equal outcomes were not merged";
  return chances;
}

// A second, plain way to list outcomes. It heeds no `lethal`, joins no paths and can ask in the cartridge's order.
class Odometer final : public Dice {
 public:
  explicit Odometer(bool in_cartridge_order) : in_cartridge_order_(in_cartridge_order) {}

  // Empty if it takes too many plays.
  Distribution list(const Teams& teams, const Battle& from, Choice p1, Choice p2, int most_plays) {
    Distribution chances;
    Observer nobody;
    do {
      if (most_plays-- == 0) return {};
      Battle battle = from;
      asked_ = 0;
      probability_ = 1;
      update(teams, battle, p1, p2, *this, nobody);
      chances[battle] += probability_;
      while (!wheels_.empty() && ++wheels_.back().at == wheels_.back().faces.size()) wheels_.pop_back();
    } while (!wheels_.empty());
    return chances;
  }

  bool in_cartridge_order() const override { return in_cartridge_order_; }
  bool chance(Roll /*roll*/, SideId /*side*/, Odds odds) override {
    return spin(2, [&](int i) { return Face{i, i == 1 ? odds.times : odds.out_of - odds.times}; }) == 1;
  }
  int between(Roll /*roll*/, SideId /*side*/, int least, int greatest) override {
    return spin(greatest - least + 1, [&](int i) { return Face{least + i, 1}; });
  }
  int weighted(Roll /*roll*/, SideId /*side*/, Weights weights) override {
    return spin(static_cast<int>(weights.size()), [&](int i) { return Face{i, weights[i]}; });
  }
  int one_of(Roll /*roll*/, SideId /*side*/, const Options& options) override {
    return spin(options.size(), [&](int i) { return Face{options[i], 1}; });
  }
  int damage(SideId /*side*/, int unrolled, int /*lethal*/) override {
    return spin(39, [&](int i) { return Face{unrolled * (217 + i) / 255, 1}; });
  }

 private:
  struct Face {
    int answer, weight;
  };
  struct Wheel {
    std::vector<Face> faces;
    std::size_t at = 0;
    int total = 0;
  };

  int spin(int count, auto face_at) {
    if (asked_ == wheels_.size()) {
      Wheel& wheel = wheels_.emplace_back();
      for (int i = 0; i < count; ++i) {
        const Face face = face_at(i);
        if (face.weight == 0) continue;
        if (wheel.faces.empty() || wheel.faces.back().answer != face.answer) wheel.faces.push_back({face.answer, 0});
        wheel.faces.back().weight += face.weight;
        wheel.total += face.weight;
      }
    }
    const Wheel& wheel = wheels_[asked_++];
    probability_ *= static_cast<double>(wheel.faces[wheel.at].weight) / wheel.total;
    return wheel.faces[wheel.at].answer;
  }

  bool in_cartridge_order_;
  std::vector<Wheel> wheels_;
  std::size_t asked_ = 0;
  double probability_ = 1;
};

::testing::AssertionResult agree(const Distribution& ours, const Distribution& theirs) {
  if (ours.size() != theirs.size()) return ::testing::AssertionFailure() << ours.size() << " against " << theirs.size();
  for (const auto& [battle, probability] : ours) {
    const auto found = theirs.find(battle);
    const double other = found == theirs.end() ? 0 : found->second;
    if (std::abs(probability - other) > 1e-10 * probability) {
      return ::testing::AssertionFailure() << "a chance of " << probability << " against " << other;
    }
  }
  return ::testing::AssertionSuccess();
}

std::string moves_of(const Step& step) {
  const auto move = [](const Side& side, Choice choice) {
    return std::to_string(index(is_move_slot(choice) ? side.moves[slot_of(choice)] : side.move));
  };
  return "moves " + move(step.before.sides[0], step.p1) + " and " + move(step.before.sides[1], step.p2);
}

class Outcomes : public ::testing::TestWithParam<RuleSet> {
 protected:
  const Listing& list(const Step& step, Grain grain = Grain::Exact, std::size_t limit = 5'000) {
    return lister.list(step.teams, step.before, step.p1, step.p2, grain, limit);
  }

  // Of both sides' first moves, on the first turn.
  const Listing& duel(const Pokemon& p1, const Pokemon& p2, Grain grain = Grain::Exact,
                      std::size_t limit = kDefaultMaxOutcomes) {
    const Teams teams({p1}, {p2}, {GetParam()});
    FastDice dice(0);
    return lister.list(teams, start(teams, dice), Choice::Move1, Choice::Move1, grain, limit);
  }

  // Low levels have few distinct damage rolls, which keeps the plain listing short.
  void expect_plain_listing_to_agree(bool in_cartridge_order) {
    constexpr int kSteps = 6'000;
    int compared = 0;
    const auto compare = [&](const Step& step) {
      const Distribution plain = Odometer(in_cartridge_order).list(step.teams, step.before, step.p1, step.p2, 4'000);
      if (plain.empty()) return;
      ++compared;
      EXPECT_TRUE(agree(distribution_of(list(step)), plain)) << moves_of(step);
    };
    for_wild_steps(GetParam(), kSteps, compare, 15);
    EXPECT_GT(compared, kSteps * 9 / 10);
  }

  OutcomeLister lister;
};

TEST_P(Outcomes, SumToOneAndHoldWhatHappened) {
  int complete = 0;
  for_wild_steps(GetParam(), 5'000, [&](const Step& step) {
    const Listing& listing = list(step);
    if (!listing.is_complete) return;
    ++complete;
    EXPECT_NEAR(total(listing), 1, 1e-11);
    const auto happened = [&](const Outcome& outcome) { return same_bytes(outcome.battle, step.after); };
    EXPECT_EQ(std::ranges::count_if(listing.outcomes, happened), 1) << moves_of(step);
  });
  EXPECT_GT(complete, 4'900);
}

TEST_P(Outcomes, AgreeWithAPlainListing) { expect_plain_listing_to_agree(false); }

// So the questions that fast dice are spared change no odds.
TEST_P(Outcomes, AgreeWithTheCartridgesOrderOfQuestions) { expect_plain_listing_to_agree(true); }

// Pearson's statistic, summed over many turns, each with its rare outcomes pooled.
TEST_P(Outcomes, AgreeWithSampledFrequencies) {
  constexpr int kSamples = 2'000;
  double chi_squared = 0;
  int freedom = 0;
  FastDice dice(7);
  for_wild_steps(GetParam(), 600, [&](const Step& step) {
    const Listing& listing = list(step);
    if (!listing.is_complete || listing.outcomes.size() == 1) return;
    Distribution counts;
    for (int i = 0; i < kSamples; ++i) {
      Battle battle = step.before;
      update(step.teams, battle, step.p1, step.p2, dice);
      ++counts[battle];
    }
    std::vector<std::pair<double, double>> bins(1);  // expected and seen
    for (const auto& [battle, probability] : listing.outcomes) {
      if (bins.back().first >= 10) bins.emplace_back();
      bins.back().first += kSamples * probability;
      bins.back().second += counts[battle];
    }
    EXPECT_EQ(counts.size(), listing.outcomes.size()) << "a sampled outcome is not listed";
    if (bins.back().first < 10) {
      bins.front() = {bins.front().first + bins.back().first, bins.front().second + bins.back().second};
      bins.pop_back();
    }
    for (const auto& [expected, seen] : bins) chi_squared += (seen - expected) * (seen - expected) / expected;
    freedom += static_cast<int>(bins.size()) - 1;
  });
  ASSERT_GT(freedom, 1'000);
  EXPECT_NEAR(chi_squared, freedom, 4 * std::sqrt(2.0 * freedom));
}

TEST_P(Outcomes, CoarseOnesAreRealAndSumToOne) {
  for_wild_steps(GetParam(), 2'000, [&](const Step& step) {
    const Listing& exact = list(step);
    if (!exact.is_complete) return;
    const Distribution real = distribution_of(exact);
    const Listing& coarse = list(step, Grain::Coarse);
    EXPECT_NEAR(total(coarse), 1, 1e-11);
    for (const Outcome& outcome : coarse.outcomes) EXPECT_TRUE(real.contains(outcome.battle)) << moves_of(step);
  });
}

TEST_P(Outcomes, CoarseOnesKeepTheChanceOfAKnockOut) {
  Pokemon target = mon(Species::Blissey);
  const Pokemon attacker = mon(Species::Snorlax, {Strength});
  const auto knockout = [&](Grain grain) {
    double chance = 0;
    for (const auto& [battle, p] : duel(attacker, target, grain).outcomes) chance += battle.is_over() ? p : 0;
    return chance;
  };
  EXPECT_EQ(duel(attacker, target, Grain::Coarse).outcomes.size(), 2);
  target.stats.hp = 260;  // among the rolls of an ordinary hit
  EXPECT_EQ(duel(attacker, target, Grain::Coarse).outcomes.size(), 2);
  EXPECT_GT(knockout(Grain::Exact), 0.1);
  EXPECT_LT(knockout(Grain::Exact), 0.9);
  EXPECT_NEAR(knockout(Grain::Coarse), knockout(Grain::Exact), 1e-12);
}

TEST_P(Outcomes, JoinedPathsGiveWhatSeparateOnesDo) {
  for (const Move move : {FurySwipes, DoubleKick, Twineedle, TripleKick, BeatUp}) {
    for (const Move reply : {Counter, Tackle, Rage, Bide, Substitute}) {
      const Pokemon attacker = mon(Species::Rattata, {move}, Item::KingsRock, 4);
      const Teams teams({attacker, attacker}, {mon(Species::Rattata, {reply}, Item::FocusBand, 4)}, {GetParam()});
      FastDice dice(0);
      const Battle battle = start(teams, dice);
      const Distribution plain = Odometer(false).list(teams, battle, Choice::Move1, Choice::Move1, 1'000'000);
      EXPECT_TRUE(agree(distribution_of(lister.list(teams, battle, Choice::Move1, Choice::Move1)), plain));
    }
  }
}

TEST_P(Outcomes, AFiveHitMoveIsListedInFull) {
  const Listing& listing = duel(mon(Species::Cloyster, {SpikeCannon}), mon(Species::Blissey));
  EXPECT_TRUE(listing.is_complete);
  EXPECT_GT(listing.outcomes.size(), 300);
  EXPECT_NEAR(total(listing), 1, 1e-11);
}

TEST_P(Outcomes, ATurnThatExplodesStopsAtTheLimit) {
  const Pokemon clefable = mon(Species::Clefable, {Metronome});
  const Listing& listing = duel(clefable, clefable, Grain::Exact, 10'000);
  EXPECT_FALSE(listing.is_complete);
  EXPECT_EQ(listing.outcomes.size(), 10'000);
  EXPECT_LT(total(listing), 1);
  EXPECT_NEAR(total(duel(mon(Species::Mew, {Tackle}), mon(Species::Mew))), 1, 1e-12) << "the lister is reusable";
}

TEST_P(Outcomes, AListingThatJustFitsIsComplete) {
  const std::size_t count = duel(mon(Species::Mew, {Tackle}), mon(Species::Mew)).outcomes.size();
  EXPECT_TRUE(duel(mon(Species::Mew, {Tackle}), mon(Species::Mew), Grain::Exact, count).is_complete);
  EXPECT_FALSE(duel(mon(Species::Mew, {Tackle}), mon(Species::Mew), Grain::Exact, count - 1).is_complete);
}

INSTANTIATE_TEST_SUITE_P(EveryRuleSet, Outcomes, test_kit::kEveryRuleSet);

}  // namespace
}  // namespace thickclub
