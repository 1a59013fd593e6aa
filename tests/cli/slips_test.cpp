// What people type by mistake must be understood or refused, and never misread.
#include "cli/shell.hpp"

namespace thickclub::cli {
namespace {

using testing::HasSubstr;
using testing::Not;

class Slips : public Shell {
 protected:
  void expect_refusal(const std::string& command, const std::string& cause) const {
    const Result run = sh(command);
    EXPECT_NE(run.status, 0) << command;
    EXPECT_THAT(run.err, HasSubstr(cause)) << command;
  }
};

TEST_F(Slips, APartOfAPokemonsNameIsEnoughIfItIsUnambiguous) {
  const std::string predict = "thickclub predict poke-cup-great-r1/chen Magnemite Ampharos Sandshrew Starmie Mr. Mime ";
  EXPECT_THAT(sh(predict + "quag").out, HasSubstr("Quagsire"));
  expect_refusal(predict + "pidge", "Pidgeotto");
}

TEST_F(Slips, ANearlyRightJsonKeyIsRefused) {
  for (const std::string key : {"Level", "lvl", "levle"}) {
    expect_refusal(R"(echo '[{"species":"Mew","moves":["Rest"],")" + key + R"(":5}]' | thickclub team -)", "level");
  }
}

TEST_F(Slips, ABlankLineDoesNotTurnASlipIntoARemark) {
  for (const std::string last : {"Earthqake", "Thunderbolt", "Level 50", "Levle: 50"}) {
    expect_refusal(R"(printf 'Snorlax\n- Rest\n\n)" + last + R"(\n' | thickclub team -)", "standard input:4");
  }
}

TEST_F(Slips, RulesBesideAPositionAreRefusedEvenIfTheyAreTheDefault) {
  for (const std::string command : {"damage", "position"}) {
    expect_refusal("thickclub " + command + " examples/positions/endgame.json --rules crystal", "holds its own");
  }
}

TEST_F(Slips, APositionMeansNoLessThanItSays) {
  const auto with = [](const std::string& fields) {
    const std::string team = R"("team": [{"species": "Mew", "moves": ["Cut"]}])";
    return "echo '{\"p1\": {" + team + ", " + fields + "}, \"p2\": {" + team + "}}' | thickclub position - --json";
  };
  expect_refusal(with(R"("future_sight": true)"), "future_sight");
  EXPECT_THAT(sh("thickclub damage Mew Mew Cut --defender-hp 0.001% --json").out, HasSubstr(R"("hp":1,)"));
}

TEST_F(Slips, ReplaysMayBeSpreadOverLinesInAnyWay) {
  const std::string once = sh("thickclub replay examples/replay.jsonl").out;
  const std::string record = "$(cat examples/replay.jsonl)";
  EXPECT_EQ(sh("printf '[%s,\\n%s]\\n' \"" + record + "\" \"" + record + "\" | thickclub replay").out, once + once);
  EXPECT_EQ(sh(R"(sed 's/[[{,]/&\n/g; s/[]}]/\n&/g' examples/replay.jsonl | thickclub replay)").out, once);
}

TEST_F(Slips, TheSimulatorReadsOurOwnTeamsWholeAndRefusesUtf16) {
  std::ofstream(folder / "stream")
      << R"(>start {"formatid":"gen2customgame"})" << "\n"
      << R"(>player p1 {"team":[{"species":"Mew","moves":["Cut"],"stat_exp":{},"stats":{"hp":123}}]})" << "\n"
      << R"(>player p2 {"team":[{"species":"Mew","moves":["Cut"]}]})" << "\n";
  EXPECT_THAT(sh("thickclub simulate-battle stream").out, HasSubstr("123/123"));
  expect_refusal("iconv -t UTF-16 stream | thickclub simulate-battle", "UTF-16");
}

TEST_F(Slips, ASeedCannotPassForALineOfTheProtocol) {
  for (const std::string seed : {"|win|Red", ">forcetie"}) {
    expect_refusal(R"(echo '>start {"formatid":"gen2ou","seed":")" + seed + R"("}' | thickclub simulate-battle)",
                   "is no seed");
  }
}

TEST_F(Slips, SpdIsSpeedBesideSpc) {
  EXPECT_THAT(sh(R"(printf 'Mew\nDVs: 14 atk / 13 def / 3 spd / 15 spc\n- Rest\n' | thickclub team -)").out,
              HasSubstr("ED3F"));
}

TEST_F(Slips, AnOptionIsNeverTakenForAValueOrIgnored) {
  expect_refusal("thickclub steer poke-cup-great-r1/chen --keep --avoid Haunter", "needs a value");
  expect_refusal("thickclub view examples/positions/endgame.json --count 3", "--draw-from");
  expect_refusal("thickclub damage Mew Mew Pound --attacker-stages atk=2,atk=3", "twice");
}

TEST_F(Slips, ARentalNeverStandsInUnaskedForARefusedPokemon) {
  const std::string plan =
      "thickclub plan poke-cup-great-r1 --rules stadium2 --battles 1000 --team examples/teams/stall.txt "
      "--evaluate Abra Onix Seel Natu Zubat ";
  expect_refusal(plan + "Snorlax", "Snorlax:rental");
  EXPECT_EQ(sh(plan + "Snorlax:rental").status, 0);
}

TEST_F(Slips, NamesakesAreToldApartByLevelOrNickname) {
  sh(R"(printf 'Big (Mew)\n- Psychic\n\nSmall (Mew)\nLevel: 40\n- Psychic\n' > mews.txt)");
  const std::string plan =
      "thickclub plan violet-gym-r1 --json --battles 1000 --team mews.txt --evaluate Abra Onix Seel Natu Zubat ";
  EXPECT_THAT(sh(plan + "Mew").out, HasSubstr("Big"));
  EXPECT_THAT(sh(plan + "Mew:40").out, HasSubstr("Small"));
  EXPECT_THAT(sh(plan + "small").out, HasSubstr("Small"));
}

TEST_F(Slips, TheBestOpeningIsNoWastedTurn) {
  const Result run = sh(
      "thickclub advise poke-cup-great-r1/chen Pidgeot Quagsire Magnemite Ampharos Sandshrew Starmie --battles 3000");
  EXPECT_THAT(run.out, HasSubstr("Haunter"));
  EXPECT_THAT(run.out, Not(HasSubstr("open with Rapid Spin")));
}

TEST_F(Slips, AnAttackerAtDeathsDoorStillGetsEveryUse) {
  const auto chances = [&](const std::string& options) {
    return sh("thickclub damage Snorlax Blissey Double-Edge " + options + " | tail -n 4").out;
  };
  EXPECT_THAT(chances(""), HasSubstr("100%"));
  EXPECT_THAT(chances("--attacker-hp 1 --attacker-status psn"), HasSubstr("100%"));
}

TEST_F(Slips, WhatCannotLastUntilAChoiceIsRefusedInAPosition) {
  const auto position = [](const std::string& member, const std::string& side) {
    return R"(echo '{"rules":"showdown","p2":{"team":[{"species":"Mew","moves":["Rest"]}]},)"
           R"("p1":{"team":[{"species":"Mew","moves":["Rest"])" +
           member + "}]" + side + "}}' | thickclub position -";
  };
  EXPECT_EQ(sh(position("", "")).status, 0);
  expect_refusal(position("", R"(,"volatiles":["protect"])"), "volatiles");
  expect_refusal(position("", R"(,"stats":{"atk":5})"), "stats");
  expect_refusal(position(R"(,"status":"par","item":"PRZCureBerry")", ""), "status");
}

}  // namespace
}  // namespace thickclub::cli
