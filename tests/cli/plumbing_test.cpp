#include "cli/command.hpp"
#include "cli/files.hpp"
#include "cli/shell.hpp"
#include "cli/terminal.hpp"
#include "dex/input_error.hpp"

namespace thickclub::cli {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

TEST_F(Shell, EveryCommandHasHelpAndJson) {
  for (const CommandEntry& entry : commands()) {
    const Result help = sh("thickclub " + std::string(entry.name) + " --help");
    EXPECT_EQ(help.status, 0);
    EXPECT_THAT(help.out, AllOf(HasSubstr(std::string(entry.summary)), HasSubstr("--json")));
  }
}

TEST_F(Shell, ABadCommandLineIsExplained) {
  for (const auto& [words, cause] : {std::pair{"teem", "did you mean team?"},
                                     {"team", "FILE is required"},
                                     {"team a b", "unexpected argument \"b\""},
                                     {"team a --jsno", "did you mean --json?"},
                                     {"team a --to xml", "not one of export, packed, json"}}) {
    const Result result = sh(std::string("thickclub ") + words);
    EXPECT_EQ(result.status, 2);
    EXPECT_EQ(result.out, "");
    EXPECT_THAT(result.err, HasSubstr(cause));
  }
}

TEST_F(Shell, AFilesOwnNameMayHoldTheSelectorsSign) {
  EXPECT_THAT(sh("cp examples/teams/stall.txt 'a#1'; thickclub team 'a#1#:2' --to export").out, StartsWith("Skarmory"));
}

TEST_F(Shell, TeamChecksEachTeamAgainstACup) {
  EXPECT_THAT(sh("thickclub team examples/teams/poke-cup.txt --cup poke-cup").out, HasSubstr("accepts the team"));
  const Result both = sh(R"(
    for name in poke-cup stall; do echo "=== $name ==="; cat examples/teams/$name.txt; done >both
    thickclub team both --cup poke-cup-master-r1 --json)");
  EXPECT_EQ(both.status, 1);
  EXPECT_THAT(both.out,
              AllOf(HasSubstr(R"("broken_rule":null)"), HasSubstr(R"("broken_rule":"Raikou is at level 100)")));
  EXPECT_THAT(both.err, AllOf(HasSubstr("refuses team #2: Raikou"), Not(HasSubstr("#1"))));
}

TEST_F(Shell, BashCompletesCommandsOptionsAndValues) {
  const auto complete = [&](const std::string& words) {
    return sh("source <(thickclub completion bash); COMP_WORDS=(thickclub " + words +
              "); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _thickclub thickclub; echo ${COMPREPLY[*]}")
        .out;
  };
  EXPECT_EQ(complete("tea"), "team\n");
  EXPECT_EQ(complete("team file --t"), "--to\n");
  EXPECT_EQ(complete("team --json --to ''"), "export packed json\n");
  EXPECT_EQ(complete("completion Z"), "zsh\n");
}

TEST_F(Shell, LinesAreReadWithoutTheirEndsUpToALimit) {
  std::ofstream(folder / "lines") << "\ufeffa\r\n\nb\n123456789";
  LineReader lines(folder / "lines", 8);
  for (const std::string_view line : {"a", "", "b"}) EXPECT_EQ(lines.next(), line);
  EXPECT_THAT([&] { lines.next(); }, testing::ThrowsMessage<InputError>(HasSubstr("lines:4: the line is longer")));
}

TEST(Parameters, CountsAreReadAsPeopleWriteThem) {
  Parameters parameters;
  int count = 0;
  const Parameter& option = parameters.count("--n", count, "", 1, 2'000'000);
  for (const char* word : {"1000000", "01000000", "1,000,000", "1_000_000", "1e6", "0xF4240"}) {
    count = 0;
    option.store(word);
    EXPECT_EQ(count, 1'000'000) << word;
  }
  for (const char* word : {"", "0", "-1", "1,5", "1.5", "1.000", "3e6", "12x", "nane", "99999999999999999999999"}) {
    EXPECT_THROW(option.store(word), InputError) << word;
  }
}

TEST(Terminal, ATableAlignsWideCharacters) {
  Table table("lr");
  table.row({"カビ", "1"});
  table.row({"é", "100", "x"});
  EXPECT_EQ(table.text(), "カビ    1\né     100  x\n");
}

TEST(Terminal, TheFirstCtrlCOnlySetsAFlag) {
  const Interrupt interrupt;
  std::raise(SIGINT);
  EXPECT_TRUE(Interrupt::flag().exchange(false));
}

}  // namespace
}  // namespace thickclub::cli
