#include "cli/run.hpp"

#include <fmt/core.h>

#include <cstdio>
#include <system_error>

#include "api/version.hpp"
#include "cli/parse.hpp"
#include "cli/terminal.hpp"
#include "dex/lookup.hpp"

namespace thickclub::cli {
namespace {

constexpr int kFailure = 1;
constexpr int kBadUsage = 2;
constexpr int kInterrupted = 130;
constexpr int kClosedPipe = 141;

void print_overview() {
  Table table("ll", "  ");
  for (const CommandEntry& entry : commands()) table.row({entry.name, std::string(entry.summary)});
  fmt::print(
      "An exact, fast Pokémon Generation II battle engine and Stadium 2 planner\n\n"
      "Usage: thickclub COMMAND [ARGUMENT...]\n\nCommands:\n{}\n"
      "thickclub COMMAND --help describes a command. thickclub --version prints the version.\n",
      table.text());
}

const CommandEntry& command_named(std::string_view name) {
  std::vector<Candidate> names;
  for (const CommandEntry& entry : commands()) {
    if (entry.name == name) return entry;
    names.push_back({entry.name});
  }
  throw UsageError{"unknown command " + quote(name) + suggestion(name, names) +
                   "\nthickclub --help lists the commands."};
}

int run_command(const CommandEntry& entry, std::span<const std::string> words) {
  const auto command = entry.make();
  try {
    if (const auto help = parse(entry, command->parameters(), words)) {
      fmt::print("{}", *help);
      return 0;
    }
  } catch (const UsageError& error) {
    throw UsageError{fmt::format("{}\nthickclub {} --help describes the command.", error.message, entry.name)};
  }
  command->run();
  return command->exit_status;
}

int dispatch(std::span<const std::string> words) {
  if (words.size() == 2 && words[0] == "help") return run_command(command_named(words[1]), Words{"--help"});
  if (words.empty() || words[0] == "help" || words[0] == "--help" || words[0] == "-h") {
    print_overview();
    return 0;
  }
  if (words[0] == "--version") {
    fmt::print("thickclub {}\n", version());
    return 0;
  }
  return run_command(command_named(words[0]), words.subspan(1));
}

}  // namespace

int run(std::span<const std::string> words) {
  Interrupt::flag() = false;
  std::clearerr(stdout);
  try {
    const int status = dispatch(words);
    flush_output();
    return Interrupt::flag() ? kInterrupted : status;
  } catch (const UsageError& error) {
    print_error(error.message);
    return kBadUsage;
  } catch (const std::system_error& error) {
    if (error.code() == std::errc::broken_pipe) return kClosedPipe;
    print_error(std::ferror(stdout) != 0 ? "cannot write the output: " + error.code().message() : error.what());
  } catch (const std::bad_alloc&) {
    print_error("out of memory");
  } catch (const std::exception& error) {
    print_error(error.what());
  }
  return Interrupt::flag() ? kInterrupted : kFailure;
}

}  // namespace thickclub::cli
