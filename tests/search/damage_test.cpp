#include "search/damage.hpp"

#include <cmath>

#include "battle/scenario.hpp"
#include "battle/wild_battles.hpp"

namespace thickclub {
namespace {

using test_kit::mon;
using enum Move;

// p1 attacks.
struct Pair {
  Pair(const Pokemon& p1, const Pokemon& p2) : teams({p1}, {p2}), battle(teams.line_up()) {}

  Damage damage(Move move) const { return damage_of(teams, battle, SideId::P1, move); }
  std::vector<double> knockout(Move move, KnockoutOptions options = {}) const {
    return knockout_chances(teams, battle, SideId::P1, move, options);
  }

  Teams teams;
  Battle battle;
  Side& attacker = battle.sides[0];
  Side& defender = battle.sides[1];
};

using Chances = std::vector<double>;

TEST(Damage, GoesPastTheTargetsHp) {
  Pair pair(mon(Species::Zapdos), mon(Species::Snorlax));
  pair.defender.hp = 1;
  const Damage damage = pair.damage(Thunder);
  EXPECT_EQ(damage.normal.front().damage, 143);
  EXPECT_EQ(damage.normal.back().damage, 169);
  EXPECT_DOUBLE_EQ(damage.normal.back().probability, 1.0 / 39);
  EXPECT_EQ(damage.critical.back().damage, 336);
  EXPECT_NEAR(damage.hit_chance, 178.0 / 256, 1e-12);
  EXPECT_EQ(damage.critical_chance, 17.0 / 256);
}

TEST(Damage, OfAnImmuneTargetIsNone) {
  const Pair pair(mon(Species::Snorlax), mon(Species::Gengar));
  EXPECT_EQ(pair.damage(BodySlam).hit_chance, 0);
  EXPECT_TRUE(pair.damage(BodySlam).normal.empty());
  EXPECT_EQ(pair.knockout(BodySlam), Chances(4, 0));
}

TEST(Damage, SumsTheHitsOfOneUse) {
  const Pair pair(mon(Species::Jolteon), mon(Species::Blissey));
  const Damage damage = pair.damage(PinMissile);
  EXPECT_EQ(damage.least_hits, 2);
  EXPECT_EQ(damage.most_hits, 5);
  EXPECT_EQ(damage.normal.front().damage, 2 * 20);
  EXPECT_EQ(damage.normal.back().damage, 5 * 24);
  EXPECT_NEAR(damage.normal.back().probability * 8 * std::pow(39, 5), 1, 1e-9);
}

TEST(Damage, WaitsForSlowMoves) {
  const Pair pair(mon(Species::Mew), mon(Species::Snorlax));
  EXPECT_EQ(pair.damage(SolarBeam).hit_chance, 1);
  EXPECT_NEAR(pair.damage(FutureSight).hit_chance, 229.0 / 256, 1e-12);
  EXPECT_TRUE(pair.damage(FutureSight).critical.empty());
}

TEST(Damage, IsMeasuredForEveryAttackInAnyPosition) {
  for (const RuleSet rules : {RuleSet::Crystal, RuleSet::Stadium2, RuleSet::Showdown}) {
    int count = 0;
    test_kit::for_wild_steps(rules, 1'500, [&](const test_kit::Step& step) {
      const auto move = static_cast<Move>(1 + count++ % kMoveCount);
      if (!has_damage_of_its_own(move) || step.before.sides[0].hp == 0 || step.before.sides[1].hp == 0) return;
      const Damage damage = damage_of(step.teams, step.before, SideId::P2, move);
      double sum = 0;
      for (const DamageRoll roll : damage.normal) sum += roll.probability;
      EXPECT_NEAR(sum, damage.hit_chance > 0 ? 1 : 0, 1e-9);
      const Chances chances = knockout_chances(step.teams, step.before, SideId::P2, move, {.uses = 2});
      EXPECT_TRUE(chances[0] >= 0 && chances[0] <= chances[1] && chances[1] <= 1);
    });
  }
}

TEST(Knockout, CountsLeftovers) {
  Pair pair(mon(Species::Machamp), mon(Species::Mew, {Splash}, Item::Leftovers));  // 25 HP a turn
  pair.defender.hp = 175;
  EXPECT_EQ(pair.knockout(SeismicToss), (Chances{0, 1, 1, 1}));
  pair.defender.hp = 176;
  EXPECT_EQ(pair.knockout(SeismicToss), (Chances{0, 0, 1, 1}));
}

TEST(Knockout, CountsABerryOnce) {
  Pair pair(mon(Species::Machamp), mon(Species::Mew, {Splash}, Item::GoldBerry));
  pair.defender.hp = 270;
  EXPECT_EQ(pair.knockout(SeismicToss), (Chances{0, 0, 1, 1}));
  pair.defender.hp = 271;
  EXPECT_EQ(pair.knockout(SeismicToss), (Chances{0, 0, 0, 1}));
}

TEST(Knockout, CountsAccuracyButNotParalysis) {
  Pair pair(mon(Species::Voltorb), mon(Species::Mew));
  pair.attacker.status = Status::Paralysis;
  pair.defender.hp = 40;
  const double hit = 229.0 / 256;
  const Chances chances = pair.knockout(SonicBoom);
  EXPECT_NEAR(chances[1], hit * hit, 1e-12);
  EXPECT_NEAR(chances[2], hit * hit * (3 - 2 * hit), 1e-12);
  EXPECT_EQ(pair.knockout(SonicBoom, {.uses = 2, .never_misses = true}), (Chances{0, 1}));
}

TEST(Knockout, CountsCriticalHitsAsAsked) {
  Pair pair(mon(Species::Zapdos), mon(Species::Snorlax));
  pair.defender.hp = 200;
  EXPECT_NEAR(pair.knockout(Thunderbolt)[0], 17.0 / 256, 1e-12);
  EXPECT_EQ(pair.knockout(Thunderbolt, {.critical_hits = CriticalHits::Always})[0], 1);
  EXPECT_EQ(pair.knockout(Thunderbolt, {.critical_hits = CriticalHits::Never})[0], 0);
}

TEST(Knockout, AgreesWithPlayedBattles) {
  constexpr int kBattles = 20'000;
  for (const Move move : {FireBlast, Crunch, SpikeCannon, Rollout}) {
    Pair pair(mon(Species::Mew, {move}), mon(Species::Snorlax, {Splash}, Item::Leftovers));
    pair.defender.hp = 170;
    FastDice dice(3);
    Chances seen(4);
    for (int i = 0; i < kBattles; ++i) {
      Battle battle = pair.battle;
      for (double& share : seen) {
        if (!battle.is_over())
          update(pair.teams, battle, choices(pair.teams, battle, SideId::P1)[0], Choice::Move1, dice);
        share += battle.is_over() ? 1.0 / kBattles : 0;
      }
    }
    const Chances exact = pair.knockout(move);
    for (int i = 0; i < 4; ++i) EXPECT_NEAR(exact[i], seen[i], 4 * std::sqrt(0.25 / kBattles));
    EXPECT_GT(exact[3], 0.1);
  }
}

}  // namespace
}  // namespace thickclub
