#include <gmock/gmock.h>
#include <thickclub.h>

#include <thread>

#include "api/session.hpp"
#include "api/stadium.hpp"
#include "formats/teams/read.hpp"
#include "search/random_play.hpp"

namespace thickclub {
namespace {

using testing::HasSubstr;

constexpr std::string_view kFirst =
    "Tank (Snorlax) @ Leftovers\n- Body Slam\n- Rest\n\nGengar\n- Hypnosis\n- Psychic\n";
constexpr std::string_view kSecond = "Zapdos\n- Thunder\n- Whirlwind\n\nGolem\n- Earthquake\n- Explosion\n";
constexpr const char* kRentals = "Abra, Onix, Natu, Pidgeot@mint-berry, Fearow, Kadabra";
constexpr const char* kTrainer = "poke-cup-poke-r1/nelson";

// Asks for the length, and then for the text.
std::string text_of(auto call) {
  thickclub_text text{};
  EXPECT_EQ(call(&text), THICKCLUB_BUFFER_TOO_SMALL);
  std::string room(text.length, '?');
  text = {room.data(), room.size() + 1, 0};
  EXPECT_EQ(call(&text), THICKCLUB_OK);
  return room;
}

std::string saved(thickclub_battle battle) {
  return text_of([&](thickclub_text* text) { return thickclub_battle_save(battle, text); });
}

class C : public testing::Test {
 protected:
  void SetUp() override {
    ASSERT_EQ(thickclub_team_read(kFirst.data(), kFirst.size(), nullptr, &first), THICKCLUB_OK);
    ASSERT_EQ(thickclub_team_read(kSecond.data(), kSecond.size(), "1", &second), THICKCLUB_OK);
    ASSERT_EQ(thickclub_battle_create(first, second, THICKCLUB_CRYSTAL, THICKCLUB_KEEP_PROTOCOL, 5, &battle), 0);
  }

  void TearDown() override {
    EXPECT_EQ(thickclub_battle_free(battle), THICKCLUB_OK);
    EXPECT_EQ(thickclub_team_free(first), THICKCLUB_OK);
    EXPECT_EQ(thickclub_team_free(second), THICKCLUB_OK);
  }

