// The checked calls for choices by name, outcomes and damage.
#include <gmock/gmock.h>

#include "api/damage_query.hpp"
#include "api/outcomes.hpp"
#include "dex/input_error.hpp"
#include "formats/json_reader.hpp"

namespace thickclub {
namespace {

using ::testing::HasSubstr;

auto refusal(const std::string& words) { return ::testing::ThrowsMessage<InputError>(HasSubstr(words)); }

Position position() {
  return read_position(R"({
    "p1": {"team": [{"species": "Mew", "moves": ["Psychic", "Recover"]}, {"species": "Porygon2", "moves": ["Tackle"]},
                    {"species": "Onix", "moves": ["Bind"]}, {"species": "Onix", "moves": ["Dig"]}]},
    "p2": {"team": [{"species": "Snorlax", "moves": ["Hyper Beam", "Counter"]}], "volatiles": ["recharging"]}})",
                       "file");
}

int greatest(const DamageQuery& query) { return calculate_damage(query, {.uses = 0})[0].damage.normal.back().damage; }

TEST(ChoiceNamed, TakesLabelsMovesAndSpecies) {
  EXPECT_EQ(choice_named(position(), SideId::P1, "Move 2"), Choice::Move2);
  EXPECT_EQ(choice_named(position(), SideId::P1, "psychic"), Choice::Move1);
  for (const char* typed : {"porygon2", "switch Porygon2", "switch to Porygon2", "switch 2"}) {
    EXPECT_EQ(choice_named(position(), SideId::P1, typed), Choice::Switch2);
  }
  EXPECT_EQ(choice_named(position(), SideId::P2, "hyper beam"), Choice::Forced);
}

TEST(ChoiceNamed, ListsTheLegalOnes) {
  EXPECT_THAT([] { choice_named(position(), SideId::P1, "Surf"); }, refusal("move 2 (Recover)"));
  EXPECT_THAT([] { choice_named(position(), SideId::P1, "Onix"); }, refusal("more than one"));
  EXPECT_THAT([] { choice_named(position(), SideId::P2, "move 1"); }, refusal("move 0 (forced)"));
}

TEST(ListOutcomes, ChecksAndSorts) {
  const Position at = position();
  const TurnOutcomes turn = list_outcomes(at.teams, at.battle, Choice::Move1, Choice::Forced);
  EXPECT_TRUE(turn.is_complete);
  EXPECT_NEAR(turn.probability, 1, 1e-12);
  EXPECT_TRUE(std::ranges::is_sorted(turn.outcomes, std::greater(), &Outcome::probability));
  EXPECT_THAT([&] { list_outcomes(at.teams, at.battle, Choice::Move3, Choice::Forced); }, refusal("p1 cannot"));
  EXPECT_THAT([&] { list_outcomes(at.teams, at.battle, Choice::Move1, Choice::Forced, {.max_outcomes = 0}); },
              refusal("limit"));
}

TEST(SendOutcomes, ThePiecesMakeOneDocument) {
  const Position at = position();
  const TurnOutcomes turn = list_outcomes(at.teams, at.battle, Choice::Move1, Choice::Forced);
  for (const OutcomeDetail detail : {OutcomeDetail::Changes, OutcomeDetail::Position}) {
    std::string text;
    send_outcomes([&](std::string_view piece) { text += piece; }, at, turn, detail, 3);
    EXPECT_EQ(read_json(text, {"outcomes"}).at("outcomes").elements().size(), 3);
  }
}

TEST(DamageBothWays, HasEachSidesAttacks) {
  const Position at = position();
  const auto [p1, p2] = damage_both_ways(at.teams, at.battle, {.uses = 1});
  ASSERT_EQ(p1.size(), 1);
  ASSERT_EQ(p2.size(), 1);
  EXPECT_EQ(p1[0].move, Move::Psychic);
  EXPECT_EQ(p2[0].defender, Species::Mew);
  EXPECT_GT(p2[0].damage.hit_chance, 0.8) << "recharging does not hide the damage";
}

TEST(CalculateDamage, AppliesWhatTheQuerySays) {
  const DamageQuery plain{{"Snorlax"}, {"Mew"}, "Strength"};
  ASSERT_EQ(greatest(plain), 109);
  const auto with = [&](auto change) {
    DamageQuery query = plain;
    change(query);
    return greatest(query);
  };
  EXPECT_EQ(with([](DamageQuery& query) { query.attacker.stages = "+2"; }), 219);
  EXPECT_EQ(with([](DamageQuery& query) { query.attacker.stages = "spa=2"; }), 109);
  EXPECT_EQ(with([](DamageQuery& query) { query.attacker.status = "brn"; }), 55);
  EXPECT_EQ(with([](DamageQuery& query) { query.reflect = true; }), 55);
  EXPECT_EQ(with([](DamageQuery& query) { query.attacker.name += "@pink-bow"; }), 120);
}

TEST(CalculateDamage, UsesTheItemsThatAreDueBeforeTheFirstTurn) {
  for (const RuleSet rules : {RuleSet::Crystal, RuleSet::Stadium2, RuleSet::Showdown}) {
    const auto by = [&](const Combatant& attacker) {
      return greatest({.attacker = attacker, .defender = {"Mew"}, .move = "Strength", .format = {rules}});
    };
    EXPECT_EQ(by({"Snorlax@berserk-gene"}), by({.name = "Snorlax", .stages = "2"}));
    // The cartridges wait for the end of the turn.
    EXPECT_EQ(by({.name = "Snorlax@ice-berry", .status = "brn"}),
              by({.name = "Snorlax", .status = rules == RuleSet::Showdown ? "" : "brn"}));
  }
}

TEST(CalculateDamage, FindsRentalsAndTrainersPokemon) {
  const auto reports = calculate_damage({{"poke-cup:Pidgeot"}, {"violet-gym-r1/falkner:Togetic"}}, {.uses = 0});
  EXPECT_EQ(reports[0].attacker, Species::Pidgeot);
  EXPECT_LT(reports[0].max_hp, 200) << "it is not at level 100";
}

TEST(CalculateDamage, RefusesWhatItCannotAnswer) {
  EXPECT_THAT([] { greatest({{"Mew"}, {"Mew"}, "Counter"}); }, refusal("no damage of its own"));
  EXPECT_THAT([] { greatest({{"Mew"}, {"Mew"}}); }, refusal("name a move"));
  EXPECT_THAT([] { greatest({{"Mew"}, {.name = "Mew", .hp = "0"}, "Surf"}); }, refusal("no HP"));
  EXPECT_THAT([] { greatest({{.name = "Mew", .dvs = "FFFF"}, {"Mew"}, "HP Ice"}); }, refusal("Hidden Power Dark"));
  EXPECT_THAT([] { greatest({{.name = "Mew", .stages = "7"}, {"Mew"}, "Surf"}); }, refusal("-6 to 6"));
  EXPECT_THAT([] { greatest({{.name = "Mew", .stages = "spa=2,1"}, {"Mew"}, "Surf"}); }, refusal("given twice"));
  EXPECT_THAT([] { greatest({{.name = "poke-cup:Abra", .hp = "0"}, {"Mew"}}); }, refusal("no HP"));
}

}  // namespace
}  // namespace thickclub
