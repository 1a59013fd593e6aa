// Moves that do damage, under Crystal's rules.
#include "battle/duel.hpp"

namespace thickclub::test_kit {
namespace {

using enum Move;

TEST(Hit, FollowsTheFormulaFromTheLeastFactorToTheGreatest) {
  EXPECT_EQ(damage_of(Strength), 69);
  auto s = duel({Strength});
  s.dice.damage_factor = kLeastDamageFactor;
  EXPECT_EQ(s.lost(s.play().p2), 58);
}

TEST(Hit, HeedsTheUsersTypeAndTheChart) {
  EXPECT_EQ(damage_of(mon(Species::Celebi, {Psychic})), (plain(90) + plain(90) / 2) / 2);
  EXPECT_EQ(damage_of(Bite), 2 * plain(60));
  EXPECT_EQ(damage_of(Strength, Species::Gengar), 0);
}

TEST(Hit, RoundsInTheOrderOfTheChart) {
  const auto against = [](Move move, Types types) {
    auto s = duel({move});
    s.p2.types = types;
    return s.lost(s.play().p2);
  };
  EXPECT_EQ(against(WaterGun, {Type::Water, Type::Ground}), plain(40) / 2 * 2);  // halved, then doubled
  EXPECT_EQ(against(WaterGun, {Type::Dragon, Type::Ground}), plain(40));         // doubled, then halved
}

TEST(Hit, MissesAtItsAccuracy) {
  auto s = duel({MegaKick});
  EXPECT_EQ(s.lost(s.roll(Roll::Accuracy, 0).play().p2), 0);
  EXPECT_EQ(s.question(Roll::Accuracy).odds, (Odds{191, 256}));
  EXPECT_EQ(duel({Strength}).play().question(Roll::Accuracy).odds, (Odds{256, 256}));
}

TEST(CriticalHit, DoublesAndIgnoresScreensUnlessStagesFavourIt) {
  auto s = duel({Strength});
  s.p2.timer(Timer::Reflect) = 5;
  EXPECT_EQ(s.lost(s.roll(Roll::Critical).play().p2), 2 * 67 + 2);
  auto boosted = duel({Meditate, Strength});
  boosted.p2.timer(Timer::Reflect) = 5;
  EXPECT_EQ(s.lost(boosted.play().roll(Roll::Critical).play(Strength).p2),
            2 * (42 * 80 * (447 / 4) / (596 / 4) / 50) + 2);
}

TEST(CriticalHit, IsLikelierWithSlashAndFocusEnergy) {
  auto s = duel({Pound, Slash, FocusEnergy});
  EXPECT_EQ(s.play(Pound).question(Roll::Critical).odds.times, 17);
  EXPECT_EQ(s.play(Slash).question(Roll::Critical).odds.times, 64);
  EXPECT_EQ(s.play(FocusEnergy).play(Pound).question(Roll::Critical).odds.times, 32);
  EXPECT_EQ(s.play(Slash).question(Roll::Critical).odds.times, 85);
}

TEST(SureHit, IgnoresEvasionButNotFly) {
  auto s = duel({Swift}, {Splash, Fly});
  s.p2.stages[index(Stat::Evasion)] = 6;
  EXPECT_EQ(s.play().question(Roll::Accuracy).odds.times, 256);
  EXPECT_TRUE(s.play(Swift, Fly).play().failed());
}

TEST(PayDay, IsAPlainHit) { EXPECT_EQ(damage_of(PayDay), plain(40)); }

Status status_from(Move move, Species target = Species::Mew) {
  return duel(mew({move}), mon(target)).roll(Roll::SecondaryEffect).play().p2.status;
}

TEST(PoisonHit, SparesPoisonTypes) {
  EXPECT_EQ(status_from(Sludge), Status::Poison);
  EXPECT_EQ(status_from(Sludge, Species::Muk), Status::None);
}
TEST(BurnHit, SparesFireTypes) {
  EXPECT_EQ(status_from(Ember), Status::Burn);
  EXPECT_EQ(status_from(Ember, Species::Arcanine), Status::None);
}
TEST(BurnHit, ThawsItsTarget) {
  auto s = duel({Ember});
  s.p2.status = Status::Freeze;
  EXPECT_EQ(s.play().p2.status, Status::None);
}
TEST(FreezeHit, SparesIceTypesAndFailsInSun) {
  EXPECT_EQ(status_from(IceBeam), Status::Freeze);
  EXPECT_EQ(status_from(IceBeam, Species::Lapras), Status::None);
  EXPECT_EQ(duel({SunnyDay, IceBeam}).play().roll(Roll::SecondaryEffect).play(IceBeam).p2.status, Status::None);
}
TEST(ParalyzeHit, WorksOnItsOwnType) { EXPECT_EQ(status_from(BodySlam, Species::Snorlax), Status::Paralysis); }

TEST(ConfuseHit, Confuses) {
  EXPECT_TRUE(duel({Psybeam}).roll(Roll::SecondaryEffect).play().p2.has(Volatile::Confusion));
}
TEST(FlinchHit, StopsOnlyAFoeThatHasYetToMove) {
  EXPECT_EQ(duel({Headbutt}, {Pound}).roll(Roll::SecondaryEffect).play().p1.hp, kMewHp);
  auto late = duel({Pound}, {Headbutt});
  EXPECT_EQ(late.lost(late.roll(Roll::SecondaryEffect).play().play().p2), 2 * plain(40));
}
TEST(LowerHit, LowersItsStat) {
  EXPECT_EQ(duel({Psychic}).roll(Roll::SecondaryEffect).play().p2.stage(Stat::SpDefense), -1);
}
TEST(RaiseHit, RaisesTheUsersStat) {
  EXPECT_EQ(duel({MetalClaw}).roll(Roll::SecondaryEffect).play().p1.stage(Stat::Attack), 1);
}
TEST(RaiseAllHit, RaisesFiveStats) {
  EXPECT_EQ(duel({AncientPower}).roll(Roll::SecondaryEffect).play().p1.stages,
            (std::array<std::int8_t, 7>{1, 1, 1, 1, 1, 0, 0}));
}

TEST(ThawingBurnHit, ThawsTheUserOnlyIfItHits) {
  auto s = duel({SacredFire});
  s.p1.status = Status::Freeze;
  EXPECT_EQ(s.roll(Roll::Accuracy, 0).play().p1.status, Status::Freeze);
  EXPECT_EQ(s.play().p1.status, Status::None);
}

TEST(TriAttack, PicksOneOfThreeStatuses) {
  const auto with = [](int pick) {
    return duel({TriAttack}).roll(Roll::SecondaryEffect).roll(Roll::TriAttack, pick).play().p2.status;
  };
  EXPECT_EQ((std::array{with(0), with(1), with(2)}), (std::array{Status::Paralysis, Status::Freeze, Status::Burn}));
}

TEST(Thunder, AimsByTheWeather) {
  auto s = duel({Thunder, RainDance, SunnyDay});
  EXPECT_EQ(s.play().question(Roll::Accuracy).odds.times, 178);
  EXPECT_EQ(s.play(RainDance).play().question(Roll::Accuracy).odds.times, 256);
  EXPECT_EQ(s.play(SunnyDay).play().question(Roll::Accuracy).odds.times, 128);
}

int damage_after(Move foes_move, Move move) {
  return Scenario::lost(duel({Splash, move}, {foes_move}).play().play(move).p2);
}

TEST(Earthquake, DoublesOnDig) { EXPECT_EQ(damage_after(Dig, Earthquake), 2 * plain(100)); }
TEST(Gust, DoublesOnFly) { EXPECT_EQ(damage_after(Fly, Gust), 2 * plain(40)); }
TEST(Twister, DoublesOnFly) { EXPECT_EQ(damage_after(Fly, Twister), 2 * plain(40)); }
TEST(Stomp, DoublesOnMinimize) { EXPECT_EQ(damage_after(Minimize, Stomp), 2 * plain(65)); }

TEST(Drain, RestoresHalfAndMissesASubstitute) {
  auto s = duel({GigaDrain}, {Substitute});
  s.p1.hp = 100;
  EXPECT_EQ(s.play().p1.hp, 100 + plain(60) / 2);
  EXPECT_TRUE(s.play().failed());
}

TEST(DreamEater, NeedsASleepingTarget) {
  auto s = duel({DreamEater});
  EXPECT_TRUE(s.play().failed());
  s.p1.hp = 100;
  s.p2.status = sleep(5);
  s.play();
  EXPECT_EQ(s.p1.hp, 100 + s.lost(s.p2) / 2);
  EXPECT_GT(s.p1.hp, 100);
}

TEST(Recoil, IsAQuarter) { EXPECT_EQ(duel({DoubleEdge}).play().p1.hp, kMewHp - plain(120) / 4); }

TEST(Struggle, IsForcedWithoutPpAndHitsGhosts) {
  auto s = duel(mew(), mon(Species::Gengar));
  s.p1.pp[0] = Pp(0);
  EXPECT_EQ(s.legal(SideId::P1), (Choices{Choice::Forced, Choice::Switch2}));
  EXPECT_EQ(s.lost(s.play().p2), 59);
  EXPECT_EQ(s.lost(s.p1), 59 / 4);
}

TEST(JumpKick, CrashesForAnEighthUnlessTheTargetIsImmune) {
  EXPECT_EQ(duel({HiJumpKick}).roll(Roll::Accuracy, 0).play().p1.hp, kMewHp - plain(85) / 2 / 8);
  EXPECT_EQ(duel(mew({HiJumpKick}), mon(Species::Gengar)).play().p1.hp, kMewHp);
}

TEST(Selfdestruct, HalvesDefenseAndFaintsEvenOnAMiss) {
  EXPECT_EQ(damage_of(Selfdestruct), plain(400));
  EXPECT_EQ(duel(mew({Explosion}), mon(Species::Gengar)).play().p1.hp, 0);
}

TEST(HyperBeam, CostsTheNextTurnUnlessItMisses) {
  auto s = duel({HyperBeam});
  EXPECT_FALSE(s.roll(Roll::Accuracy, 0).play().p1.has(Volatile::Recharging));
  EXPECT_EQ(s.play().legal(SideId::P1), Choices{Choice::Forced});
  EXPECT_EQ(s.lost(s.play().p2), plain(150));
}

TEST(FalseSwipe, LeavesOneHp) {
  auto s = duel({FalseSwipe});
  s.p2.hp = 10;
  EXPECT_EQ(s.play().play().p2.hp, 1);
}

TEST(Thief, TakesAnItemButNotMail) {
  auto s = duel(mew({Thief}), mew({Splash}, Item::Charcoal));
  EXPECT_EQ(s.roll(Roll::SecondaryEffect).play().p1.item, Item::Charcoal);
  EXPECT_EQ(s.p2.item, Item::None);
  EXPECT_FALSE(duel(mew({Thief}), mew({Splash}, Item::EonMail)).play().asked(Roll::SecondaryEffect));
}

TEST(RapidSpin, ClearsSpikesLeechSeedAndWrap) {
  auto s = duel({Splash, RapidSpin}, {Spikes, LeechSeed, Wrap, Splash});
  s.play({}, Spikes).play({}, LeechSeed).play({}, Wrap).play(RapidSpin, Splash);
  EXPECT_FALSE(s.p1.spikes || s.p1.has(Volatile::LeechSeed | Volatile::Wrap));
}

TEST(Wrap, TrapsAndTakesASixteenthUntilItsCountEnds) {
  auto s = duel({Wrap, Splash});
  EXPECT_FALSE(s.roll(Roll::WrapTurns, 3).play().legal(SideId::P2).contains(Choice::Switch2));
  EXPECT_TRUE(s.play(Splash).play(Splash).legal(SideId::P2).contains(Choice::Switch2));
  EXPECT_EQ(s.lost(s.p2), plain(15) + 2 * (kMewHp / 16));
}

TEST(Rage, GrowsWithEachHitTaken) {
  auto s = duel({Rage, Splash}, {Pound});
  EXPECT_EQ(s.lost(s.play().play().play().p2), (1 + 2 + 3) * plain(20));
  EXPECT_EQ(s.play(Splash).p1.rage, 0);
}

TEST(Pursuit, StrikesASwitchFirstAndDoubles) {
  auto s = duel({Pursuit});
  s.play(Pursuit, Choice::Switch2);
  EXPECT_EQ(s.p2.member(0).hp, kMewHp - 4 * plain(40));
  EXPECT_EQ(s.p2.hp, kMewHp);
}

TEST(Snore, NeedsASleepingUser) {
  auto s = duel({Snore});
  EXPECT_TRUE(s.play().failed());
  s.p1.status = sleep(5);
  EXPECT_EQ(s.lost(s.play().p2), plain(40));
}

TEST(FuryCutter, DoublesUntilItMisses) {
  auto s = duel({FuryCutter});
  EXPECT_EQ(s.lost(s.play().play().play().p2), (1 + 2 + 4) * 2 * plain(10));
  EXPECT_EQ(s.roll(Roll::Accuracy, 0).play().p1.fury_cutter, 0);
}

TEST(Return, GrowsWithFriendship) { EXPECT_EQ(damage_of(Return), plain(102)); }
TEST(Frustration, ShrinksWithFriendshipToNothing) {
  Pokemon sulky = mew({Frustration});
  EXPECT_EQ(damage_of(sulky), 0);
  sulky.friendship = 0;
  EXPECT_EQ(damage_of(sulky), plain(102));
}
TEST(HiddenPower, IsDark70WithPerfectDvs) { EXPECT_EQ(damage_of(HiddenPower), 2 * plain(70)); }
TEST(Magnitude, RollsItsPower) {
  EXPECT_EQ(Scenario::lost(duel({Magnitude}).roll(Roll::Magnitude, 6).play().p2), plain(150));
}

TEST(Present, SometimesHealsAQuarter) {
  auto s = duel({Present});
  s.p2.hp = 1;
  EXPECT_EQ(s.roll(Roll::Present, 3).play().p2.hp, 1 + kMewHp / 4);
}

TEST(Reversal, GrowsAsHpFallsAndHasNoRandomFactor) {
  EXPECT_EQ(damage_of(Flail), plain(20));
  auto s = duel({Flail});
  s.p1.hp = 1;
  s.dice.damage_factor = kLeastDamageFactor;
  EXPECT_EQ(s.lost(s.play().p2), plain(200));
  EXPECT_FALSE(s.asked(Roll::Critical));
}

TEST(MultiHit, HitsTwoToFiveTimesEachWithItsOwnCriticalHit) {
  auto s = duel({SpikeCannon});
  EXPECT_EQ(s.lost(s.roll(Roll::MultiHits, 3).roll(Roll::Critical).play().p2), 5 * plain(20) + 16);
}
TEST(DoubleHit, HitsTwice) { EXPECT_EQ(damage_of(Bonemerang), 2 * plain(50)); }
TEST(Twineedle, CanPoisonSteel) { EXPECT_EQ(status_from(Twineedle, Species::Steelix), Status::Poison); }
TEST(TripleKick, GrowsWithEachKick) {
  EXPECT_EQ(Scenario::lost(duel({TripleKick}).roll(Roll::TripleKickHits, 3).play().p2), (1 + 2 + 3) * plain(10) / 2);
}

TEST(BeatUp, HitsOnceForEachHealthyMemberWithNoType) {
  auto s = duel({BeatUp});
  EXPECT_EQ(s.lost(s.play().p2), 2 * plain(10));
  s.p1.party[1].status = Status::Poison;
  EXPECT_EQ(s.lost(s.play().p2), 3 * plain(10));
}

TEST(RazorWind, ChargesFirstAndPaysOnce) {
  auto s = duel({RazorWind});
  EXPECT_EQ(s.play().legal(SideId::P1), Choices{Choice::Forced});
  EXPECT_EQ(s.lost(s.play().p2), plain(80));
  EXPECT_EQ(s.p1.pp[0].left(), 9);
}
TEST(SkyAttack, ChargesFirst) { EXPECT_EQ(Scenario::lost(duel({SkyAttack}).play().play().p2), plain(140)); }
TEST(SkullBash, RaisesDefenseWhileItCharges) { EXPECT_EQ(duel({SkullBash}).play().p1.stage(Stat::Defense), 1); }

TEST(SolarBeam, SkipsItsChargeInSunAndIsHalvedInRain) {
  EXPECT_EQ(Scenario::lost(duel({SunnyDay, SolarBeam}).play().play(SolarBeam).p2), plain(120));
  EXPECT_EQ(Scenario::lost(duel({RainDance, SolarBeam}).play().play(SolarBeam).play().p2), plain(120) / 2);
}

TEST(Fly, IsOutOfReachUntilItStrikesOrIsInterrupted) {
  auto s = duel({Fly}, {Pound});
  EXPECT_EQ(s.play().p1.hp, kMewHp);
  s.p1.status = Status::Paralysis;
  EXPECT_EQ(s.roll(Roll::FullParalysis).play().p1.volatiles, Volatile::None);
}

TEST(Thrash, RepeatsAndThenConfuses) {
  auto s = duel({Thrash});
  EXPECT_FALSE(s.roll(Roll::ThrashTurns, 2).play().play().p1.has(Volatile::Confusion));
  EXPECT_EQ(s.play().p1.volatiles, Volatile::Confusion);
  EXPECT_EQ(s.lost(s.p2), 3 * plain(90));
}

TEST(Rollout, DoublesForFiveTurnsAndAgainAfterDefenseCurl) {
  auto s = duel(mew({Rollout}), mon(Species::Steelix));
  s.play().play().play().play();
  EXPECT_EQ(s.legal(SideId::P1), Choices{Choice::Forced});
  EXPECT_FALSE(s.play().p1.has(Volatile::Rollout));
  EXPECT_EQ(s.lost(duel({DefenseCurl, Rollout}).play().play(Rollout).play().p2), (2 + 4) * plain(30));
}

TEST(Bide, ReturnsDoubleWhatItTook) {
  auto s = duel({Bide}, {Pound});
  EXPECT_EQ(s.play().legal(SideId::P1), (Choices{Choice::Forced, Choice::Switch2}));
  EXPECT_EQ(s.lost(s.play().play().p2), 2 * 2 * plain(40));
}

TEST(FutureSight, LandsTwoTurnsLaterOnWhoeverIsThere) {
  Scenario s({mew({FutureSight})}, {mew(), mon(Species::Umbreon)});
  EXPECT_TRUE(s.play().play({}, Choice::Switch2).failed());
  EXPECT_EQ(s.lost(s.play().p2), plain(80));
}

TEST(FixedDamage, HeedsOnlyImmunity) {
  EXPECT_EQ(damage_of(DragonRage, Species::Steelix), 40);
  EXPECT_EQ(damage_of(SonicBoom, Species::Gengar), 0);
}
TEST(LevelDamage, IsTheUsersLevel) { EXPECT_EQ(damage_of(mon(Species::Mew, {NightShade}, Item::None, 37)), 37); }
TEST(SuperFang, TakesHalf) { EXPECT_EQ(damage_of(SuperFang), kMewHp / 2); }
TEST(Psywave, GoesUpToHalfAgainTheLevel) { EXPECT_EQ(duel({Psywave}).play().question(Roll::Psywave).greatest, 149); }

TEST(OneHitKo, NeedsTheLevelAndGainsAccuracyFromIt) {
  auto s = duel(mew({HornDrill}), mon(Species::Mew, {Splash}, Item::None, 90));
  EXPECT_EQ(s.play().p2.hp, 0);
  EXPECT_EQ(s.question(Roll::Accuracy).odds.times, 76 + 20);
  EXPECT_EQ(damage_of(mon(Species::Mew, {HornDrill}, Item::None, 99)), 0);
}

TEST(Counter, ReturnsPhysicalHitsAndEveryHiddenPower) {
  EXPECT_EQ(damage_of(mew({Counter}), mew({Pound})), 2 * plain(40));
  EXPECT_EQ(damage_of(mew({Counter}), mew({WaterGun})), 0);
  EXPECT_EQ(damage_of(mew({Counter}), mew({HiddenPower})), 4 * plain(70));
}
TEST(MirrorCoat, ReturnsSpecialHits) {
  EXPECT_EQ(damage_of(mew({MirrorCoat}), mew({WaterGun})), 2 * plain(40));
  EXPECT_EQ(damage_of(mew({MirrorCoat}), mew({Pound})), 0);
}

}  // namespace
}  // namespace thickclub::test_kit
