// fixtures/recordings.jsonl is an extract of link battles recorded from Pokémon Crystal, chosen to use every move.
#include "api/replay.hpp"

#include <map>

#include "api/bench.hpp"
#include "cli/shell.hpp"

namespace thickclub::cli {
namespace {

using testing::HasSubstr;

// Lists of words are sets; anything empty or 0 is the same as absent.
std::string plain(const JsonValue& value) {
  if (value.is_text()) return value.text();
  if (!value.is_array()) return value.integer(-6, 1 << 30) == 0 ? "" : std::to_string(value.integer(-6, 1 << 30));
  std::vector<std::string> parts;
  for (const JsonValue& element : value.elements()) parts.push_back(plain(element));
  if (!parts.empty() && value.elements()[0].is_text()) std::sort(parts.begin(), parts.end());
  return parts.empty() ? "" : JsonWriter().value(parts).text();
}

using Values = std::map<std::string, std::string>;

// `state` gathers the changes of all steps so far.
Values after(const JsonValue& step, Values& state) {
  Values mid_turn{{"stopped", "inside a turn"}};
  Values& values = step.find("state") != nullptr ? state : mid_turn;
  for (const JsonValue& member : step.at(&values == &state ? "state" : "hp").members())
    values[member.key] = plain(member);
  Values result = values;
  if (const JsonValue* legal = step.find("legal")) result["legal"] = plain(*legal);
  std::erase_if(result, [](const auto& entry) { return entry.second.empty(); });
  return result;
}

TEST(Replay, MatchesTheCartridgeInEveryKeyOfEveryStep) {
  std::ifstream file(THICKCLUB_SOURCE_DIR "/tests/cli/fixtures/recordings.jsonl");
  int battles = 0;
  for (std::string line; std::getline(file, line); ++battles) {
    const JsonValue record = read_json(line, {"recordings"});
    const JsonValue answer = read_json(report(read_replay(record)), {"report"});
    const auto expected = record.at("steps").elements();
    const auto actual = answer.at("steps").elements();
    ASSERT_EQ(actual.size(), expected.size());
    Values expected_state;
    Values actual_state;
    for (std::size_t step = 0; step < expected.size(); ++step) {
      ASSERT_EQ(after(actual[step], actual_state), after(expected[step], expected_state))
          << record.at("id").text() << " step " << step;
    }
    const std::string& end = record.at("end").text();
    EXPECT_EQ(answer.at("end").text(), end == "p1" || end == "p2" || end == "tie" ? end : "in_progress");
  }
  EXPECT_GT(battles, 50);
}

using ReplayCommand = Shell;

TEST_F(ReplayCommand, NarratesEveryRecordingInWholeSentences) {
  const Result run = sh("thickclub replay --narrate " THICKCLUB_SOURCE_DIR "/tests/cli/fixtures/recordings.jsonl");
  ASSERT_EQ(run.status, 0) << run.err;
  EXPECT_THAT(run.out, HasSubstr(" transformed into "));
  std::istringstream lines(run.out);
  for (std::string line; std::getline(lines, line);) {
    if (!line.starts_with("  ")) continue;
    ASSERT_TRUE(line.ends_with('.') && !line.ends_with(" .") && line.find("  ", 2) == std::string::npos) << line;
  }
}

TEST_F(ReplayCommand, NamesTheStepAndTheLegalChoicesOfAnIllegalOne) {
  const Result run =
      sh(R"(sed 's/\["move 1","move 1"\]/["move 3","move 1"]/' examples/replay.jsonl | thickclub replay)");
  EXPECT_NE(run.status, 0);
  EXPECT_THAT(
      run.err,
      HasSubstr(":1: battle \"example\", step 2: p1 cannot choose move 3; its legal choices are move 1, move 2"));
}

TEST_F(ReplayCommand, RefusesNumbersOutOfRangeWithTheirLine) {
  for (const std::string edit : {"s/:105,/:252,/", "s/:50,/:0,/", "s/10,30/11,30/", "s/89,14/89,0/", "s/69,//"}) {
    const Result run = sh("(echo; sed '" + edit + "' examples/replay.jsonl) | thickclub replay");
    EXPECT_NE(run.status, 0) << edit;
    EXPECT_THAT(run.err, HasSubstr("standard input:2: ")) << edit;
  }
}

TEST_F(ReplayCommand, NamesTheListThatABadNumberIsIn) {
  EXPECT_THAT(sh("sed 's/13,15/16,15/' examples/replay.jsonl | thickclub replay").err,
              HasSubstr(R"("dvs" should be a whole number from 0 to 15)"));
}

TEST_F(ReplayCommand, TakesRecordsInAListOrOverSeveralLines) {
  const std::string once = sh("thickclub replay examples/replay.jsonl").out;
  const auto replayed = [&](const std::string& edit) {
    return sh("sed '" + edit + "' examples/replay.jsonl | thickclub replay");
  };
  EXPECT_EQ(replayed("s/.*/[&,&]/").out, once + once);
  EXPECT_EQ(replayed(R"(s/.*/[\n  &,\n  &\n]/)").out, once + once);
  EXPECT_EQ(replayed(R"(s/,/,\n  /g; s/^{/{\n  /; s/}$/\n}/; p)").out, once + once);
  EXPECT_THAT(replayed(R"(s/^{/{\n/; s/}$//)").err, HasSubstr("not valid JSON"));
  EXPECT_THAT(replayed("d").err, HasSubstr("standard input: there is no replay here"));
}

TEST_F(ReplayCommand, IgnoresLetterCaseBlankLinesAndLineEnds) {
  EXPECT_EQ(sh(R"((echo; sed 's/move /Move  /g; s/$/\r/' examples/replay.jsonl; echo) | thickclub replay)").out,
            sh("thickclub replay examples/replay.jsonl").out);
}

// A change of rules or dice updates these on purpose. A speed-up never does.
TEST(Bench, KeepsItsSignatures) {
  EXPECT_EQ(bench(BenchSet::Random, RuleSet::Crystal, 2000).signature, 0x008aa7407dfee394U);
  EXPECT_EQ(bench(BenchSet::Competitive, RuleSet::Crystal, 2000).signature, 0x5933d4db4afcb179U);
}

}  // namespace
}  // namespace thickclub::cli
