// Moves that do no damage, under Crystal's rules.
#include "battle/duel.hpp"

namespace thickclub::test_kit {
namespace {

using enum Move;

TEST(Raise, RecomputesTheStatAndStopsAtSix) {
  auto s = duel({Meditate, SwordsDance});
  EXPECT_EQ(s.play().p1.stat(Stat::Attack), 447);
  for (int i = 0; i < 6; ++i) s.play();
  EXPECT_EQ(s.p1.stat(Stat::Attack), kMaxStat);
  EXPECT_EQ(s.p1.stage(Stat::Attack), 5);  // it was already at 999
}

TEST(Lower, IsStoppedByASubstitute) {
  auto s = duel({Screech}, {Substitute});
  EXPECT_EQ(s.play().play().p2.stat(Stat::Defense), 149);
}

TEST(Lower, ScalesAccuracy) {
  EXPECT_EQ(duel({Splash, Pound}, {SandAttack}).play().play(Pound).question(Roll::Accuracy).odds.times, 191);
}

TEST(DefenseCurl, RaisesDefense) { EXPECT_EQ(duel({DefenseCurl}).play().p1.stage(Stat::Defense), 1); }

TEST(Curse, TradesSpeedForAttackAndDefense) {
  EXPECT_EQ(duel({Curse}).play().p1.stages, (std::array<std::int8_t, 7>{1, 1, -1, 0, 0, 0, 0}));
}
TEST(Curse, CostsAGhostHalfAndTheFoeAQuarterEachTurn) {
  auto s = duel(mon(Species::Gengar, {Curse}));
  EXPECT_EQ(s.lost(s.play().p2), kMewHp / 4);
  EXPECT_EQ(s.lost(s.p1), s.p1.max_hp / 2);
}

TEST(BellyDrum, CostsHalfForSixStages) {
  auto s = duel(mon(Species::Poliwag, {BellyDrum}));
  EXPECT_EQ(s.play().p1.stage(Stat::Attack), 6);
  EXPECT_EQ(s.lost(s.p1), s.p1.max_hp / 2);
}

TEST(Swagger, RaisesAttackAndConfuses) {
  auto s = duel({Swagger});
  EXPECT_TRUE(s.play().p2.has(Volatile::Confusion));
  EXPECT_EQ(s.p2.stage(Stat::Attack), 2);
}

TEST(Haze, ResetsBothSides) {
  auto s = duel({Agility, Haze}, {Amnesia, Splash});
  s.play().play(Haze, Splash);
  EXPECT_FALSE(s.p1.has_stages() || s.p2.has_stages());
  EXPECT_EQ(s.p1.stat(Stat::Speed), 298);
}

TEST(PsychUp, CopiesStagesIfThereAreAny) {
  auto s = duel({PsychUp}, {Amnesia});
  EXPECT_TRUE(s.play().failed());
  EXPECT_EQ(s.play().p1.stat(Stat::SpDefense), 596);
}

TEST(Sleep, LosesOneTurnFewerThanItsCounter) {
  auto s = duel({Spore, Splash}, {Pound});
  EXPECT_EQ(s.roll(Roll::SleepTurns, 3).play().question(Roll::SleepTurns).greatest, 7);
  EXPECT_EQ(s.lost(s.play(Splash).p1), 0);
  EXPECT_EQ(s.lost(s.play(Splash).p1), plain(40));
}

TEST(Sleep, ClauseProtectsASecondPokemonOnlyIfAskedFor) {
  for (const bool clause : {false, true}) {
    Scenario s({mew({Spore})}, {mew(), mew()}, {.clauses = {.sleep = clause}});
    EXPECT_EQ(s.roll(Roll::SleepTurns, 7).play().play({}, Choice::Switch2).failed(), clause);
  }
}

TEST(Poison, TakesAnEighthAndSparesSteel) {
  EXPECT_EQ(damage_of(PoisonPowder), kMewHp / 8);
  EXPECT_EQ(damage_of(PoisonPowder, Species::Steelix), 0);
}

TEST(Toxic, GrowsUntilASwitchMakesItPlain) {
  auto s = duel({Toxic, Splash});
  EXPECT_EQ(s.lost(s.play().play().p2), (1 + 2) * (kMewHp / 16));
  s.play(Splash, Choice::Switch2).play(Splash, Choice::Switch1);
  EXPECT_EQ(s.lost(s.p2), 3 * (kMewHp / 16) + kMewHp / 8);
}

TEST(Paralyze, QuartersSpeedAndSometimesStopsAMove) {
  auto s = duel({ThunderWave}, {Pound});
  EXPECT_EQ(s.roll(Roll::FullParalysis).play().p2.stat(Stat::Speed), 74);
  EXPECT_EQ(s.question(Roll::FullParalysis).odds.times, 63);
  EXPECT_EQ(s.lost(s.p1), 0);
  EXPECT_TRUE(duel(mew({ThunderWave}), mon(Species::Golem)).play().failed());
}

TEST(Confuse, MakesTheFoeHitItselfUntilItsCountEnds) {
  auto s = duel({ConfuseRay, Splash});
  EXPECT_EQ(s.lost(s.roll(Roll::SelfHit).play().p2), plain(40));
  EXPECT_FALSE(s.play(Splash).p2.has(Volatile::Confusion));
}

TEST(Attract, NeedsOppositeGendersAndEndsWhenTheUserLeaves) {
  EXPECT_TRUE(duel({Attract}).play().failed());
  auto s = duel(mon(Species::Tauros, {Attract}), mon(Species::Miltank, {Pound}));
  EXPECT_EQ(s.lost(s.roll(Roll::Infatuation).play().p1), 0);
  EXPECT_FALSE(s.play(Choice::Switch2).p2.has(Volatile::Attract));
}

TEST(LeechSeed, MovesAnEighthAndSparesGrass) {
  auto s = duel({LeechSeed});
  s.p1.hp = 1;
  EXPECT_EQ(s.play().p1.hp, 1 + kMewHp / 8);
  EXPECT_EQ(damage_of(LeechSeed, Species::Tangela), 0);
}

TEST(Nightmare, TakesAQuarterWhileTheFoeSleeps) {
  auto s = duel({Nightmare});
  EXPECT_TRUE(s.play().failed());
  s.p2.status = sleep(2);
  EXPECT_EQ(s.lost(s.play().play().p2), kMewHp / 4);
}

TEST(Disable, TakesTheLastMoveOffTheMenu) {
  auto s = duel({Splash, Disable}, {Pound, Splash});
  EXPECT_EQ(s.play().play(Disable).legal(SideId::P2), (Choices{Choice::Move2, Choice::Switch2}));
  EXPECT_EQ(s.lost(s.p1), plain(40));
  EXPECT_TRUE(s.play().legal(SideId::P2).contains(Choice::Move1));
}

TEST(Encore, ReplacesThisTurnsMoveAndTheNextFew) {
  auto s = duel({Splash, Encore}, {Splash, Pound});
  EXPECT_EQ(s.play().play(Encore, Pound).legal(SideId::P2), (Choices{Choice::Forced, Choice::Switch2}));
  EXPECT_FALSE(s.play().play().p2.has(Volatile::Encore));
  EXPECT_EQ(s.lost(s.p1), 0);
}

TEST(Spite, CanTakeThePpOfAMoveAlreadyChosen) {
  auto s = duel({Splash, Spite}, {MegaKick});
  EXPECT_EQ(s.play().roll(Roll::SpitePp, 5).play(Spite).p2.pp[0].left(), 0);
  EXPECT_EQ(s.lost(s.p1), plain(120));
}

TEST(Foresight, ExposesGhostsAndCancelsEvasion) {
  auto s = duel(mew({Foresight, Pound}), mon(Species::Misdreavus, {DoubleTeam}));
  EXPECT_GT(s.lost(s.play().play(Pound).p2), 0);
  EXPECT_EQ(s.question(Roll::Accuracy).odds.times, 256);
}

TEST(LockOn, MakesOneMoveSure) {
  auto s = duel({LockOn, MegaKick});
  EXPECT_EQ(s.play().play(MegaKick).question(Roll::Accuracy).odds.times, 256);
  EXPECT_EQ(s.play(MegaKick).question(Roll::Accuracy).odds.times, 191);
}

TEST(MeanLook, TrapsWhileTheUserStays) {
  auto s = duel({MeanLook});
  EXPECT_EQ(s.play().legal(SideId::P2), Choices{Choice::Move1});
  EXPECT_TRUE(s.play(Choice::Switch2).legal(SideId::P2).contains(Choice::Switch2));
}

TEST(PerishSong, FellsWhoeverStaysThreeMoreTurns) {
  auto s = duel({PerishSong});
  s.play().play().play().play(Choice::Switch2);
  EXPECT_EQ(s.p1.member(0).hp, kMewHp);
  EXPECT_EQ(s.p2.hp, 0);
}

int healed_by(Move move, Move foes_move = Splash) {
  auto s = duel(mon(Species::Mew, {move}), mew({foes_move}));
  s.p1.hp = 1;
  return s.roll(Roll::SpeedTie).play().p1.hp - 1;
}

TEST(Heal, RestoresHalfAndFailsAtFullHealth) {
  EXPECT_EQ(healed_by(Recover), kMewHp / 2);
  EXPECT_TRUE(duel({Recover}).play().failed());
}
TEST(WeatherHeal, GoesByTheWeather) {
  EXPECT_EQ(healed_by(Moonlight), kMewHp / 2);
  EXPECT_EQ(healed_by(Synthesis, SunnyDay), kMewHp - 1);
  EXPECT_EQ(healed_by(MorningSun, RainDance), kMewHp / 4);
}

TEST(Rest, HealsEverythingForTwoTurnsOfSleep) {
  auto s = duel({Rest}, {ThunderWave});
  s.play().p1.hp = 1;
  EXPECT_EQ(s.play().p1.status, sleep(3));
  EXPECT_EQ(s.p1.hp, kMewHp);
  EXPECT_EQ(s.p1.stat(Stat::Speed), 298);
}

TEST(HealBell, CuresTheParty) {
  auto s = duel({HealBell});
  s.p1.status = s.p1.party[1].status = Status::Poison;
  EXPECT_EQ(s.play().p1.status, Status::None);
  EXPECT_EQ(s.p1.party[1].status, Status::None);
}

TEST(PainSplit, SharesHp) {
  auto s = duel({PainSplit});
  s.p1.hp = 1;
  EXPECT_EQ(s.play().p1.hp, 202);
  EXPECT_EQ(s.p2.hp, 202);
}

TEST(Protect, BlocksAndHalvesItsOddsEachTime) {
  auto s = duel({Protect, Endure}, {Pound});
  EXPECT_EQ(s.lost(s.play().p1), 0);
  EXPECT_EQ(s.play(Endure).question(Roll::Protect).odds, (Odds{127, 255}));
  EXPECT_TRUE(s.play(Protect, Choice::Switch2).failed());
}

TEST(Endure, LeavesOneHp) { EXPECT_EQ(duel({Endure}, {Fissure}).play().p1.hp, 1); }

TEST(Substitute, CostsAQuarterAndTakesHitsUntilItBreaks) {
  auto s = duel({Substitute}, {Strength, Toxic});
  EXPECT_EQ(s.play().p1.substitute, kMewHp / 4 - plain(80));
  EXPECT_TRUE(s.play({}, Toxic).failed(SideId::P2));
  EXPECT_FALSE(s.play().p1.has(Volatile::Substitute));
  EXPECT_EQ(s.lost(s.p1), kMewHp / 4);
}

TEST(Mist, StopsStatDrops) { EXPECT_FALSE(duel({Mist}, {Growl}).play().p1.has_stages()); }
TEST(FocusEnergy, DoesNotStack) { EXPECT_TRUE(duel({FocusEnergy}).play().play().failed()); }

TEST(DestinyBond, TakesTheAttackerAlongUntilTheUsersNextMove) {
  EXPECT_EQ(duel({DestinyBond}, {Fissure}).play().p2.hp, 0);
  EXPECT_EQ(duel({DestinyBond, Splash}, {Splash, Fissure}).play().play(Splash, Fissure).p2.hp, kMewHp);
}

TEST(Reflect, DoublesDefenseForFiveTurns) {
  auto s = duel({Reflect, Splash}, {Pound});
  EXPECT_EQ(s.lost(s.play().p1), 18);
  EXPECT_EQ(s.play(Splash).play(Splash).play(Splash).p1.timer(Timer::Reflect), 1);
  EXPECT_EQ(s.play(Splash).p1.timer(Timer::Reflect), 0);
}
TEST(LightScreen, DoublesSpecialDefense) { EXPECT_EQ(Scenario::lost(duel({LightScreen}, {WaterGun}).play().p1), 18); }

TEST(Safeguard, StopsStatusAndConfusion) {
  auto s = duel({Safeguard}, {Spore, ConfuseRay});
  EXPECT_TRUE(s.play().failed(SideId::P2));
  EXPECT_TRUE(s.play({}, ConfuseRay).failed(SideId::P2));
}

TEST(Spikes, TakeAnEighthFromAllButFliers) {
  Scenario s({mew({Spikes})}, {mew(), mon(Species::Zapdos)});
  EXPECT_EQ(s.lost(s.play().play({}, Choice::Switch2).p2), 0);
  EXPECT_EQ(s.lost(s.play({}, Choice::Switch1).p2), kMewHp / 8);
}

int damage_under(Move weather, Move move) { return Scenario::lost(duel({weather}, {move}).play().p1); }

TEST(RainDance, HelpsWaterAndHindersFire) {
  EXPECT_EQ(damage_under(RainDance, WaterGun), plain(40) * 3 / 2);
  EXPECT_EQ(damage_under(RainDance, Ember), plain(40) / 2);
}
TEST(SunnyDay, HelpsFireAndHindersWater) {
  EXPECT_EQ(damage_under(SunnyDay, Ember), plain(40) * 3 / 2);
  EXPECT_EQ(damage_under(SunnyDay, WaterGun), plain(40) / 2);
}
TEST(Sandstorm, TakesAnEighthFourTimesAndSparesRock) {
  auto s = duel(mew({Sandstorm}), mon(Species::Sudowoodo));
  EXPECT_EQ(s.play().play().play().play().play().battle.weather, Weather::None);
  EXPECT_EQ(s.lost(s.p1), 4 * (kMewHp / 8));
  EXPECT_EQ(s.lost(s.p2), 0);
}

TEST(Metronome, CallsAnyMoveButTwelveAndThoseTheUserKnows) {
  auto s = duel({Metronome, Splash});
  EXPECT_EQ(s.lost(s.roll(Roll::Metronome, index(Strength)).play().p2), plain(80));
  EXPECT_EQ(s.question(Roll::Metronome).options.size(), kMoveCount - 12 - 1);
}

TEST(MirrorMove, RepeatsTheFoesLastMove) {
  auto s = duel({MirrorMove}, {Strength});
  EXPECT_TRUE(s.play().failed());
  EXPECT_EQ(s.lost(s.play().p2), plain(80));
}

TEST(SleepTalk, CallsAMoveOfOneTurnForFree) {
  auto s = duel({SleepTalk, Fly, Pound});
  EXPECT_TRUE(s.play().failed());
  s.p1.status = sleep(5);
  EXPECT_EQ(s.lost(s.play().p2), plain(40));
  EXPECT_EQ(s.question(Roll::SleepTalk).options, std::vector{2});
  EXPECT_EQ(s.p1.pp[2].left(), 35);
}

TEST(Mimic, BorrowsAMoveWithFivePpUntilASwitch) {
  auto s = duel({Splash, Mimic}, {Pound});
  EXPECT_EQ(s.play().play(Mimic).play(Pound).p1.pp[1].left(), 4);
  EXPECT_EQ(s.play(Choice::Switch2).play(Choice::Switch1).p1.moves[1], Mimic);
  EXPECT_EQ(s.p1.pp[1].left(), 9);
}

TEST(Sketch, FailsInALinkBattle) { EXPECT_EQ(duel({Sketch}, {Pound}).roll(Roll::SpeedTie).play().p1.moves[0], Sketch); }

TEST(Transform, CopiesAllButHpAndLevel) {
  auto s = duel(mon(Species::Ditto, {Transform}), mew({Amnesia}));
  s.play();
  EXPECT_EQ(std::tie(s.p1.stats, s.p1.stages, s.p1.types, s.p1.moves),
            std::tie(s.p2.stats, s.p2.stages, s.p2.types, s.p2.moves));
  EXPECT_EQ(s.p1.pp[0].left(), 5);
  EXPECT_EQ(s.p1.member(0).pp[0].left(), 9);
  EXPECT_EQ(s.p1.max_hp, 299);
}

TEST(Conversion, TakesTheTypeOfOneOfItsMoves) {
  auto s = duel({Conversion, Psychic, Curse, Ember});
  EXPECT_EQ(s.roll(Roll::Conversion, 3).play().p1.types, (Types{Type::Fire, Type::Fire}));
  EXPECT_EQ(s.question(Roll::Conversion).options, (std::vector{0, 3}));
}

TEST(Conversion2, TakesATypeThatResistsTheFoesLastMove) {
  EXPECT_EQ(duel({Conversion2}, {Twister}).play().play().p1.types, (Types{Type::Steel, Type::Steel}));
}

TEST(Roar, DragsInAnotherIfItGoesSecond) {
  EXPECT_EQ(duel({Roar}).play().p2.active, 1);
  EXPECT_TRUE(duel({Roar}, {Counter}).play().failed());
}

TEST(BatonPass, StopsTheTurnAndHandsOverStagesAndASubstitute) {
  auto s = duel({Agility, Substitute, BatonPass}, {Splash, Pound});
  EXPECT_EQ(s.play().play(Substitute).play(BatonPass, Pound).battle.phase, Phase::PassingFirst);
  EXPECT_EQ(s.legal(SideId::P2), Choices{Choice::Pass});
  EXPECT_EQ(s.play().p1.stat(Stat::Speed), 596);
  EXPECT_EQ(s.p1.substitute, kMewHp / 4 - plain(40));
}

TEST(Teleport, Fails) { EXPECT_TRUE(duel({Teleport}).play().failed()); }
TEST(Splash, DoesNothing) { EXPECT_EQ(duel({Splash}).play().told<event::NothingHappened>().size(), 2); }

}  // namespace
}  // namespace thickclub::test_kit
