// Checks against the expected rows: all of them if they lie beside the repository, and otherwise our extract.
#include <filesystem>
#include <fstream>
#include <sstream>

#include "formats/stadium_json.hpp"
#include "stadium/challenge/moveset.hpp"
#include "stadium/stadium_testing.hpp"

namespace thickclub::stadium {
namespace {

using Numbers = std::vector<std::int64_t>;

std::vector<JsonValue> rows(const std::string& file) {
  const std::filesystem::path all = THICKCLUB_SOURCE_DIR "/../shared/stadium/expected/" + file;
  const std::ifstream in(exists(all) ? all.string() : THICKCLUB_SOURCE_DIR "/tests/stadium/fixtures/" + file);
  auto values = read_json_values((std::ostringstream() << in.rdbuf()).str(), {"expected rows"});
  EXPECT_GT(values.size(), 50U) << file;
  return values;
}

std::int64_t number(const JsonValue& value) { return std::get<std::int64_t>(value.content); }

Numbers numbers(const JsonValue& list) {
  Numbers all;
  for (const JsonValue& value : list.elements()) all.push_back(number(value));
  return all;
}

Numbers numbers(const auto& range) { return {range.begin(), range.end()}; }

Team team_in(const JsonValue& list) {
  Roster roster;
  for (const JsonValue& record : list.elements()) read_json_pokemon(record, roster);
  return roster.team();
}

MoveSet moves_in(const JsonValue& list) {
  MoveSet moves;
  for (const JsonValue& typed : list.elements()) moves.insert(move_named(typed.text()));
  return moves;
}

void expect_results(const JsonValue& row, const Prediction& prediction) {
  SCOPED_TRACE(row.at("id").text());
  ASSERT_EQ(prediction.matchups.has_value(), row.find("matchups") != nullptr);
  if (prediction.matchups) {
    for (std::size_t slot = 0; slot < kPartySize; ++slot) {
      EXPECT_EQ(numbers(prediction.matchups->values[slot]), numbers(row.at("matchups").elements()[slot]));
    }
    EXPECT_EQ(numbers(prediction.totals()), numbers(row.at("totals")));
  }
  EXPECT_EQ(prediction.denominator, number(row.at("denominator")));
  const auto outcomes = row.at("outcomes").elements();
  ASSERT_EQ(prediction.outcomes.size(), outcomes.size());
  for (std::size_t i = 0; i < outcomes.size(); ++i) {
    EXPECT_EQ(numbers(prediction.outcomes[i].trio), numbers(outcomes[i].at("trio")));
    EXPECT_EQ(prediction.outcomes[i].n, number(outcomes[i].at("n")));
  }
  for (const JsonValue& draw : row.at("draws").elements()) {
    EXPECT_EQ(numbers(trio_for_seed(prediction, number(draw.at("seed")))), numbers(draw.at("trio")));
  }
}

TEST(Expected, SelectionWithRentals) {
  for (const JsonValue& row : rows("selection.jsonl")) {
    Names names;
    for (const JsonValue& typed : row.at("player").elements()) names.push_back(typed.text());
    expect_results(row, predict_rentals(trainer_named(row.at("trainer").text()), names));
  }
}

TEST(Expected, SelectionWithOwnTeams) {
  for (const JsonValue& row : rows("selection-custom.jsonl")) {
    const Trainer& trainer = trainer_named(row.at("trainer").text());
    const KnownTeam player = player_team(trainer, team_in(row.at("player_team")));
    const JsonValue* given = row.find("opponent_team");
    const KnownTeam six =
        given != nullptr ? challenge_opponent(trainer, team_in(*given)) : fixed_opponent(trainer, player);
    expect_results(row, predict(trainer, six.exact(), player.exact()));
  }
}

TEST(Expected, LearnableMoves) {
  for (const JsonValue& row : rows("learnable.jsonl")) {
    SCOPED_TRACE(row.at("id").text());
    const Species species = species_named(row.at("species").text());
    const auto level = static_cast<int>(number(row.at("level")));
    const std::string& use = row.at("use").text();
    if (use == "selection") {
      EXPECT_EQ(learnable(species, level, LearnScope::WithEvents), moves_in(row.at("moves")));
      EXPECT_EQ(overlooked_moves(species, level), moves_in(row.at("missed")));
    } else {
      EXPECT_EQ(challenge_moves(species, level, use.ends_with("r1") ? 1 : 2), moves_in(row.at("moves")));
    }
  }
}

TEST(Expected, ChallengeCupTeams) {
  for (const JsonValue& row : rows("challenge-cup.jsonl")) {
    SCOPED_TRACE(row.at("id").text());
    const JsonValue* opponent = row.find("opponent");
    const std::string cup = row.at("division").text() + " r" + std::to_string(number(row.at("round")));
    const ChallengeTeam made =
        generate_team(challenger_named(opponent != nullptr ? opponent->text() : cup), number(row.at("seed")));

    Team expected = team_in(row.at("team"));
    for (Pokemon& pokemon : expected) pokemon.pp_ups = {};
    EXPECT_EQ(JsonWriter().value(made.team).text(), JsonWriter().value(expected).text());
    const auto talks = [](const JsonValue& record) { return record.find("talking") != nullptr; };
    EXPECT_EQ(made.has_talking_pikachu, std::ranges::any_of(row.at("team").elements(), talks));
  }
}

}  // namespace
}  // namespace thickclub::stadium
