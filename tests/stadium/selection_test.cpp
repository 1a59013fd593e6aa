#include "formats/stadium_text.hpp"
#include "stadium/entry.hpp"
#include "stadium/estimate.hpp"
#include "stadium/stadium_testing.hpp"

namespace thickclub::stadium {
namespace {

using testing::Contains;
using testing::HasSubstr;

const Names kSix{"Pidgeot", "Quagsire", "Magnemite", "Ampharos", "Sandshrew", "Starmie"};

Team six_at(std::array<std::uint8_t, kPartySize> levels) {
  Team team = enter_rentals(*trainer_named(kChen).cup, kSix);
  for (std::size_t i = 0; i < kPartySize; ++i) team[i].level = levels[i];
  return team;
}

std::string fault(std::string_view cup, const Team& team) { return broken_rule(cup_named(cup), team).value_or("none"); }

TEST(Roster, HasEveryCupTrainerAndRental) {
  EXPECT_EQ(cups().size(), 63U);
  EXPECT_EQ(trainers().size(), 257U);
  EXPECT_EQ(std::ranges::count_if(trainers(), [](const Trainer& t) { return !t.team.empty(); }), 193);
  EXPECT_EQ(opponents(cup_named("elite-four-r2")).size(), 5U);
  EXPECT_EQ(rentals(Pool::LittleCup).size(), 86U);
  EXPECT_EQ(rentals(Pool::PokeCup).size(), 246U);
  EXPECT_EQ(rentals(Pool::PrimeCupR2).size(), 248U);
}

TEST(Roster, ListedStatsFollowTheFormula) {
  const auto check = [](std::span<const Pokemon> all) {
    for (const Pokemon& pokemon : all) EXPECT_EQ(pokemon.stats, pokemon.formula_stats()) << name(pokemon.species);
  };
  for (const Cup& cup : cups()) check(rentals(cup.pool));
  for (const Trainer& trainer : trainers()) {
    check(trainer.team);
    check(loan(trainer));
  }
}

TEST(Roster, TheCastleRisesToThePlayersHighestLevel) {
  const Trainer& falkner = trainer_named("violet-gym-r1/falkner");
  EXPECT_EQ(team_against(falkner, six_at({5, 20, 30, 40, 45, 49})), falkner.team);
  for (const Pokemon& pokemon : predict(falkner, six_at({50, 50, 72, 50, 60, 50})).six) {
    EXPECT_EQ(pokemon.level, 72);
    EXPECT_EQ(pokemon.stats, pokemon.formula_stats());
  }
  EXPECT_EQ(team_against(trainer_named(kChen), six_at({55, 55, 55, 50, 50, 50})), trainer_named(kChen).team);
}

TEST(Entry, LevelsMustFitTheCup) {
  EXPECT_EQ(fault("poke-cup-poke-r1", six_at({55, 55, 55, 55, 50, 50})), "none");
  EXPECT_THAT(fault("poke-cup-poke-r1", six_at({55, 55, 55, 55, 51, 50})), HasSubstr("add up to 156"));
  EXPECT_THAT(fault("poke-cup-poke-r1", six_at({56, 50, 50, 50, 50, 50})), HasSubstr("must be 50 to 55"));
  EXPECT_THAT(fault("poke-cup-poke-r1", six_at({50, 49, 50, 50, 50, 50})), HasSubstr("Quagsire is at level 49"));
  EXPECT_EQ(fault("prime-cup-r1", six_at({1, 100, 100, 100, 100, 100})), "none");
}

TEST(Entry, SpeciesAndItemsMustBeAllowedAndDiffer) {
  const auto enter = [](std::string_view cup, const Names& names) {
    return [=] { enter_rentals(cup_named(cup), names); };
  };
  EXPECT_THAT(enter("poke-cup-poke-r1", {"Mew"}), refuses("Mew is banned"));
  EXPECT_THAT(enter("prime-cup-r1", {"Mew"}), refuses("no rental Mew"));
  EXPECT_THAT(enter("little-cup-r1", {"Pikachu"}), refuses("unevolved"));
  EXPECT_THAT(enter("prime-cup-r2", {"Mew", "mew"}), refuses("no species may repeat"));
  EXPECT_THAT(enter("prime-cup-r2", {"Mew@berry", "Abra@Berry"}), refuses("no item may repeat"));
  EXPECT_THAT(enter("prime-cup-r2", {"Mew@thick-club"}), refuses("made for another species"));
  EXPECT_THAT(enter("prime-cup-r2", {"Mew", "Abra"}), refuses("this one has 2"));
  EXPECT_THAT(enter("prime-cup-r2", {"Mew,Abra,Onix,Natu,Xatu,Muk,Seel"}), refuses("7 are named"));
  EXPECT_EQ(enter_rentals(cup_named("rival-r1"), Names{"Marowak@thick-club"})[0].item, Item::ThickClub);
}

TEST(Entry, TheAcademyLendsItsSix) {
  const Trainer& cole = trainer_named("cole");
  EXPECT_EQ(predict_rentals(cole, {}).player, loan(cole));
  EXPECT_THAT([&] { predict_rentals(cole, kSix); }, refuses("the Academy lends Growlithe"));
}

TEST(Lookup, FindsTrainersAndCupsByAnyClearPart) {
  for (const Trainer& trainer : trainers()) ASSERT_EQ(target_named(trainer.id).trainers, std::vector{&trainer});
  for (const Cup& cup : cups()) ASSERT_TRUE(target_named(cup.id).is_whole_cup && target_named(cup.id).cup == &cup);
  EXPECT_EQ(trainer_named("Great R1 CHEN").id, kChen);
  EXPECT_EQ(trainer_named("lance r2").id, "elite-four-r2/lance");
  EXPECT_FALSE(target_named("champion r1").is_whole_cup);
  EXPECT_TRUE(target_named("Little Cup, Round 2").is_whole_cup);
  EXPECT_THAT([] { target_named("chen"); }, refuses("poke-cup-master-r2/chen"));
  EXPECT_THAT([] { target_named("little"); }, refuses("little-cup-r1 or little-cup-r2"));
  EXPECT_THAT([] { target_named("falknre"); }, refuses("did you mean violet-gym-r1/falkner"));
  EXPECT_THAT([] { subject_named("pikachoo"); }, refuses("did you mean Pikachu"));
}

TEST(Lookup, SplitsNamesAsPeopleTypeThem) {
  EXPECT_EQ(split_names(Names{"Mr.", "Mime@berry,", "Abra, Onix", "Porygon", "2", "nidoran", "f"}),
            (Names{"Mr. Mime@berry", "Abra", "Onix", "Porygon 2", "nidoran f"}));
  EXPECT_EQ(split_names(Names{"Abra", "@", "Berry", "Onix", "@berry", "Natu@", "berry"}),
            (Names{"Abra @ Berry", "Onix @berry", "Natu@ berry"}));
}

TEST(Selection, ATeamIsNeededOnlyIfTheTrainerRatesIt) {
  EXPECT_EQ(predict_rentals(trainer_named("rival-r1/rival"), {}).outcomes.size(), 3U);
  EXPECT_THAT([] { predict_rentals(trainer_named(kChen), {}); }, refuses("depends on your team"));
}

TEST(Selection, OddsAddUpAndHoldEverySeedsTrio) {
  std::mt19937 random;
  for (const Trainer& trainer : trainers()) {
    if (trainer.cup->pool == Pool::None) continue;
    const Prediction prediction = predict(trainer, random_rentals(trainer.cup->pool, kPartySize, random));
    std::uint64_t sum = 0;
    for (const Outcome& outcome : prediction.outcomes) sum += outcome.n;
    ASSERT_EQ(sum, prediction.denominator) << trainer.id;
    for (int i = 0; i < 50; ++i) {
      const Trio trio = trio_for_seed(prediction, random() & ~0xC000U);
      ASSERT_EQ(std::ranges::count(prediction.outcomes, trio, &Outcome::trio), 1) << trainer.id;
    }
  }
}

// Damage is capped at 998, but a move just under the cap does 1000.
TEST(Selection, AWeakerMoveCanBeTheGreaterThreat) {
  const Ai ai{{Flag::ReadsPlayerMoves}, {.damage_taken = 1}};
  Pokemon target = with_formula_stats({.species = Species::Aerodactyl});
  target.stats.def = 10;
  target.stats.hp = 500;
  Pokemon player = with_formula_stats({.species = Species::Mew, .moves = {Move::MegaKick, Move::Slash}});
  player.level = 99;
  player.stats.atk = 174;
  ASSERT_EQ(Attack(player, Move::Slash, false).damage(target), 500U);
  ASSERT_EQ(Attack(player, Move::MegaKick, false).damage(target), 499U);
  EXPECT_EQ(plain_matchups(ai, {target}, {player})[0][0], -4 * 58 * 255);
}

TEST(Selection, ExplainsChensOverflow) {
  const Prediction prediction = predict_rentals(trainer_named(kChen), kSix);
  const auto ranking = rank_trios(prediction);
  EXPECT_EQ(ranking[2].slots, (Trio{0, 2, 3}));
  EXPECT_EQ(ranking[2].score.sum, -108'352'522);
  EXPECT_EQ(ranking[2].score.score, 167'641'191);
  EXPECT_EQ(ranking[2].chance, 0.5625);
  EXPECT_THAT(glitches(prediction), Contains(HasSubstr("Spinarak, Haunter and Misdreavus overflows")));
  EXPECT_EQ(prediction.chance_to_bring(0), 0.9375);
  EXPECT_EQ(prediction.chance_to_lead(2), 0.8125);
}

TEST(Challenge, EveryTeamIsLegalAndFitsItsTemplate) {
  std::mt19937 random;
  for (const Trainer& trainer : trainers()) {
    if (trainer.cup->mode != Mode::ChallengeCup) continue;
    for (int i = 0; i < 20; ++i) {
      const Team team = generate_team({trainer.cup, &trainer}, random()).team;
      ASSERT_EQ(broken_rule(*trainer.cup, team), std::nullopt) << trainer.id;
      ASSERT_TRUE(fits_template(trainer, lineup_of(team))) << trainer.id;
      const Team guess = fill_in({trainer.cup, &trainer}, lineup_of(team), random());
      ASSERT_EQ(lineup_of(guess), lineup_of(team));
      ASSERT_EQ(broken_rule(*trainer.cup, guess), std::nullopt) << trainer.id;
    }
  }
}

TEST(Challenge, RefusesASixThatTheOpponentCannotHave) {
  const Trainer& marcus = trainer_named("challenge-cup-poke-r1/marcus");
  EXPECT_THAT([&] { challenge_opponent(marcus, Names{"Seel,Zubat,Ditto,Paras,Ekans,Pichu"}); },
              refuses("Fire, Fire, Ground"));
  EXPECT_THAT([&] { challenge_opponent(marcus, kSix); }, refuses("Pidgeot is not among"));
  EXPECT_THAT([&] { challenge_opponent(trainer_named(kChen), kSix); }, refuses("has a fixed team"));
}

TEST(Challenge, AForecastOfKnownTeamsAgreesWithTheExactOdds) {
  for (const std::string_view id : {"challenge-cup-poke-r1/marcus", "challenge-cup-master-r2/travis"}) {
    const Trainer& trainer = trainer_named(id);
    const Team six = generate_team({trainer.cup, &trainer}, 1).team;
    const Team player = generate_team({trainer.cup}, 2).team;
    const Prediction exact = predict(trainer, six, player);
    const Forecast sampled = forecast(trainer, KnownTeam(six), KnownTeam(player), 2000);
    for (std::size_t slot = 0; slot < kPartySize; ++slot) {
      const auto [mean, low, high] = sampled.brought[slot];
      EXPECT_NEAR(mean, exact.chance_to_bring(slot), high - low) << id;
      EXPECT_LT(high - low, 0.02);
    }
  }
}

TEST(Challenge, AForecastFromSpeciesAloneBeatsGuessing) {
  const Trainer& trainer = trainer_named("challenge-cup-master-r2/travis");
  double error = 0;
  double guessing_error = 0;
  for (std::uint32_t seed = 0; seed < 20; ++seed) {
    const Team six = generate_team({trainer.cup, &trainer}, seed * 0x9E3779B1).team;
    const Team player = generate_team({trainer.cup}, seed * 0x85EBCA6B).team;
    const Prediction truth = predict(trainer, six, player);
    const Forecast guess = forecast(trainer, {{trainer.cup, &trainer}, lineup_of(six)}, KnownTeam(player), 100);
    for (std::size_t slot = 0; slot < kPartySize; ++slot) {
      error += std::abs(guess.brought[slot].value - truth.chance_to_bring(slot));
      guessing_error += std::abs(0.5 - truth.chance_to_bring(slot));
    }
  }
  EXPECT_LT(error, 0.8 * guessing_error);
}

}  // namespace
}  // namespace thickclub::stadium
