#include "cli/shell.hpp"

namespace thickclub::cli {
namespace {

using testing::HasSubstr;

std::string play(const std::string& input, const std::string& options = "") {
  return input + " | thickclub play examples/teams/offence.txt examples/teams/stall.txt --opponent greedy --seed 1 " +
         options;
}

TEST_F(Shell, PlayAsksAgainAfterATypoAndLeavesAtTheEndOfInput) {
  const Result result = sh(play(R"(printf 'xyzzy\n99\n-1\n\n\033[2J\nMove 1\r\n')"));
  EXPECT_EQ(result.status, 0);
  EXPECT_THAT(result.out, HasSubstr("xyzzy"));
  EXPECT_THAT(result.out, HasSubstr("is not on the menu"));
  EXPECT_THAT(result.out, testing::Not(HasSubstr("\033")));
  EXPECT_THAT(result.out, HasSubstr("You left on turn 2."));
}

TEST_F(Shell, PlayGoesOnToTheEndInJson) {
  const Result result = sh(play("for i in {1..1000}; do seq 0 10; done", "--json | tail -n 1"));
  EXPECT_THAT(result.out, HasSubstr(R"("choices":[],"over":true,"winner":"p)"));
}

}  // namespace
}  // namespace thickclub::cli
