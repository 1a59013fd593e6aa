// Each way in which Stadium 2 differs from a Crystal link battle, played under both.
#include <gmock/gmock.h>

#include "battle/scenario.hpp"

namespace thickclub::test_kit {
namespace {

using ::testing::ElementsAre;
using S = Species;
using M = Move;

class Stadium2Differs : public ::testing::TestWithParam<RuleSet> {
 protected:
  static Scenario scene(const Team& p1, const Team& p2, Clauses clauses = {}) {
    return {p1, p2, {GetParam(), clauses}};
  }
  static bool is_stadium() { return GetParam() == RuleSet::Stadium2; }

  template <class T>
  static T crystal_or_stadium(T crystal, T stadium) {
    return is_stadium() ? stadium : crystal;
  }

  // The damage of p1's first move, at the top roll.
  static int first_hit(const Pokemon& user, const Pokemon& target, Weather weather = Weather::None) {
    Scenario s = scene({user}, {target});
    s.battle.weather = weather;
    s.battle.weather_turns = weather == Weather::None ? 0 : 5;
    return s.play().told<event::Damaged>().at(0).amount;
  }
};

INSTANTIATE_TEST_SUITE_P(Rules, Stadium2Differs, ::testing::Values(RuleSet::Crystal, RuleSet::Stadium2),
                         [](const auto& test) { return test.param == RuleSet::Crystal ? "Crystal" : "Stadium2"; });

Pokemon with_stats(Pokemon pokemon, int attack, int defense, int hp = kMaxStat) {
  pokemon.stats.atk = pokemon.stats.spa = static_cast<std::uint16_t>(attack);
  pokemon.stats.def = pokemon.stats.spd = static_cast<std::uint16_t>(defense);
  pokemon.stats.hp = static_cast<std::uint16_t>(hp);
  return pokemon;
}

TEST_P(Stadium2Differs, SleepLastsAtMostThreeTurns) {
  Scenario s = scene({mon(S::Parasect, {M::Spore, M::Splash})}, {mon(S::Jolteon)});
  s.roll(Roll::SleepTurns, crystal_or_stadium(7, 2)).play();
  if (is_stadium()) {
    EXPECT_THAT(s.question(Roll::SleepTurns).options, ElementsAre(1, 9, 9));
  }
  int lost = 0;
  while (!s.play(M::Splash).told<event::CouldNotMove>().empty()) ++lost;
  EXPECT_EQ(lost, crystal_or_stadium(6, 3));
}

TEST_P(Stadium2Differs, RestCountsForTheSleepClauseButIsNeverBlocked) {
  Scenario s =
      scene({mon(S::Parasect, {M::Splash, M::Spore})}, {mon(S::Snorlax, {M::Rest}), mon(S::Lapras, {M::Rest})});
  s.p2.hp = 1;
  s.play().play(M::Spore, Choice::Switch2);
  EXPECT_EQ(is_asleep(s.p2.status), !is_stadium());

  s.p2.status = Status::None;
  s.p2.hp = 1;
  EXPECT_EQ(s.play().p2.status, sleep(3));
}

TEST_P(Stadium2Differs, AFaintedSleeperDoesNotCountForTheSleepClause) {
  Scenario s = scene({mon(S::Parasect, {M::Spore, M::Slash})}, {mon(S::Snorlax), mon(S::Lapras)});
  s.roll(Roll::SleepTurns, 2).play().p2.hp = 1;
  s.play(M::Slash).play().play(M::Spore);
  EXPECT_TRUE(is_asleep(s.p2.status));
}

TEST_P(Stadium2Differs, OnlyOneCanBeFrozen) {
  Scenario s = scene({mon(S::Jynx, {M::PowderSnow})}, {mon(S::Snorlax), mon(S::Blissey)});
  EXPECT_EQ(s.roll(Roll::SecondaryEffect).play().p2.status, Status::Freeze);
  s.roll(Roll::SecondaryEffect).play({}, Choice::Switch2);
  EXPECT_EQ(s.p2.status, crystal_or_stadium(Status::Freeze, Status::None));
}

TEST_P(Stadium2Differs, WhoeverExplodesLastLoses) {
  const Team bomb{mon(S::Electrode, {M::Explosion})};
  const Team target{mon(S::Abra)};
  EXPECT_EQ(scene(bomb, target).play().battle.phase, crystal_or_stadium(Phase::Tie, Phase::P2Won));
  EXPECT_EQ(scene(target, bomb).play().battle.phase, crystal_or_stadium(Phase::Tie, Phase::P1Won));
}

TEST_P(Stadium2Differs, TheLastPokemonCannotDoomBoth) {
  for (const auto& [move, condition] :
       {std::pair{M::PerishSong, Volatile::PerishSong}, std::pair{M::DestinyBond, Volatile::DestinyBond}}) {
    const Team foe{mon(S::Jolteon)};
    EXPECT_EQ(scene({mon(S::Misdreavus, {move})}, foe).play().p1.has(condition), !is_stadium());
    EXPECT_TRUE(scene({mon(S::Misdreavus, {move}), mon(S::Abra)}, foe).play().p1.has(condition));
  }
}

TEST_P(Stadium2Differs, TheWinningBlowHasNoRecoil) {
  Scenario s = scene({mon(S::Tauros, {M::DoubleEdge})}, {mon(S::Abra), mon(S::Pichu)});
  EXPECT_GT(Scenario::lost(s.play().p1), 0);
  s.play().p1.hp = 1;
  EXPECT_EQ(s.play().battle.phase, crystal_or_stadium(Phase::Tie, Phase::P1Won));
}

TEST_P(Stadium2Differs, AChangeOfSpeedLiftsParalysis) {
  Scenario s = scene({mon(S::Tauros)}, {mon(S::Jolteon, {M::ThunderWave, M::Growl, M::StringShot})});
  const int speed = s.p1.stat(Stat::Speed);
  EXPECT_EQ(s.play().play({}, M::Growl).p1.stat(Stat::Speed), speed / 4);
  const int lowered = speed * 66 / 100;
  EXPECT_EQ(s.play({}, M::StringShot).p1.stat(Stat::Speed), crystal_or_stadium(lowered / 4, lowered));
}

TEST_P(Stadium2Differs, AChangeOfAttackLiftsABurnUntilEverythingIsRecomputed) {
  for (const Move recomputes : {M::Haze, M::PsychUp}) {
    Scenario s = scene({mon(S::Tauros, {M::Splash, M::SwordsDance, recomputes})},
                       {mon(S::Slugma, {M::Splash, M::Ember, M::Harden})});
    const int attack = s.p1.stat(Stat::Attack);
    s.roll(Roll::SecondaryEffect).play({}, M::Ember).play(M::SwordsDance, M::Harden);
    EXPECT_EQ(s.p1.stat(Stat::Attack), crystal_or_stadium(attack, 2 * attack));
    EXPECT_EQ(s.play(recomputes).p1.stat(Stat::Attack), attack / 2);
  }
}

TEST_P(Stadium2Differs, BatonPassAppliesTheRecipientsPenalty) {
  Scenario s = scene({mon(S::Jolteon, {M::BatonPass}), mon(S::Tauros)}, {mon(S::Snorlax)});
  s.p1.party[1].status = Status::Paralysis;
  const int speed = s.teams.team(SideId::P1)[1].stats.spe;
  EXPECT_EQ(s.play().play().p1.stat(Stat::Speed), crystal_or_stadium(speed, speed / 4));
}

TEST_P(Stadium2Differs, StatsDoNotWrap) {
  // 2 × 520 / 4 is 260, which a byte holds as 4.
  const Pokemon marowak = with_stats(mon(S::Marowak, {M::Pound}, Item::ThickClub), 520, 100);
  EXPECT_EQ(first_hit(marowak, with_stats(mon(S::Snorlax), 100, 400)),
            42 * 40 * crystal_or_stadium(4, 260) / 100 / 50 + 2);
}

TEST_P(Stadium2Differs, MetalPowderFollowsTheScaling) {
  // 800 / 4 is 200, and half as much again is past a byte, so both stats are halved.
  const Pokemon ditto = with_stats(mon(S::Ditto, {M::Splash}, Item::MetalPowder), 100, 800);
  EXPECT_EQ(first_hit(with_stats(mon(S::Golem, {M::Pound}), 404, 100), ditto), 42 * 40 * 50 / 150 / 50 + 2);
}

TEST_P(Stadium2Differs, TheOwnTypeBonusComesBeforeWeather) {
  // A base damage of 35: halved then raised is 25, and raised then halved is 26.
  const Pokemon user = with_stats(mon(S::Vaporeon, {M::WaterGun}), 100, 100);
  EXPECT_EQ(first_hit(user, with_stats(mon(S::Snorlax), 100, 100), Weather::Sun), crystal_or_stadium(25, 26));
}

TEST_P(Stadium2Differs, BaseDamageIsCappedOneLower) {
  const Pokemon user = with_stats(mon(S::Golem, {M::MegaKick}), 255, 100);
  EXPECT_EQ(first_hit(user, with_stats(mon(S::Snorlax), 100, 5)), crystal_or_stadium(999, 998));
}

TEST_P(Stadium2Differs, ChanseyAndFarfetchdNeedTheirItemForCriticalHits) {
  const auto odds = [](Species species, Item item) {
    return scene({mon(species, {M::Slash}, item)}, {mon(S::Snorlax)}).play().question(Roll::Critical).odds.times;
  };
  EXPECT_EQ(odds(S::Farfetchd, Item::ScopeLens), crystal_or_stadium(85, 17));
  EXPECT_EQ(odds(S::Chansey, Item::None), crystal_or_stadium(64, 17));
  EXPECT_EQ(odds(S::Farfetchd, Item::Stick), 64);
  EXPECT_EQ(odds(S::Chansey, Item::LuckyPunch), 64);
  EXPECT_EQ(odds(S::Persian, Item::ScopeLens), 85);
}

TEST_P(Stadium2Differs, BellyDrumIsAllOrNothing) {
  Scenario weak = scene({mon(S::Snorlax, {M::BellyDrum})}, {mon(S::Abra)});
  weak.p1.hp = weak.p1.max_hp / 2;
  EXPECT_EQ(weak.play().p1.stage(Stat::Attack), crystal_or_stadium(2, 0));

  // The cartridge stops climbing once Attack reaches 999.
  Scenario strong = scene({with_stats(mon(S::Snorlax, {M::BellyDrum}), 500, 100)}, {mon(S::Abra)});
  EXPECT_EQ(strong.play().p1.stage(Stat::Attack), crystal_or_stadium(3, 6));
  EXPECT_EQ(Scenario::lost(strong.p1), strong.p1.max_hp / 2);
}

TEST_P(Stadium2Differs, BerserkGeneConfusesForTheUsualTime) {
  const Scenario s = scene({mon(S::Tauros, {M::Splash}, Item::BerserkGene)}, {mon(S::Abra)});
  EXPECT_TRUE(s.p1.has(Volatile::Confusion));
  EXPECT_EQ(s.p1.confusion, crystal_or_stadium(0, 2));
}

TEST_P(Stadium2Differs, PresentUsesTheRealStats) {
  const Pokemon target = mon(S::Lapras);
  const int as_pound = first_hit(mon(S::Delibird, {M::Pound}), target);
  EXPECT_EQ(first_hit(mon(S::Delibird, {M::Present}), target) == as_pound, is_stadium());
}

TEST_P(Stadium2Differs, BeatUpUsesTheRealStats) {
  const Pokemon user = with_stats(mon(S::Sneasel, {M::BeatUp}), 303, 100);
  EXPECT_EQ(first_hit(user, with_stats(mon(S::Snorlax), 100, 50)),
            crystal_or_stadium(42 * 10 * 95 / 65, 42 * 10 * 303 / 50) / 50 + 2);
}

TEST_P(Stadium2Differs, ForesightAlsoDropsAnAdvantageInAccuracy) {
  Scenario s = scene({mon(S::Machamp, {M::Foresight, M::SweetScent, M::DynamicPunch})}, {mon(S::Skarmory)});
  s.play().play(M::SweetScent).play(M::DynamicPunch);
  EXPECT_EQ(s.question(Roll::Accuracy).odds.times, crystal_or_stadium(127 * 133 / 100, 127));
}

TEST_P(Stadium2Differs, SacredFireThawsItsUserEvenOnAMiss) {
  Scenario s = scene({mon(S::HoOh, {M::SacredFire})}, {mon(S::Snorlax)});
  s.p1.status = Status::Freeze;
  EXPECT_EQ(s.roll(Roll::Accuracy, 0).play().p1.status, crystal_or_stadium(Status::Freeze, Status::None));
}

TEST_P(Stadium2Differs, HealBellResetsTheToxicCount) {
  Scenario s = scene({mon(S::Miltank, {M::Splash, M::HealBell})}, {mon(S::Jolteon, {M::Splash, M::Toxic})});
  s.play({}, M::Toxic).play().play(M::HealBell);
  EXPECT_EQ(s.p1.toxic, crystal_or_stadium(2, 0));
}

TEST_P(Stadium2Differs, SmallFractionsOfHpRoundToNothing) {
  const int least = crystal_or_stadium(1, 0);
  const auto tiny = [](int hp, Item item = Item::None) {
    return with_stats(mon(S::Abra, {M::Splash}, item), 9, 9, hp);
  };

  Scenario leftovers = scene({tiny(15, Item::Leftovers)}, {mon(S::Abra)});
  leftovers.p1.hp = 5;
  EXPECT_EQ(leftovers.play().p1.hp, 5 + least);
  EXPECT_EQ(Scenario::lost(scene({tiny(7)}, {mon(S::Golem, {M::Sandstorm})}).play().p1), least);
  Scenario spikes = scene({mon(S::Abra), tiny(7)}, {mon(S::Cloyster, {M::Spikes})});
  EXPECT_EQ(Scenario::lost(spikes.play().play(Choice::Switch2).p1), least);
}

TEST_P(Stadium2Differs, ABerryWaitsForHalfRoundedDown) {
  const auto after_a_turn = [](int hp) {
    Scenario s = scene({with_stats(mon(S::Abra, {M::Splash}, Item::Berry), 9, 9, 21)}, {mon(S::Abra)});
    s.p1.hp = static_cast<std::uint16_t>(hp);
    return int{s.play().p1.hp};
  };
  EXPECT_EQ(after_a_turn(10), crystal_or_stadium(20, 10));
  EXPECT_EQ(after_a_turn(9), 19);
}

TEST_P(Stadium2Differs, ASelfHitTakesItsItemBoostFromTheLastMoveOfEitherSide) {
  const auto self_hit = [](Move own, Move foes) {
    Scenario s =
        scene({with_stats(mon(S::Snorlax, {own}, Item::SpellTag), 100, 100)}, {mon(S::Gengar, {M::ConfuseRay, foes})});
    s.roll(Roll::ConfusionTurns, 5).play();
    return s.roll(Roll::SelfHit).play({}, foes).told<event::Damaged>().back().amount;
  };
  EXPECT_EQ(self_hit(M::Spite, M::Splash), crystal_or_stadium(38, 35));
  EXPECT_EQ(self_hit(M::Splash, M::Spite), crystal_or_stadium(35, 38));
}

TEST_P(Stadium2Differs, ACoinOrdersADoubleSwitch) {
  const Team team{mon(S::Abra), mon(S::Onix)};
  Scenario s = scene(team, team);
  s.roll(Roll::SwitchOrder).play(Choice::Switch2, Choice::Switch2);
  EXPECT_EQ(s.told<event::SentOut>().at(0).side, crystal_or_stadium(SideId::P1, SideId::P2));
}

TEST_P(Stadium2Differs, TheFirstSideSuffersTheEndOfTheTurnFirstWhateverItsSpeed) {
  Scenario s = scene({mon(S::Snorlax, {M::Sandstorm})}, {mon(S::Jolteon)});
  EXPECT_EQ(s.play().told<event::Damaged>().at(0).side, SideId::P1);
}

TEST_P(Stadium2Differs, DragonFangBoostsAsDragonScaleDoes) {
  const auto hit = [](Item item) { return first_hit(mon(S::Dragonite, {M::DragonBreath}, item), mon(S::Snorlax)); };
  EXPECT_GT(hit(Item::DragonScale), hit(Item::None));
  EXPECT_EQ(hit(Item::DragonFang), hit(crystal_or_stadium(Item::None, Item::DragonScale)));
}

TEST_P(Stadium2Differs, TheLittleCupStopsOnlyDragonRageAndSonicBoom) {
  const auto damage = [](Move move) {
    return Scenario::lost(scene({mon(S::Dratini, {move})}, {mon(S::Lapras)}, {.no_fixed_damage = true}).play().p2);
  };
  EXPECT_EQ(damage(M::DragonRage), 0);
  EXPECT_EQ(damage(M::SonicBoom), 0);
  EXPECT_EQ(damage(M::SeismicToss), 100);
}

}  // namespace
}  // namespace thickclub::test_kit
