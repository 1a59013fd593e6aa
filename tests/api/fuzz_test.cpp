// The fuzz targets' own mutations and checks, from their seeds, without libFuzzer. Most inputs must get past the
// parser, or fuzzing would test little else. --gtest_random_seed=N tries other inputs.
#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <set>
#include <sstream>

#include "battle/wild_battles.hpp"
#include "fuzz/link_checks.hpp"
#include "fuzz/replay_checks.hpp"
#include "fuzz/save_checks.hpp"
#include "fuzz/stream_checks.hpp"

namespace thickclub::fuzz {
namespace {

// Mutates the input again and again, and keeps each change that is accepted.
void wander(std::string input, auto mutate, auto check, int steps) {
  ASSERT_TRUE(check(input)) << input;
  Random random(derive_seed(GTEST_FLAG_GET(random_seed), random_for(input).next32()));
  int accepted = 0;
  for (int step = 0; step < steps; ++step) {
    const std::string changed = mutate(input, random);
    if (changed == input || !check(changed)) continue;
    input = changed;
    ++accepted;
  }
  EXPECT_GT(accepted, steps / 10) << input;
}

void wander_from_seeds(const char* target, auto mutate, auto check, int steps) {
  const std::filesystem::directory_iterator folder(std::filesystem::path(THICKCLUB_SOURCE_DIR "/tests/fuzz") / target);
  for (const std::filesystem::path& seed : std::set<std::filesystem::path>(folder, {})) {
    SCOPED_TRACE(seed);
    wander((std::ostringstream() << std::ifstream(seed).rdbuf()).str(), mutate, check, steps);
  }
}

TEST(Fuzz, Teams) { wander_from_seeds("teams", with_another_line_or_word, check_team_file, 100); }
TEST(Fuzz, Saves) { wander_from_seeds("saves", with_another_edit, check_edited_save, 50); }
TEST(Fuzz, Positions) { wander_from_seeds("positions", with_another_position, check_position_file, 200); }
TEST(Fuzz, Replays) { wander_from_seeds("replays", with_another_word, check_replay_file, 40); }
TEST(Fuzz, Streams) { wander_from_seeds("battle_stream", with_another_line_or_word, check_stream, 100); }
TEST(Fuzz, Links) { wander_from_seeds("link", with_another_word, check_link_or_fields, 50); }

class FuzzAnyBattle : public ::testing::TestWithParam<RuleSet> {};

TEST_P(FuzzAnyBattle, IsSafeOnceTamperedWithAndAccepted) {
  int count = 0;
  test_kit::for_wild_steps(GetParam(), 4'000, [&](const test_kit::Step& step) {
    if (++count % 200 == 0)
      wander(position_text({step.teams, step.before}), with_another_position, check_position_file, 50);
  });
}

INSTANTIATE_TEST_SUITE_P(Fuzz, FuzzAnyBattle, test_kit::kEveryRuleSet);

}  // namespace
}  // namespace thickclub::fuzz
