#include "cli/shell.hpp"

namespace thickclub::cli {
namespace {

using testing::HasSubstr;
using StadiumCommands = Shell;

TEST_F(StadiumCommands, PredictGivesOddsOrOneSeedsTrioAsJson) {
  const Result result =
      sh("thickclub predict 'great r1 chen' pidgeot@mint-berry Quagsire,Magnemite Ampharos Sandshrew Starmie "
         "--seed 537142415 --explain --json");
  EXPECT_THAT(result.out, HasSubstr(R"("denominator":20160,"outcomes":[{"trio":[2,0,3],"n":11340,"p":0.5625)"));
  EXPECT_THAT(result.out, HasSubstr(R"("seed":537142415,"trio":[2,3,5])"));
  EXPECT_THAT(result.out, HasSubstr(R"("score":167641191,"overflows":true)"));
}

TEST_F(StadiumCommands, PredictCoversAWholeCupWithoutItsJapaneseEntries) {
  EXPECT_EQ(sh("thickclub predict academy-gym-leader | grep -c '^[0-9]'").out, "5\n");
}

TEST_F(StadiumCommands, NamesOfSeveralWordsNeedNoQuotes) {
  const auto expect_same = [this](const std::string& typed, const std::string& ids, const std::string& rest) {
    const Result exact = sh("thickclub " + ids + rest);
    ASSERT_EQ(exact.status, 0) << exact.err;
    EXPECT_EQ(sh("thickclub " + typed + rest).out, exact.out) << typed;
  };
  const std::string six = " Mr. Mime quag Magnemite Ampharos Sandshrew Starmie";
  expect_same("predict great r1 chen", "predict poke-cup-great-r1/chen", six);
  expect_same("predict Poké Cup Great Ball, Round 1 Sage Chen", "predict poke-cup-great-r1/chen", six);
  expect_same("predict Olivine Gym, Round 1", "predict olivine-gym-r1", six + " --json");
  expect_same("advise olivine round 1", "advise olivine-gym-r1/jasmine", six + " --battles 100");
  expect_same("plan olivine r1 'Pewter Gym, Round 1'", "plan olivine-gym-r1 pewter-gym-r1", " --battles 100");
  expect_same("steer great r1 chen violet r1 falkner", "steer great-r1/chen violet-gym-r1/falkner",
              " --avoid Haunter,Togetic --keep Abra,Onix,Natu,Seel,Muk");
  expect_same("challenge great ball round 1", "challenge challenge-cup-great-r1", " --seed 1");
  expect_same("list trainers violet gym round 2", "list trainers violet-gym-r2", "");
}

TEST_F(StadiumCommands, AListOfNamesHasALimit) {
  EXPECT_THAT(sh("thickclub plan little-cup-r1 --ban $(yes Abra | head -1001)").err, HasSubstr("at most 1000 names"));
}

TEST_F(StadiumCommands, ARefusedTeamNamesItsFileAndTheRule) {
  const Result result = sh("thickclub predict little-cup-r1 --team examples/teams/poke-cup.txt");
  EXPECT_NE(result.status, 0);
  EXPECT_EQ(result.out, "");
  EXPECT_THAT(result.err, HasSubstr("examples/teams/poke-cup.txt: little-cup-r1 refuses the team"));
}

TEST_F(StadiumCommands, ExportedChallengeTeamsGiveExactOddsAndSpeciesAnEstimate) {
  const Result result = sh(R"(
    thickclub challenge 'master r2' --seed 1 --export > mine.txt
    thickclub challenge 'master r2 travis' --seed 2 --export > theirs.txt
    thickclub predict 'master r2 travis' --team mine.txt --versus-team theirs.txt --json
    thickclub predict 'master r2 travis' --team mine.txt --versus Pinsir,Xatu,Lapras,Umbreon,Flareon,Nidoqueen --json)");
  EXPECT_EQ(result.err, "");
  EXPECT_THAT(result.out, HasSubstr(R"("denominator":20160)"));
  EXPECT_THAT(result.out, HasSubstr(R"("samples":2000)"));
}

TEST_F(StadiumCommands, AnExportedChallengeTeamHasItsRealPp) {
  EXPECT_THAT(sh("thickclub challenge master r2 --seed 1 --export | thickclub team - --json").out,
              testing::AllOf(HasSubstr(R"("pp_ups":[0,0,0,0])"), testing::Not(HasSubstr(R"("pp_ups":[3)"))));
}

TEST_F(StadiumCommands, CtrlCStopsSteerWithTheBestSoFar) {
  const Result result =
      sh("timeout --foreground --preserve-status -s INT 2 thickclub steer great-r1/chen --lead Jynx --time 600 --json");
  EXPECT_EQ(result.status, 130);
  EXPECT_THAT(result.out, HasSubstr(R"("exhaustive":false,"proven_best":false)"));
}

}  // namespace
}  // namespace thickclub::cli