  thickclub_team first{}, second{};
  thickclub_battle battle{};
};

TEST_F(C, PlaysTheBattleThatTheLibraryDoesUnderEachRuleSet) {
  for (const RuleSet rules : {RuleSet::Crystal, RuleSet::Stadium2, RuleSet::Showdown}) {
    Session session(read_team(kFirst, "").team(), read_team(kSecond, "").team(), {rules, {.sleep = true}}, {.seed = 9});
    thickclub_battle played{};
    ASSERT_EQ(thickclub_battle_create(first, second, index(rules), THICKCLUB_SLEEP_CLAUSE, 9, &played), THICKCLUB_OK);
    Random random(1);
    std::int32_t result = THICKCLUB_ONGOING;
    while (result == THICKCLUB_ONGOING) {
      std::array<std::uint8_t, 2> picked{};
      for (const SideId id : kSides) {
        thickclub_choices legal{};
        ASSERT_EQ(thickclub_battle_choices(played, index(id), &legal), THICKCLUB_OK);
        ASSERT_EQ(legal.mask, session.choices(id).bits());
        picked[index(id)] = legal.list[random.below(legal.count)];
      }
      ASSERT_EQ(thickclub_battle_update(played, picked[0], picked[1], &result), THICKCLUB_OK);
      session.update(Choice{picked[0]}, Choice{picked[1]});
    }
    thickclub_state state{};
    ASSERT_EQ(thickclub_battle_state(played, &state), THICKCLUB_OK);
    EXPECT_EQ(state.result == THICKCLUB_P2_WON, session.battle().won_by(SideId::P2));
    EXPECT_EQ(state.hp[1][1], session.battle().sides[1].member(1).hp);
    EXPECT_EQ(saved(played), session.save());
    EXPECT_EQ(thickclub_battle_update(played, 0, 0, nullptr), THICKCLUB_ILLEGAL_CHOICE);
    thickclub_battle_free(played);
  }
}

TEST_F(C, EachClauseHasAFlag) {
  for (const auto& [flag, clauses] : {std::pair{THICKCLUB_SLEEP_CLAUSE, Clauses{.sleep = true}},
                                      {THICKCLUB_FREEZE_CLAUSE, {.freeze = true}},
                                      {THICKCLUB_NO_FIXED_DAMAGE, {.no_fixed_damage = true}}}) {
    thickclub_battle made{};
    ASSERT_EQ(thickclub_battle_create(first, second, THICKCLUB_CRYSTAL, flag, 0, &made), THICKCLUB_OK);
    EXPECT_EQ(Session::load(saved(made)).teams().format().clauses, clauses);
    thickclub_battle_free(made);
  }
}

TEST_F(C, CopiesAndLoadedBattlesGoOnAlike) {
  thickclub_battle copy{}, loaded{}, placed{};
  ASSERT_EQ(thickclub_battle_update(battle, THICKCLUB_MOVE, THICKCLUB_MOVE, nullptr), THICKCLUB_OK);
  ASSERT_EQ(thickclub_battle_copy(battle, &copy), THICKCLUB_OK);
  ASSERT_EQ(thickclub_battle_load(saved(battle).c_str(), &loaded), THICKCLUB_OK);
  for (const auto each : {battle, copy, loaded}) thickclub_battle_update(each, THICKCLUB_MOVE, THICKCLUB_MOVE, nullptr);
  EXPECT_EQ(saved(copy), saved(battle));
  EXPECT_EQ(saved(loaded), saved(battle));
  EXPECT_EQ(thickclub_battle_reseed(copy, 1), THICKCLUB_OK);
  EXPECT_NE(saved(copy), saved(battle));

  const auto position = [](thickclub_battle of) {
    return text_of([&](thickclub_text* text) { return thickclub_battle_position(of, text); });
  };
  ASSERT_EQ(thickclub_battle_from_position(position(battle).c_str(), 0, 0, &placed), THICKCLUB_OK);
  EXPECT_EQ(position(placed), position(battle));
  for (const auto each : {copy, loaded, placed}) thickclub_battle_free(each);
}

TEST_F(C, TellsEachReaderItsOwnPart) {
  const auto lines = [&](int reader, std::size_t from) {
    return text_of([&](thickclub_text* text) { return thickclub_battle_protocol(battle, reader, from, text); });
  };
  EXPECT_THAT(lines(THICKCLUB_P1, 0), HasSubstr("|switch|p1a: Tank|Snorlax, M|523/523\n"));
  EXPECT_THAT(lines(THICKCLUB_P2, 0), HasSubstr("|switch|p1a: Tank|Snorlax, M|100/100\n"));
  EXPECT_EQ(lines(THICKCLUB_SPECTATOR, SIZE_MAX), "");
  const std::string view = text_of([&](thickclub_text* text) { return thickclub_battle_view(battle, 0, text); });
  EXPECT_THAT(view, testing::AllOf(HasSubstr("Gengar"), testing::Not(HasSubstr("Golem"))));
  EXPECT_THAT(text_of([&](thickclub_text* text) { return thickclub_team_json(second, text); }), HasSubstr("Golem"));
}

TEST_F(C, ListsOutcomesThatSumToOne) {
  thickclub_outcomes outcomes{};
  std::size_t count = 0;
  std::int32_t is_complete = 0;
  ASSERT_EQ(thickclub_battle_outcomes(battle, THICKCLUB_MOVE, THICKCLUB_MOVE, 0, &outcomes, &count, &is_complete), 0);
  EXPECT_EQ(is_complete, 1);
  double total = 0;
  for (std::size_t i = 0; i < count; ++i) {
    double probability = 0;
    ASSERT_EQ(thickclub_outcomes_get(outcomes, i, &probability, nullptr, nullptr), THICKCLUB_OK);
    total += probability;
  }
  EXPECT_NEAR(total, 1, 1e-9);

  thickclub_state listed{}, reached{};
  thickclub_battle next{};
  ASSERT_EQ(thickclub_outcomes_get(outcomes, count - 1, nullptr, &listed, &next), THICKCLUB_OK);
  ASSERT_EQ(thickclub_battle_state(next, &reached), THICKCLUB_OK);
  EXPECT_THAT(reached.hp[0], testing::ElementsAreArray(listed.hp[0]));
  EXPECT_EQ(reached.turn, 2);
  EXPECT_EQ(thickclub_outcomes_get(outcomes, count, nullptr, nullptr, nullptr), THICKCLUB_BAD_INPUT);
  EXPECT_EQ(thickclub_outcomes_get(outcomes, SIZE_MAX, nullptr, nullptr, nullptr), THICKCLUB_BAD_INPUT);
  thickclub_battle_free(next);
  thickclub_outcomes_free(outcomes);
}

TEST_F(C, PredictsByNamesAndByTeam) {
  const auto exact = stadium::predict_rentals(stadium::trainer_named(kTrainer), std::array<std::string, 1>{kRentals});
  thickclub_team rented{};
  thickclub_prediction by_names{}, by_team{};
  ASSERT_EQ(thickclub_team_rent("poke-cup", kRentals, &rented), THICKCLUB_OK);
  ASSERT_EQ(thickclub_predict(kTrainer, kRentals, &by_names), THICKCLUB_OK);
  ASSERT_EQ(thickclub_predict_team(kTrainer, rented, &by_team), THICKCLUB_OK);
  for (const thickclub_prediction& flat : {by_names, by_team}) {
    ASSERT_EQ(flat.count, exact.outcomes.size());
    EXPECT_EQ(flat.denominator, exact.denominator);
    EXPECT_EQ(flat.trios[0].n, exact.outcomes[0].n);
    EXPECT_THAT(flat.trios[0].slots, testing::ElementsAreArray(exact.outcomes[0].trio));
    EXPECT_EQ(flat.species[5], name(exact.six[5].species));
  }
  EXPECT_EQ(thickclub_predict_team(kTrainer, first, &by_team), THICKCLUB_BAD_INPUT);
  thickclub_team_free(rented);
}

TEST_F(C, BadInputGetsAStatusAndAMessageAndChangesNothing) {
  const std::string before = saved(battle);
  thickclub_team team{};
  thickclub_battle other{};
  thickclub_choices legal{};
  thickclub_prediction prediction{};
  thickclub_text text{};
  EXPECT_EQ(thickclub_team_read("Mew\n- Psychik", 13, nullptr, &team), THICKCLUB_BAD_INPUT);
  EXPECT_THAT(thickclub_error_message(), HasSubstr("did you mean Psychic"));
  EXPECT_EQ(thickclub_team_rent("poke-cup", "", &team), THICKCLUB_BAD_INPUT);
  EXPECT_EQ(thickclub_predict("nobody at all", kRentals, &prediction), THICKCLUB_BAD_INPUT);
  EXPECT_EQ(thickclub_battle_load("{}", &other), THICKCLUB_BAD_INPUT);
  EXPECT_EQ(thickclub_battle_from_position("\xff[", 0, 0, &other), THICKCLUB_BAD_INPUT);
  EXPECT_EQ(thickclub_battle_create(first, second, 0, 16, 0, &other), THICKCLUB_BAD_INPUT);
  for (const std::int32_t wild : {-1, 12, 258, INT32_MIN, INT32_MAX}) {
    EXPECT_EQ(thickclub_battle_create(first, second, wild, 0, 0, &other), THICKCLUB_BAD_INPUT);
    EXPECT_EQ(thickclub_battle_choices(battle, wild, &legal), THICKCLUB_BAD_INPUT);
    EXPECT_EQ(thickclub_battle_view(battle, wild, &text), THICKCLUB_BAD_INPUT);
    EXPECT_EQ(thickclub_battle_protocol(battle, wild, 0, &text), THICKCLUB_BAD_INPUT);
    EXPECT_EQ(thickclub_battle_update(battle, THICKCLUB_MOVE, wild, nullptr), THICKCLUB_ILLEGAL_CHOICE);
  }
  EXPECT_EQ(thickclub_battle_update(battle, THICKCLUB_MOVE + 2, THICKCLUB_MOVE, nullptr), THICKCLUB_ILLEGAL_CHOICE);
  EXPECT_THAT(thickclub_error_message(), HasSubstr("p1 cannot choose move 3"));
  EXPECT_EQ(team.id + other.id, 0);
  EXPECT_EQ(saved(battle), before);
}

TEST_F(C, NullPointersAreRefused) {
  thickclub_team team{};
  thickclub_battle other{};
  thickclub_outcomes outcomes{};
  thickclub_prediction prediction{};
  thickclub_text hollow{nullptr, 1 << 20, 0};
  std::size_t count = 0;
  std::int32_t flag = 0;
  const std::vector statuses{thickclub_team_read(nullptr, 5, nullptr, &team),
                             thickclub_team_read(kFirst.data(), kFirst.size(), nullptr, nullptr),
                             thickclub_team_rent(nullptr, kRentals, &team),
                             thickclub_team_rent("poke-cup", nullptr, &team),
                             thickclub_team_json(first, nullptr),
                             thickclub_battle_create(first, second, 0, 0, 0, nullptr),
                             thickclub_battle_from_position(nullptr, 0, 0, &other),
                             thickclub_battle_copy(battle, nullptr),
                             thickclub_battle_choices(battle, 0, nullptr),
                             thickclub_battle_state(battle, nullptr),
                             thickclub_battle_position(battle, &hollow),
                             thickclub_battle_view(battle, 0, nullptr),
                             thickclub_battle_protocol(battle, 0, 0, nullptr),
                             thickclub_battle_save(battle, nullptr),
                             thickclub_battle_load(nullptr, &other),
                             thickclub_battle_outcomes(battle, 2, 2, 0, nullptr, &count, &flag),
                             thickclub_battle_outcomes(battle, 2, 2, 0, &outcomes, nullptr, &flag),
                             thickclub_battle_outcomes(battle, 2, 2, 0, &outcomes, &count, nullptr),
                             thickclub_predict(nullptr, kRentals, &prediction),
                             thickclub_predict(kTrainer, nullptr, &prediction),
                             thickclub_predict(kTrainer, kRentals, nullptr),
                             thickclub_predict_team(nullptr, first, &prediction)};
  EXPECT_THAT(statuses, testing::Each(THICKCLUB_NULL_POINTER));
}

TEST_F(C, HandlesThatAreStaleMadeUpOrOfAnotherTypeAreRefused) {
  thickclub_battle freed{}, successor{};
  ASSERT_EQ(thickclub_battle_copy(battle, &freed), THICKCLUB_OK);
  ASSERT_EQ(thickclub_battle_free(freed), THICKCLUB_OK);
  ASSERT_EQ(thickclub_battle_copy(battle, &successor), THICKCLUB_OK);
  for (const std::uint64_t id : {freed.id, first.id, battle.id + 100, UINT64_MAX, std::uint64_t{1}}) {
    EXPECT_EQ(thickclub_battle_reseed({id}, 0), THICKCLUB_BAD_HANDLE);
    EXPECT_EQ(thickclub_battle_free({id}), THICKCLUB_BAD_HANDLE);
    EXPECT_EQ(thickclub_outcomes_free({id}), THICKCLUB_BAD_HANDLE);
  }
  EXPECT_EQ(thickclub_battle_reseed({}, 0), THICKCLUB_BAD_HANDLE);
  EXPECT_EQ(thickclub_battle_free({}), THICKCLUB_OK);
  EXPECT_EQ(thickclub_battle_free(successor), THICKCLUB_OK);
}

TEST_F(C, ThreadsMayShareABattle) {
  const auto work = [&] {
    std::vector<thickclub_battle> copies(400);
    for (thickclub_battle& copy : copies) {
      EXPECT_EQ(thickclub_battle_copy(battle, &copy), THICKCLUB_OK);
      EXPECT_THAT(thickclub_battle_update(battle, THICKCLUB_MOVE + 1, THICKCLUB_MOVE, nullptr),
                  testing::AnyOf(THICKCLUB_OK, THICKCLUB_ILLEGAL_CHOICE));
    }
    for (const thickclub_battle copy : copies) EXPECT_EQ(thickclub_battle_free(copy), THICKCLUB_OK);
  };
  const std::array threads{std::jthread(work), std::jthread(work), std::jthread(work)};
}

}  // namespace
}  // namespace thickclub
