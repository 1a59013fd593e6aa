// Held items, and the order and end of a turn, under Crystal's rules.
#include "battle/duel.hpp"

namespace thickclub::test_kit {
namespace {

using enum Move;

TEST(TypeBoost, AddsATenthToItsOwnTypeOnly) {
  for (int number = 0; number < 256; ++number) {
    const ItemData held = kItemData[number];
    if (held.effect != ItemEffect::TypeBoost) continue;
    for (int type = 1; type < kTypeCount; ++type) {
      if (type == index(Type::Unknown)) continue;
      // Hidden Power has every type but Normal, and counts them without "???".
      const int code = type - (type > index(Type::Unknown) ? 2 : 1);
      Pokemon user = mew({HiddenPower});
      user.dvs = {static_cast<std::uint8_t>(12 + code / 4), static_cast<std::uint8_t>(12 + code % 4)};
      const int without = damage_of(user);
      user.item = static_cast<Item>(number);
      EXPECT_EQ(damage_of(user) > without, type == index(held.boosted_type)) << number << " " << type;
    }
  }
  EXPECT_EQ(damage_of(mew({Strength}, Item::PinkBow)), 67 * 11 / 10 + 2);
  EXPECT_EQ(damage_of(mew({Strength}, Item::PolkadotBow)), 67 * 11 / 10 + 2);
}

TEST(BrightPowder, TakesTwentyFromAccuracy) {
  EXPECT_EQ(duel(mew({Pound}), mew({Splash}, Item::BrightPowder)).play().question(Roll::Accuracy).odds.times, 235);
}

TEST(FocusBand, SometimesLeavesOneHp) {
  auto s = duel(mew({Fissure}), mew({Splash}, Item::FocusBand));
  EXPECT_EQ(s.roll(Roll::FocusBand).play().p2.hp, 1);
  EXPECT_EQ(s.question(Roll::FocusBand).odds.times, 30);
  EXPECT_EQ(s.play().p2.hp, 0);
}

TEST(KingsRock, AddsAFlinchToMovesWithNoEffectOfTheirOwn) {
  auto s = duel(mew({Pound, Ember}, Item::KingsRock), mew({Pound}));
  EXPECT_EQ(s.lost(s.roll(Roll::KingsRock).play().p1), 0);
  EXPECT_FALSE(s.play(Ember).asked(Roll::KingsRock));
}

TEST(QuickClaw, SometimesGoesFirstButNotPastPriority) {
  auto s = duel(mon(Species::Slowpoke, {Splash}, Item::QuickClaw), mew({Splash, QuickAttack}));
  EXPECT_EQ(s.roll(Roll::QuickClaw).play().told<event::UsedMove>()[0].side, SideId::P1);
  EXPECT_EQ(s.question(Roll::QuickClaw).odds.times, 60);
  EXPECT_FALSE(s.play({}, QuickAttack).asked(Roll::QuickClaw));
}

int critical_odds(Species species, Item item, Move move = Pound) {
  return duel(mon(species, {move}, item)).play().question(Roll::Critical).odds.times;
}

TEST(ScopeLens, AddsACriticalStage) { EXPECT_EQ(critical_odds(Species::Mew, Item::ScopeLens), 32); }
TEST(LuckyPunch, SetsChanseysStageToTwo) {
  EXPECT_EQ(critical_odds(Species::Chansey, Item::LuckyPunch), 64);
  EXPECT_EQ(critical_odds(Species::Blissey, Item::LuckyPunch), 17);
}
TEST(Stick, SetsFarfetchdsStageToTwoEvenForSlash) {
  EXPECT_EQ(critical_odds(Species::Farfetchd, Item::Stick, Slash), 64);
}

TEST(ThickClub, DoublesMarowaksAttackOnly) {
  EXPECT_EQ(damage_of(mon(Species::Marowak, {Strength}, Item::ThickClub)), 42 * 80 * (516 / 4) / 74 / 50 + 2);
  EXPECT_EQ(damage_of(mew({Strength}, Item::ThickClub)), plain(80));
}
TEST(LightBall, DoublesPikachusSpecialAttackOnly) {
  EXPECT_EQ(damage_of(mon(Species::Pikachu, {Surf}, Item::LightBall)), 42 * 95 * (396 / 4) / 74 / 50 + 2);
  EXPECT_EQ(damage_of(mon(Species::Pikachu, {Pound}, Item::LightBall)), damage_of(mon(Species::Pikachu, {Pound})));
}
TEST(MetalPowder, RaisesDittosDefenseByHalf) {
  EXPECT_EQ(damage_of(mew({Strength}), mon(Species::Ditto, {Splash}, Item::MetalPowder)), 42 * 80 * 74 / 72 / 50 + 2);
}

TEST(BerserkGene, RaisesAttackAndConfusesAtOnce) {
  auto s = duel(mew({Splash}, Item::BerserkGene));
  EXPECT_EQ(std::tuple(s.p1.stage(Stat::Attack), s.p1.volatiles, s.p1.item),
            std::tuple(2, Volatile::Confusion, Item::None));
}

int hp_after_a_turn(Item item, int hp) {
  auto s = duel(mew({Splash}, item));
  s.p1.hp = hp;
  return s.play().p1.hp;
}

TEST(Leftovers, RestoresASixteenth) {
  EXPECT_EQ(hp_after_a_turn(Item::Leftovers, 1), 1 + kMewHp / 16);
  EXPECT_EQ(hp_after_a_turn(Item::Leftovers, kMewHp - 1), kMewHp);
}

TEST(HpBerries, AreEatenUnderHalf) {
  EXPECT_EQ(hp_after_a_turn(Item::Berry, 202), 202);
  EXPECT_EQ(hp_after_a_turn(Item::Berry, 201), 211);
  EXPECT_EQ(hp_after_a_turn(Item::BerryJuice, 201), 221);
  EXPECT_EQ(hp_after_a_turn(Item::GoldBerry, 201), 231);
}

TEST(MysteryBerry, GivesFivePpToASpentMove) {
  auto s = duel(mew({Splash}, Item::MysteryBerry));
  s.p1.pp[0] = Pp(1);
  EXPECT_EQ(s.play().p1.pp[0].left(), 5);
  EXPECT_EQ(s.p1.item, Item::None);
}

TEST(StatusBerries, EachCureTheirOwnAndMiracleBerryAll) {
  const std::array<std::pair<Item, Move>, 6> cures{{{Item::PSNCureBerry, Sludge},
                                                    {Item::PRZCureBerry, Spark},
                                                    {Item::IceBerry, Ember},
                                                    {Item::BurntBerry, IceBeam},
                                                    {Item::MintBerry, Spore},
                                                    {Item::BitterBerry, Psybeam}}};
  const auto is_cured = [](Item item, Move move) {
    auto s = duel(mew({move}), mew({Splash}, item));
    if (move != Spore) s.roll(Roll::SecondaryEffect);
    const bool healthy = s.play().p2.status == Status::None && !s.p2.has(Volatile::Confusion);
    EXPECT_EQ(healthy, s.p2.item == Item::None);
    return healthy;
  };
  for (const auto& [berry, its_move] : cures) {
    EXPECT_TRUE(is_cured(Item::MiracleBerry, its_move));
    for (const auto& other : cures) EXPECT_EQ(is_cured(berry, other.second), other.second == its_move);
  }
}

TEST(StatusBerries, CureRestAtTheEndOfTheTurn) {
  auto s = duel(mew({Rest}, Item::MintBerry));
  s.p1.hp = 1;
  EXPECT_EQ(s.play().p1.status, Status::None);
}

TEST(Order, GoesByPriorityThenSpeedThenACoin) {
  const auto first = [](Scenario& s) { return s.told<event::UsedMove>()[0].side; };
  auto s = duel(mon(Species::Slowpoke, {Splash, QuickAttack}), mew({Splash, VitalThrow}));
  EXPECT_EQ(first(s.play()), SideId::P2);
  EXPECT_EQ(first(s.play(QuickAttack)), SideId::P1);
  EXPECT_EQ(first(s.play(Splash, VitalThrow)), SideId::P1);
  EXPECT_EQ(first(duel({Splash}).roll(Roll::SpeedTie).play()), SideId::P2);
}

TEST(Burn, HalvesAttackAndTakesAnEighth) {
  auto s = duel({Ember}, {Splash});
  EXPECT_EQ(s.roll(Roll::SecondaryEffect).play().p2.stat(Stat::Attack), 149);
  EXPECT_EQ(s.lost(s.p2), plain(40) + kMewHp / 8);
}

TEST(Freeze, CanThawFromTheTurnAfterItBegan) {
  auto s = duel({IceBeam, Splash});
  EXPECT_FALSE(s.roll(Roll::SecondaryEffect).play().asked(Roll::Thaw));
  EXPECT_EQ(s.roll(Roll::Thaw).play(Splash).p2.status, Status::None);
  EXPECT_EQ(s.question(Roll::Thaw).odds.times, 25);
}

TEST(Faint, EndsTheMovesAndSparesTheWinnerItsPoison) {
  auto s = duel({Fissure}, {Pound});
  s.p1.status = Status::Poison;
  EXPECT_EQ(s.play().legal(SideId::P1), Choices{Choice::Pass});
  EXPECT_EQ(s.play().battle.turn, 2);
  EXPECT_EQ(s.p1.hp, kMewHp);
}

TEST(End, IsATieWhenBothRunOutTogether) {
  Scenario s({mew({Explosion})}, {mew()});
  EXPECT_EQ(s.play().battle.phase, Phase::Tie);
  EXPECT_TRUE(s.legal(SideId::P1).empty());
}

TEST(End, IsATieAfterTheThousandthTurn) {
  auto s = duel({Splash});
  int turns = 0;
  for (; !s.battle.is_over(); ++turns) s.play(switch_choice(1 - s.p1.active), switch_choice(1 - s.p2.active));
  EXPECT_EQ(turns, 1000);
  EXPECT_EQ(s.battle.phase, Phase::Tie);
}

}  // namespace
}  // namespace thickclub::test_kit
