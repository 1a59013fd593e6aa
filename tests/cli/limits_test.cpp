// Every command, when its input is endless or hostile, and when its output cannot be written.
#include <map>

#include "cli/command.hpp"
#include "cli/shell.hpp"

namespace thickclub::cli {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

using Limits = Shell;

// A quick run of each command that succeeds.
std::string quick_run(const std::string& command) {
  const std::string teams = "examples/teams/offence.txt examples/teams/stall.txt";
  const std::string six = "Pidgeot Quagsire Magnemite Ampharos Sandshrew Starmie";
  const std::map<std::string, std::string> arguments{
      {"predict", "poke-cup-great-r1/chen " + six},
      {"advise", "poke-cup-great-r1/chen --battles 1000 " + six},
      {"plan", "violet-gym-r1 --battles 1000 --evaluate " + six},
      {"steer", "poke-cup-great-r1/chen --avoid Haunter --keep Pidgeot Quagsire Magnemite Ampharos Sandshrew"},
      {"challenge", "challenge-cup-poke-r1"},
      {"list", "cups"},
      {"show", "Abra"},
      {"simulate", teams + " --battles 10"},
      {"damage", "Mew Mew Pound"},
      {"outcomes", "examples/positions/endgame.json Rest Rest"},
      {"position", teams},
      {"view", "examples/positions/endgame.json"},
      {"simulate-battle", "examples/simulate-battle.txt"},
      {"analyse", "examples/positions/endgame.json --iterations 100"},
      {"play", teams},
      {"replay", "examples/replay.jsonl"},
      {"team", "examples/teams/stall.txt"},
      {"bench", "--battles 10"},
      {"completion", "bash"},
  };
  return "thickclub " + command + " " + arguments.at(command);
}

TEST_F(Limits, NoCommandSucceedsOnAFullDisk) {
  Words runs{"thickclub --help", "thickclub --version", "thickclub team --help"};
  for (const CommandEntry& entry : commands()) {
    runs.insert(runs.end(), {quick_run(entry.name), quick_run(entry.name) + " --json"});
  }
  for (const std::string& run : runs) {
    const Result result = sh(run + " >/dev/full");
    EXPECT_EQ(result.status, 1) << run;
    EXPECT_THAT(result.err, HasSubstr("thickclub: cannot write the output: No space left")) << run;
  }
}

TEST_F(Limits, NorOnALimitOfFileSizeOrWithItsOutputClosed) {
  const Result limited = sh("ulimit -f 1; thickclub list trainers >trainers");
  EXPECT_EQ(limited.status, 1);
  EXPECT_THAT(limited.err, HasSubstr("cannot write the output: File too large"));
  EXPECT_THAT(sh("thickclub replay examples/replay.jsonl >&-").err, HasSubstr("cannot write the output"));
}

TEST_F(Limits, AClosedPipeEndsEvenAnEndlessRunQuietly) {
  const Result closed = sh(R"sh(
    yes "$(cat examples/replay.jsonl)" 2>/dev/null | (trap '' PIPE; thickclub replay) | head -c 1
    exit ${PIPESTATUS[1]})sh");
  EXPECT_EQ(closed.status, 141);
  EXPECT_EQ(closed.err, "");
}

TEST_F(Limits, EachReaderRefusesWhatIsEndlessOrNoFile) {
  for (const auto& [command, limit] : std::map<std::string, std::string>{
           {"team", "64 MiB"}, {"position", "1 MiB"}, {"replay", "16 MiB"}, {"simulate-battle", "64 KiB"}}) {
    EXPECT_THAT(sh("thickclub " + command + " /dev/zero").err, HasSubstr("limit of " + limit));
    EXPECT_THAT(sh("thickclub " + command + " examples").err, HasSubstr("cannot read examples: Is a directory"));
  }
  EXPECT_THAT(sh(R"sh((echo '{'; yes "$(printf %999s | tr ' ' 1)") | thickclub replay)sh").err,
              HasSubstr("standard input:1: this record is over the limit"));
}

TEST_F(Limits, EachReaderRefusesDeepJsonAndHugeNumbers) {
  for (const std::string reader : {"team -", "position -", "replay", "simulate-battle"}) {
    const auto refusal = [&](const std::string& value) {
      std::ofstream(folder / "input") << (reader == "simulate-battle" ? ">start " : "") << "{\"a\":" << value << "}";
      return sh("thickclub " + reader + " <input").err;
    };
    EXPECT_THAT(refusal(std::string(60'000, '[')), HasSubstr(":1: the JSON is nested over 32 deep"));
    EXPECT_THAT(refusal(std::string(60'000, '9')), HasSubstr(":1: this is not valid JSON: number overflow"));
  }
}

TEST_F(Limits, AFifoIsReadAsAFileIs) {
  const Result read = sh("mkfifo fifo; cat examples/teams/stall.txt >fifo & thickclub team 'fifo#:2' --to export");
  EXPECT_THAT(read.out, StartsWith("Skarmory"));
}

TEST_F(Limits, RunningOutOfMemoryIsSaid) {
  if (sh("ulimit -v 100000; thickclub --version").status != 0) GTEST_SKIP() << "a sanitiser needs more address space";
  const Result run = sh("(echo '[['; yes '0,' | head -n 1500000) >zeros; ulimit -v 100000; thickclub team zeros");
  EXPECT_EQ(run.status, 1);
  EXPECT_EQ(run.err, "thickclub: out of memory\n");
}

TEST_F(Limits, UsersTextNeverDrivesTheTerminalOrForgesALine) {
  const std::string text = R"(a\u001b[2J\u009b\u2028\nforged)";
  const std::string set = R"({"species":"Mew","moves":["Pound"],"name":")" + text + "\"}";
  std::ofstream(folder / "team") << R"({"name":")" << text << R"(","format":")" << text << R"(","sets":[)" << set
                                 << "]}";
  std::ofstream(folder / "typo") << R"({"species":"Mew","moves":[")" << text << "\"]}";
  std::ofstream(folder / "stream") << R"(>start {"formatid":"gen2ou","seed":")" << text << R"(","p1":{"name":")" << text
                                   << R"(","team":[)" << set << R"(]},"p2":{"team":[)" << set << "]}}\n"
                                   << ">chat \x1b\n>p1 move \x1b\n>requestlog\n>forcewin p1\n";
  std::string replay = contents("examples/replay.jsonl");
  std::ofstream(folder / "replay") << replay.replace(replay.find("example"), 7, text);

  for (const std::string run : {"team team", "team team --to export", "team team --to packed", "team team --to json",
                                "team typo", "team $'a\\e\\nforged'", "$'a\\e\\nforged'", "show $'a\\e\\nforged'",
                                "simulate-battle stream", "replay replay", "replay --narrate replay"}) {
    const Result result = sh("thickclub " + run + "; thickclub " + run + " --json");
    EXPECT_THAT(result.out + result.err, AllOf(HasSubstr("forged"), Not(HasSubstr("\nforged")), Not(HasSubstr("\x1b")),
                                               Not(HasSubstr("\u009b")), Not(HasSubstr("\u2028"))))
        << run;
  }
}

}  // namespace
}  // namespace thickclub::cli
