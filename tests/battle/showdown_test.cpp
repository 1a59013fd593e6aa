// The ways in which Showdown differs from a Crystal link battle, played under both. scripts/compare-showdown checks the
// rules against Showdown itself; these say which rule broke.
#include "battle/duel.hpp"
#include "battle/party_order.hpp"

namespace thickclub::test_kit {
namespace {

using S = Species;
using M = Move;
using enum Choice;

class ShowdownDiffers : public ::testing::TestWithParam<RuleSet> {
 protected:
  static Scenario scene(const Team& p1, const Team& p2, Clauses clauses = {}) {
    return {p1, p2, {GetParam(), clauses}};
  }
  static Scenario pair(const Pokemon& p1, const Pokemon& p2 = mew()) { return scene({p1, mew()}, {p2, mew()}); }
  static bool on_showdown() { return GetParam() == RuleSet::Showdown; }

  template <class T>
  static T crystal_or_showdown(const T& crystal, const T& showdown) {
    return on_showdown() ? showdown : crystal;
  }

  static void put_substitute(Side& side, int hp) {
    side.set(Volatile::Substitute);
    side.substitute = hp;
  }
  static void confuse(Side& side) {
    side.set(Volatile::Confusion);
    side.confusion = 5;
  }
};

INSTANTIATE_TEST_SUITE_P(Rules, ShowdownDiffers, ::testing::Values(RuleSet::Crystal, RuleSet::Showdown),
                         [](const auto& test) { return test.param == RuleSet::Crystal ? "Crystal" : "Showdown"; });

// The order of a turn

TEST_P(ShowdownDiffers, OneQuickClawRollServesBothHolders) {
  Scenario s = pair(mon(S::Slowpoke, {M::Tackle}, Item::QuickClaw), mew({M::Tackle}, Item::QuickClaw));
  s.roll(Roll::QuickClaw).play();
  EXPECT_EQ(s.asked(Roll::SpeedTie), on_showdown());
}

TEST_P(ShowdownDiffers, TheQuickClawRollLastsOverABatonPass) {
  Scenario s = scene({mew({M::BatonPass}, Item::QuickClaw), mew({M::Splash}, Item::QuickClaw)}, {mew()});
  s.roll(Roll::QuickClaw).play();
  EXPECT_EQ(s.battle.resume_at != 0, on_showdown());
  EXPECT_FALSE(s.play().asked(Roll::QuickClaw));
  EXPECT_EQ(s.battle.resume_at, 0);
}

TEST_P(ShowdownDiffers, TheFasterOfTwoSwitchesGoesFirst) {
  Scenario s = pair(mon(S::Slowpoke));
  EXPECT_EQ(s.play(Switch2, Switch2).told<event::SentOut>().at(0).side, crystal_or_showdown(SideId::P1, SideId::P2));
}

TEST_P(ShowdownDiffers, LeechSeedDoesNotFollowABatonPassInItsOwnTurn) {
  Scenario s = pair(mew({M::BatonPass}));
  s.p1.set(Volatile::LeechSeed);
  EXPECT_EQ(Scenario::lost(s.play().play().p1), crystal_or_showdown(kMewHp / 8, 0));
}

TEST_P(ShowdownDiffers, AReplacementMissesTheRestOfTheTurnsEnd) {
  Scenario s = scene({mew(), mew({M::Splash}, Item::Leftovers)}, {mew()});
  s.battle.weather = Weather::Sandstorm;
  s.battle.weather_turns = 5;
  s.p1.hp = 1;
  s.p1.party[1].hp = 100;
  EXPECT_EQ(s.play().play().p1.hp, crystal_or_showdown(100 + kMewHp / 16, 100));
}

TEST_P(ShowdownDiffers, SpikesLeaveNobodyFightingAtZeroHp) {
  Scenario s = scene({mew(), mew(), mew()}, {mew()});
  s.p1.set(Volatile::PerishSong);
  s.p1.perish_song = 1;
  s.p1.spikes = true;
  s.p1.party[1].hp = 1;
  EXPECT_EQ(s.play().play(Switch2).battle.phase, crystal_or_showdown(Phase::Choosing, Phase::Replacing));
}

TEST_P(ShowdownDiffers, ARechargeLapsesWhenAFaintCancelsIt) {
  Scenario s = pair(mew({M::HyperBeam}), mon(S::Electrode, {M::Splash, M::Explosion}));
  s.play().play(Forced, M::Explosion).play();
  EXPECT_EQ(s.p1.has(Volatile::Recharging), !on_showdown());
}

TEST_P(ShowdownDiffers, AFlinchIsForgottenOnceAFaintHasCancelledTheMove) {
  Scenario s = scene({mew({M::Headbutt})}, {mew()});
  s.p1.status = Status::Poison;
  s.p1.hp = 1;
  EXPECT_EQ(s.roll(Roll::SecondaryEffect).play().p2.has(Volatile::Flinch), !on_showdown());
}

// Status

TEST_P(ShowdownDiffers, TheSleepClauseOverlooksRest) {
  Scenario s = scene({mew({M::Splash, M::Spore})}, {mew({M::Rest}), mew()}, {.sleep = true});
  s.p2.hp = 1;
  s.play().play(M::Spore, Switch2);
  EXPECT_EQ(is_asleep(s.p2.status), on_showdown());
}

TEST_P(ShowdownDiffers, APokemonCanThawInTheTurnThatItFroze) {
  Scenario s = pair(mew({M::IceBeam}));
  EXPECT_EQ(s.roll(Roll::SecondaryEffect).play().asked(Roll::Thaw), on_showdown());
}

TEST_P(ShowdownDiffers, ToxicsCountOutlivesRest) {
  Scenario s = pair(mew({M::Toxic, M::Splash, M::PoisonPowder}), mew({M::Splash, M::Rest}, Item::MintBerry));
  s.play().play(M::Splash, M::Rest).play(M::Splash);
  EXPECT_EQ(Scenario::lost(s.play(M::Splash).play(M::PoisonPowder).p2),
            crystal_or_showdown(kMewHp / 8, 2 * (kMewHp / 16)));
  EXPECT_EQ(s.p2.toxic, crystal_or_showdown(0, 2));
}

TEST_P(ShowdownDiffers, APassedCountOfToxicRisesAfterTheDamageOnEntry) {
  Scenario s = pair(mew({M::BatonPass}));
  s.p1.status = s.p1.party[1].status = Status::Poison;
  s.p1.set(Volatile::Toxic);
  s.p1.toxic = 2;
  EXPECT_EQ(Scenario::lost(s.play().play().p1), crystal_or_showdown(3, 2) * (kMewHp / 16));
  EXPECT_EQ(s.p1.toxic, 3);
}

TEST_P(ShowdownDiffers, ABerserkGeneActsOnEntryAndForgetsEarlierConfusion) {
  Scenario s = scene({mew(), mew({M::Splash}, Item::BerserkGene)}, {mew({M::Tackle})});
  confuse(s.p1);
  s.play(Switch2);
  EXPECT_EQ(s.p1.confusion, crystal_or_showdown(5, 0));
}

TEST_P(ShowdownDiffers, ABerryIsEatenAtExactlyHalf) {
  Pokemon holder = mew({M::Splash}, Item::GoldBerry);
  holder.stats.hp = 400;
  Scenario s = pair(holder);
  s.p1.hp = 200;
  EXPECT_EQ(s.play().p1.hp, crystal_or_showdown(200, 230));
}

TEST_P(ShowdownDiffers, RecoverRoundsUp) {
  Scenario s = pair(mew({M::Recover}));
  s.p1.hp = 1;
  EXPECT_EQ(s.play().p1.hp, crystal_or_showdown(202, 203));
}

// Stages

TEST_P(ShowdownDiffers, ABurnHalvesAttackBeforeTheLimit) {
  Scenario s = pair(mew({M::SwordsDance}));
  s.p1.status = Status::Burn;
  EXPECT_EQ(s.play().play().play().p1.stat(Stat::Attack), crystal_or_showdown(999 / 2, 4 * 298 / 2));
}

TEST_P(ShowdownDiffers, BellyDrumCountsAThickClubTowardsTheLimit) {
  Scenario s = pair(mon(S::Marowak, {M::BellyDrum}, Item::ThickClub));
  EXPECT_EQ(s.play().p1.stage(Stat::Attack), crystal_or_showdown(6, 3));
}

TEST_P(ShowdownDiffers, RageRaisesAttack) {
  Scenario s = pair(mew({M::Rage}), mew({M::Tackle}));
  EXPECT_EQ(s.play().p1.stage(Stat::Attack), crystal_or_showdown(0, 1));
}

// Accuracy

TEST_P(ShowdownDiffers, ForesightLeavesEvasionAlone) {
  Scenario s = pair(mew({M::Pound}));
  s.p2.set(Volatile::Foresight);
  s.p2.stages[index(Stat::Evasion)] = 1;
  EXPECT_EQ(s.play().question(Roll::Accuracy).odds, (Odds{crystal_or_showdown(256, 191), 256}));
}

TEST_P(ShowdownDiffers, LockOnEndsWithTheNextTurn) {
  Scenario s = pair(mew({M::LockOn, M::Splash, M::ZapCannon}));
  EXPECT_EQ(s.play().play(M::ZapCannon).question(Roll::Accuracy).odds.times, 256);
  s.play(M::LockOn).play(M::Splash).play(M::ZapCannon);
  EXPECT_EQ(s.question(Roll::Accuracy).odds.times, crystal_or_showdown(256, 127));
}

TEST_P(ShowdownDiffers, FutureSightLandsInHundredthsRoundedUp) {
  Scenario s = pair(mew({M::FutureSight, M::Splash}));
  s.p2.stages[index(Stat::Evasion)] = 1;
  s.play().play(M::Splash).play(M::Splash);
  EXPECT_EQ(s.question(Roll::Accuracy).odds, crystal_or_showdown(Odds{171, 256}, Odds{68, 100}));
}

TEST_P(ShowdownDiffers, LockOnDoesNotHelpBideHitItsOwnUser) {
  Scenario s = pair(mew({M::LockOn, M::Bide}, Item::BrightPowder));
  s.play().play(M::Bide);
  EXPECT_EQ(s.asked(Roll::Accuracy) && s.question(Roll::Accuracy).odds.times == 235, on_showdown());
}

TEST_P(ShowdownDiffers, BideCanMissItsOwnUser) {
  Scenario s = pair(mew({M::Bide}, Item::BrightPowder));
  EXPECT_EQ(s.play().asked(Roll::Accuracy), on_showdown());
}

// Damage

TEST_P(ShowdownDiffers, TheTypeChartIsNettedBeforeRounding) {
  // Ice is halved by Water before it is doubled by Flying.
  Pokemon gyarados = mon(S::Gyarados);
  gyarados.stats.spd = 298;
  static_assert(plain(95) % 2 == 1);
  EXPECT_EQ(Scenario::lost(pair(mew({M::IceBeam}), gyarados).play().p2), plain(95) - crystal_or_showdown(1, 0));
}

TEST_P(ShowdownDiffers, PursuitDoublesItsPower) {
  Scenario s = pair(mew({M::Pursuit}));
  s.play(M::Pursuit, Switch2);
  EXPECT_EQ(kMewHp - s.p2.party[0].hp, 2 * crystal_or_showdown(2 * plain(40), plain(80)));
}

TEST_P(ShowdownDiffers, ASelfHitGetsNoBoostFromATypeItem) {
  Scenario s = pair(mew({M::Tackle}, Item::PinkBow));
  confuse(s.p1);
  EXPECT_EQ(Scenario::lost(s.roll(Roll::SelfHit).play().p1), plain(40) + crystal_or_showdown(3, 0));
}

TEST_P(ShowdownDiffers, StruggleGetsNoBoostFromAPinkBow) {
  Scenario s = pair(mew({M::Tackle}, Item::PinkBow));
  s.p1.pp = {};
  EXPECT_EQ(Scenario::lost(s.play().p2), plain(50) + crystal_or_showdown(4, 0));
}

TEST_P(ShowdownDiffers, CounterReturnsNothingAfterAMissedOneHitKo) {
  Scenario s = pair(mew({M::Fissure}), mew({M::Counter}));
  EXPECT_EQ(s.roll(Roll::Accuracy, 0).play().p1.hp, crystal_or_showdown(0, kMewHp));
}

TEST_P(ShowdownDiffers, BeatUpFollowsTheOrderThatSwitchesLeave) {
  const Pokemon beater = mew({M::BeatUp});
  Scenario s = scene({beater, beater, beater}, {mon(S::Blissey)});
  std::vector<int> positions;
  for (const auto& joined : s.play(Switch3).play().told<event::JoinedBeatUp>()) positions.push_back(joined.position);
  EXPECT_EQ(positions, crystal_or_showdown<std::vector<int>>({0, 1, 2}, {2, 1, 0}));
}

// Substitute

TEST_P(ShowdownDiffers, DefenseDoesNotDropBehindABrokenSubstitute) {
  Scenario s = pair(mew({M::RockSmash}));
  put_substitute(s.p2, 1);
  EXPECT_EQ(s.play().asked(Roll::SecondaryEffect), !on_showdown());
}

TEST_P(ShowdownDiffers, TwineedleCanPoisonOnceItHasBrokenASubstitute) {
  Scenario s = pair(mew({M::Twineedle}));
  put_substitute(s.p2, 1);
  EXPECT_EQ(s.play().asked(Roll::SecondaryEffect), on_showdown());
}

TEST_P(ShowdownDiffers, FalseSwipeHitsASubstituteInFull) {
  Scenario s = pair(mew({M::FalseSwipe}));
  put_substitute(s.p2, 100);
  s.p2.hp = 2;
  EXPECT_EQ(s.play().p2.substitute, 100 - crystal_or_showdown(1, plain(40)));
}

// Items and move slots

TEST_P(ShowdownDiffers, ThiefStealsMail) {
  Scenario s = pair(mew({M::Thief}), mew({M::Splash}, Item::FlowerMail));
  if (on_showdown()) s.roll(Roll::SecondaryEffect);
  EXPECT_EQ(s.play().p1.item, crystal_or_showdown(Item::None, Item::FlowerMail));
}

TEST_P(ShowdownDiffers, DisableIsShorter) {
  Scenario s = pair(mew({M::Tackle}), mew({M::Disable}));
  EXPECT_EQ(s.play().question(Roll::DisableTurns).greatest, crystal_or_showdown(8, 5));
}

TEST_P(ShowdownDiffers, PpUpsDoNotKeepStruggleAway) {
  Scenario s = pair(mew({M::Tackle, M::Pound}), mew({M::Disable}));
  s.p1.pp[1] = Pp(0, kMaxPpUps);
  EXPECT_EQ(s.play().legal(SideId::P1).contains(Forced), on_showdown());
}

TEST_P(ShowdownDiffers, DisableOutlastsTransform) {
  Scenario s = pair(mew({M::Tackle, M::Transform}), mew({M::Disable, M::Splash, M::Tackle}));
  s.roll(Roll::DisableTurns, 5).play().play(M::Transform, M::Splash);
  EXPECT_EQ(s.legal(SideId::P1).contains(Move3), !on_showdown());
}

TEST(PartyOrder, FollowsEverySwitchFromEveryArrangement) {
  PartyOrder order{0, 1, 2, 3, 4, 5};
  do {
    Side side;
    side.active = order[0];
    side.order = order_number(order);
    ASSERT_EQ(party_order(side), order);
    for (int place = 1; place < kPartySize; ++place) {
      PartyOrder after = order;
      std::swap(after[0], after[place]);
      ASSERT_EQ(kOrderAfterSwitch[side.active][side.order][after[0]], order_number(after));
    }
  } while (std::next_permutation(order.begin(), order.end()));
}

}  // namespace
}  // namespace thickclub::test_kit
