#include <gmock/gmock.h>

#include "battle/wild_battles.hpp"
#include "dex/input_error.hpp"
#include "formats/positions/position.hpp"
#include "stadium/roster.hpp"

namespace thickclub {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

constexpr const char* kShowdown = R"("rules": "showdown",)";

// Fields to add to a plain position, each followed by a comma.
struct Extras {
  std::string lead, p1, top;
};

Position read(const Extras& extras) {
  return read_position("{" + extras.top + "\n\"p1\": {" + extras.p1 + "\n\"team\": [{" + extras.lead + R"(
      "species": "Mew", "item": "Berry", "moves": ["Psychic", "Mimic", "Fly"]}, {"species": "Onix", "moves": ["Bind"]}]},
      "p2": {"team": [{"species": "Gengar", "moves": ["Lick", "Hypnosis"]}]}})",
                       "file");
}

Side p1(const Extras& extras) { return read(extras).battle.sides[0]; }

void expect_round_trip(const Teams& teams, const Battle& battle) {
  const std::string text = position_text({teams, battle});
  try {
    const Position again = read_position(text, "written");
    EXPECT_TRUE(again.battle == battle) << text;
    EXPECT_TRUE(again.teams.format() == teams.format()) << text;
    for (const SideId id : kSides) EXPECT_TRUE(again.teams.team(id) == teams.team(id)) << text;
  } catch (const InputError& error) {
    ADD_FAILURE() << error.what() << "\n" << text;
  }
}

class PositionOfAnyBattle : public ::testing::TestWithParam<RuleSet> {};

// Equal bytes, so it plays on identically. Plain positions are alike, so most of those are passed over.
TEST_P(PositionOfAnyBattle, ComesBackByteForByte) {
  int count = 0;
  test_kit::for_wild_steps(GetParam(), 40'000, [&](const test_kit::Step& step) {
    const auto& [p1, p2] = step.after.sides;
    const bool is_new =
        p1.volatiles != step.before.sides[0].volatiles || p2.volatiles != step.before.sides[1].volatiles;
    const bool is_passing = p1.passing || p2.passing;
    if (is_new || is_passing || ++count % 8 == 0) expect_round_trip(step.teams, step.after);
  });
}

INSTANTIATE_TEST_SUITE_P(Position, PositionOfAnyBattle, test_kit::kEveryRuleSet);

TEST(Position, KeepsEveryStadiumTeam) {
  for (const stadium::Trainer& trainer : stadium::trainers()) {
    if (trainer.team.empty()) continue;
    const Teams teams(trainer.team, trainer.team, {RuleSet::Stadium2, {.no_fixed_damage = true}});
    FastDice dice(0);
    expect_round_trip(teams, start(teams, dice));
  }
}

TEST(Position, KeepsAMoveThatIsKnownTwice) {
  const Team team{with_formula_stats({.species = Species::Mew, .moves = {Move::Pound, Move::Surf, Move::Pound}})};
  const Teams teams(team, team);
  FastDice dice(0);
  expect_round_trip(teams, start(teams, dice));
}

TEST(Position, IsTheOpeningUnlessToldOtherwise) {
  const Position position = read({});
  FastDice dice(0);
  EXPECT_TRUE(position.battle == start(position.teams, dice));
}

TEST(Position, TakesHpInThreeWays) {
  EXPECT_EQ(p1({R"("hp": 100,)"}).hp, 100);
  EXPECT_EQ(p1({R"("hp": "37.5%",)"}).hp, 151);
  EXPECT_EQ(p1({R"("hp": "0.01 %",)"}).hp, 1);
  EXPECT_EQ(p1({R"("HP": "99/403",)"}).hp, 99);
}

TEST(Position, WorksOutStatsFromStagesAndStatus) {
  const Side side = p1({R"("status": "Paralysis",)", R"("stages": {"Attack": 2, "spe": -1},)"});
  EXPECT_EQ(side.stat(Stat::Attack), 2 * 298);
  EXPECT_EQ(side.stat(Stat::Speed), 298 * 66 / 100 / 4);
}

TEST(Position, GivesConditionsTheirCountersAndCountersTheirConditions) {
  const Side side =
      p1({R"("status": "tox",)", R"("volatiles": ["Substitute"], "confusion": 2, "Light Screen": true,)"});
  EXPECT_EQ(side.volatiles, Volatile::Substitute | Volatile::Confusion | Volatile::Toxic);
  EXPECT_EQ(p1({.p1 = R"("toxic": 2,)"}).status, Status::Poison);
  EXPECT_EQ(p1({R"("status": "none",)", R"("toxic": 2,)"}).status, Status::None);
  EXPECT_EQ(side.substitute, 100);
  EXPECT_EQ(side.confusion, 2);
  EXPECT_EQ(side.timer(Timer::LightScreen), 5);
  EXPECT_EQ(p1({.p1 = R"("last_move": "Fly", "disable": true,)"}).disabled_slot, 2);
}

TEST(Position, TakesASubstituteThatALargerPokemonPassedOn) {
  EXPECT_EQ(p1({.p1 = R"("active": "Onix", "substitute": 100,)"}).substitute, 100);
}

