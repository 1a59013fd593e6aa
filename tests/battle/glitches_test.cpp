// The cartridge's glitches, and our rulings where it would hang. docs/mechanics.md lists them.
#include "battle/duel.hpp"

namespace thickclub::test_kit {
namespace {

using enum Move;

TEST(Glitch, StatsWrapAt1024) {
  auto s = duel(mon(Species::Marowak, {SwordsDance, Strength}, Item::ThickClub));
  EXPECT_EQ(s.lost(s.play().play(Strength).p2), 42 * 80 * ((1032 - 1024) / 4) / 74 / 50 + 2);
}

TEST(Glitch, MetalPowderHalvesBothStatsWhenItOverflows) {
  auto s = duel(mon(Species::Chansey, {Pound}), mon(Species::Ditto, {Splash}, Item::MetalPowder));
  EXPECT_EQ(s.lost(s.play().p2), (42 * 40 * (108 / 2) / (291 / 2) / 50 + 2) * 3 / 2);
}

TEST(Glitch, AStatAtItsLimitKeepsOneStageOfTwo) {
  auto s = duel(mon(Species::Shuckle, {Barrier}));
  EXPECT_EQ(s.play().p1.stat(Stat::Defense), kMaxStat);
  EXPECT_EQ(s.play().p1.stage(Stat::Defense), 3);
}

TEST(Glitch, BerserkGeneConfusesFor256Turns) {
  EXPECT_EQ(duel(mew({Splash}, Item::BerserkGene)).play().p1.confusion, 255);
}

TEST(Glitch, BerserkGeneInheritsTheLastConfusionsCounter) {
  Scenario s({mew(), mew({Splash}, Item::BerserkGene)}, {mew({ConfuseRay, Splash})});
  EXPECT_EQ(s.roll(Roll::ConfusionTurns, 4).play().play(Choice::Switch2, Splash).p1.confusion, 4);
}

TEST(Glitch, SpikesCanLeaveAReplacementFightingAtZeroHp) {
  Scenario s({mew(), mew({Pound}), mew()}, {mew()});
  s.p1.spikes = true;
  s.p1.party[1].hp = 1;
  s.p1.set(Volatile::PerishSong);
  s.p1.perish_song = 1;
  EXPECT_EQ(s.play().play(Choice::Switch2).battle.phase, Phase::Choosing);
  EXPECT_EQ(s.p1.hp, 0);
  EXPECT_EQ(s.lost(s.play().p2), plain(40));
  EXPECT_EQ(s.battle.phase, Phase::Replacing);
}

TEST(Glitch, PresentReadsTypeNumbersAsStats) {
  // Level 24 (Psychic), attack 10 (neutral), and defence 1 for a Normal user or 24 for Mew.
  EXPECT_EQ(damage_of(mon(Species::Blissey, {Present})), (11 * 40 * 10 / 1 / 50 + 2) * 3 / 2);
  EXPECT_EQ(damage_of(Present), 11 * 40 * 10 / 24 / 50 + 2);
}

TEST(Glitch, AnUnfinishedBeatUpMakesMovesFreeAndMultiHitsEndless) {
  auto s = duel({BeatUp, SpikeCannon}, {Protect, Splash});
  s.p1.status = Status::Poison;
  EXPECT_EQ(s.play().play(SpikeCannon, Splash).p2.hp, 0);
  EXPECT_EQ(s.p1.pp[1].left(), 15);
}

TEST(Glitch, KingsRockWorksOnABeatUpThatNobodyJoined) {
  auto s = duel(mew({BeatUp}, Item::KingsRock));
  s.p1.status = s.p1.party[1].status = Status::Poison;
  EXPECT_TRUE(s.play().asked(Roll::KingsRock));
}

TEST(Glitch, BellyDrumGivesTwoStagesWhenItFails) {
  auto s = duel({BellyDrum});
  s.p1.hp = 10;
  EXPECT_TRUE(s.play().failed());
  EXPECT_EQ(s.p1.stage(Stat::Attack), 2);
}

TEST(Glitch, ASureEffectFailsOnceIn256) {
  EXPECT_EQ(duel({ZapCannon}).play().question(Roll::SecondaryEffect).odds, (Odds{255, 256}));
}

TEST(Glitch, DefenseDropsThroughABrokenSubstituteAndMist) {
  auto s = duel({Splash, IronTail}, {Mist});
  s.play().p2.set(Volatile::Substitute);
  s.p2.substitute = 1;
  EXPECT_EQ(s.roll(Roll::SecondaryEffect).play(IronTail).p2.stage(Stat::Defense), -1);
}

TEST(Glitch, TriAttackBurnsFireTypes) {
  auto s = duel(mew({TriAttack}), mon(Species::Arcanine));
  EXPECT_EQ(s.roll(Roll::SecondaryEffect).roll(Roll::TriAttack, 2).play().p2.status, Status::Burn);
}

TEST(Glitch, ASelfHitBorrowsFromTheChosenMove) {
  const auto self_hit = [](const Pokemon& victim) {
    return Scenario::lost(duel(mew({ConfuseRay}), victim).roll(Roll::SelfHit).play().p2);
  };
  EXPECT_EQ(self_hit(mew({Explosion})), plain(80));
  EXPECT_EQ(self_hit(mew({Ember}, Item::Charcoal)), 33 * 11 / 10 + 2);
}

TEST(Glitch, CounterReturnsAMissedOneHitKo) {
  EXPECT_EQ(duel({Counter}, {Fissure}).roll(Roll::Accuracy, 0).play().p2.hp, 0);
}

TEST(Glitch, CounterReturnsAJumpKicksCrash) {
  EXPECT_EQ(Scenario::lost(duel({Counter}, {HiJumpKick}).roll(Roll::Accuracy, 0).play().p2), 3 * (plain(85) / 2 / 8));
}

TEST(Glitch, AnUnusedCriticalHitWaitsForFlailOrFutureSight) {
  EXPECT_EQ(Scenario::lost(duel({Snore}, {Flail}).roll(Roll::Critical).play().p1), 2 * 16 + 2);
  auto s = duel({Present}, {FutureSight});
  EXPECT_EQ(s.roll(Roll::Critical).roll(Roll::Present, 3).play().p2.future_sight_damage, 2 * 67 + 2);
}

TEST(Glitch, TripleKickStartsDoubledBehindASubstitute) {
  EXPECT_EQ(Scenario::lost(duel({Substitute, TripleKick}).play().play(TripleKick).p2), 2 * plain(10) / 2);
}

TEST(Glitch, BatonPassSparesTheRecipientItsParalysisUntilAFoesCurse) {
  auto s = duel({BatonPass}, {Splash, Curse});
  s.p1.party[1].status = Status::Paralysis;
  EXPECT_EQ(s.play().play().p1.stat(Stat::Speed), 298);
  EXPECT_EQ(s.play({}, Curse).p1.stat(Stat::Speed), 74);
}

TEST(Glitch, ToxicsCountSurvivesHealBell) {
  auto s = duel({Toxic, Ember}, {Splash, HealBell});
  s.play().play(Ember, HealBell).p2.hp = kMewHp;
  EXPECT_EQ(s.lost(s.roll(Roll::SecondaryEffect).play(Ember).p2), plain(40) + 2 * (kMewHp / 16));
}

TEST(Glitch, SwaggerMinimizesAFoeThatChoseMinimize) {
  auto s = duel({Swagger}, {Minimize});
  EXPECT_TRUE(s.roll(Roll::SelfHit).play().p2.has(Volatile::Minimize));
  EXPECT_EQ(s.p2.stage(Stat::Evasion), 0);
}

TEST(Glitch, EncoreCanChargeTheWrongSlot) {
  auto s = duel({Pound, MegaKick}, {Splash, Encore});
  s.play().p1.status = sleep(2);
  s.play(MegaKick, Encore).play();
  EXPECT_EQ(s.lost(s.p2), 2 * plain(40));
  EXPECT_EQ(s.p1.pp[1].left(), 4);
}

TEST(Glitch, SpiteWritesAMimickedMovesPpOverMimics) {
  auto s = duel({Splash, Mimic}, {Pound, Spite});
  EXPECT_EQ(s.play().play(Mimic).play(Pound, Spite).p1.member(0).pp[1].left(), 5 - 1 - 2);
}

TEST(Glitch, EndureSoftensAHitOnASubstitute) {
  auto s = duel({Fissure});
  s.p2.set(Volatile::Endure | Volatile::Substitute);
  s.p2.substitute = 100;
  s.p2.hp = 11;
  EXPECT_EQ(s.play().p2.substitute, 90);
}

TEST(Glitch, DragonScaleBoostsAndDragonFangDoesNot) {
  EXPECT_EQ(damage_of(mew({Twister}, Item::DragonFang)), plain(40));
  EXPECT_GT(damage_of(mew({Twister}, Item::DragonScale)), plain(40));
}

TEST(Glitch, PpUpsKeepStruggleAwayUnderDisable) {
  auto s = duel({Pound, Splash}, {Disable});
  s.p1.pp[1] = Pp(0, 1);
  EXPECT_EQ(s.play().legal(SideId::P1), Choices{Choice::Switch2});
  s.p2.set(Volatile::MeanLook);
  EXPECT_EQ(s.legal(SideId::P1), Choices{Choice::Forced});  // our ruling: the real player is stuck
}

TEST(Ruling, PsywaveAtLevelOneDealsOne) { EXPECT_EQ(damage_of(mon(Species::Mew, {Psywave}, Item::None, 1)), 1); }

TEST(Ruling, MirrorMoveCannotMirrorItself) {
  auto s = duel({Metronome});
  s.p2.last_counter_move = MirrorMove;
  EXPECT_TRUE(s.roll(Roll::Metronome, index(MirrorMove)).play().failed());
}

TEST(Ruling, AnEncoreWithNoLastMoveRepeatsTheChosenSlot) {
  auto s = duel({Pound}, {Encore});
  s.play().p1.last_move = Move::None;
  EXPECT_EQ(s.lost(s.play().p2), 2 * plain(40));
}

TEST(Ruling, PursuitIsNotDoubledAfterABatonPass) {
  EXPECT_EQ(Scenario::lost(duel({BatonPass}, {Pursuit}).play().play().p1), 2 * plain(40));
}

TEST(Ruling, SwaggerDoesNotMinimizeASuccessor) {
  EXPECT_FALSE(duel({Minimize}, {Splash, Swagger}).play().play(Choice::Switch2, Swagger).p1.has(Volatile::Minimize));
}

TEST(Ruling, AttractGoesByTheOwnGenderOfATransformedPokemon) {
  auto s = duel(mon(Species::Tauros, {Transform}), mon(Species::Miltank, {Attract}));
  EXPECT_TRUE(s.play().p1.has(Volatile::Attract));
}

}  // namespace
}  // namespace thickclub::test_kit