TEST(Position, CopiesWhatTransformAndMimicWould) {
  const Side transformed = p1({.p1 = R"("transformed_into": "Gengar",)"});
  EXPECT_EQ(transformed.moves, (Moves{Move::Lick, Move::Hypnosis}));
  EXPECT_EQ(transformed.pp[0].left(), 5);
  EXPECT_EQ(transformed.member(0).pp[0].left(), 16);
  EXPECT_EQ(p1({.p1 = R"("moves": ["Psychic", "Lick", "Fly"],)"}).borrowed_slots, 0b10);
}

TEST(Position, InfersThePhase) {
  EXPECT_EQ(read({R"("hp": 0,)"}).battle.phase, Phase::Replacing);
  EXPECT_EQ(read({.lead = R"("hp": 0,)", .p1 = R"("active": "Onix",)"}).battle.phase, Phase::Choosing);
  EXPECT_EQ(read({.p1 = R"("passing": true,)"}).battle.phase, Phase::PassingSecond);
}

TEST(Position, RefusesWhatCannotBeAndNamesTheField) {
  const std::vector<std::pair<Extras, std::string>> cases{
      {{R"("hp": 404,)"}, R"(file:3: "hp" should be a whole number from 0 to 403 (in p1.team.1))"},
      {{R"("hp": "101%",)"}, R"("hp": a percentage)"},
      {{R"("hp": "50/100",)"}, "not out of its 403 HP"},
      {{R"("hp": 1, "HP": 2,)"}, "given twice"},
      {{R"("stauts": "par",)"}, "did you mean stats or status"},
      {{R"("status": "slp9",)"}, R"("status": "slp9" is not a status)"},
      {{R"("pp": [17, 1, 1],)"}, R"("pp" should be a whole number from 0 to 16)"},
      {{R"("holds": "Berserk Gene",)"}, "nobody brought"},
      {{.p1 = R"("passing": true, "just_frozen": true,)", .top = kShowdown}, "no such thing"},
      {{R"("pp": [1],)"}, R"("pp" should list 3)"},
      {{.p1 = R"("active": 3,)"}, R"(file:2: "active")"},
      {{.p1 = R"("active": "Zapdos",)"}, "the team has 0 Zapdos"},
      {{.p1 = R"("stages": {"atk": 7},)"}, R"("atk" should be)"},
      {{.p1 = R"("stats": {"def": 0},)"}, R"("def" should be)"},
      {{.p1 = R"("volatiles": ["leach_seed"],)"}, "did you mean leech_seed"},
      {{.p1 = R"("volatiles": ["confusion"], "confusion": false,)"}, R"("confusion" is false)"},
      {{.p1 = R"("volatiles": ["nightmare"],)"}, R"(file:2: "volatiles": nightmare needs sleep (in p1))"},
      {{.p1 = R"("volatiles": ["flying"],)"}, "flying goes with charging"},
      {{.p1 = R"("rollout": 5, "move": "Rollout",)"}, R"("rollout" should be)"},
      {{.p1 = R"("thrashing": 1,)"}, R"("move": thrashing needs)"},
      {{.p1 = R"("encore": 3, "last_move": "Sleep Talk",)"}, R"("last_move": the Pokémon does not know)"},
      {{.p1 = R"("moves": ["Surf", "Mimic", "Fly"],)"}, R"("moves": they can differ)"},
      {{.p1 = R"("substitute": 101,)"}, R"("substitute": it has at most a quarter)"},
      {{.p1 = R"("future_sight": 3,)"}, R"("future_sight_damage")"},
      {{.p1 = R"("passing": true,)", .top = R"("phase": "passing_first",)"}, "needs the move that it chose (in p2)"},
      {{.p1 = R"("lock_on_turns": 1, "lock_on_target": 2,)", .top = kShowdown}, "too small"},
      {{.p1 = R"("future_sight": 2, "future_sight_damage": 9, "future_sight_user": 3,)", .top = kShowdown},
       "too small"},
      {{.top = R"("phase": "replacing",)"}, R"(file:1: "phase": no active)"},
      {{.lead = R"("hp": 0,)", .top = R"("phase": "choosing",)"}, "has fainted"},
      {{.top = R"("phase": "p1_won",)"}, "p2 has Pokémon left"},
      {{.top = R"("weather_turns": 2,)"}, R"("weather_turns")"},
      {{.top = R"("turn": 1001,)"}, R"("turn")"},
      {{.top = R"("rules": "gold",)"}, "not a rule set"},
      {{.top = R"("version": 2, "terrain": 1,)"}, "later version"},
  };
  for (const auto& refused : cases) {
    EXPECT_THAT([&] { read(refused.first); }, ThrowsMessage<InputError>(HasSubstr(refused.second)));
  }
}

TEST(Position, RefusesAFileOverTheLimit) {
  EXPECT_THAT([] { read({.top = std::string(kMaxPositionBytes, ' ')}); },
              ThrowsMessage<InputError>(HasSubstr("limit")));
}

TEST(Position, ChangesAreFieldsOfTheFile) {
  const Position before = read({});
  const Position after = read({R"("hp": 9,)", R"("spikes": true,)", R"("turn": 2,)"});
  EXPECT_THAT(changes(before.teams, before.battle, after.battle),
              ElementsAre(Change{"turn", "2"}, Change{"p1.team.1.hp", "9"}, Change{"p1.spikes", "true"}));
}

}  // namespace
}  // namespace thickclub
