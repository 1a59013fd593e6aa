#include <algorithm>
#include <array>

#include "cli/command.hpp"

namespace thickclub::cli {

#define THICKCLUB_COMMAND(name, summary) std::unique_ptr<Command> name##_command();
#include "cli/commands.inc"
#undef THICKCLUB_COMMAND

namespace {

// A command's name has a hyphen where its function's has an underscore.
std::string hyphenated(std::string name) {
  std::ranges::replace(name, '_', '-');
  return name;
}

}  // namespace

std::span<const CommandEntry> commands() {
  static const auto kCommands = std::to_array<CommandEntry>({
#define THICKCLUB_COMMAND(name, summary) {hyphenated(#name), summary, name##_command},
#include "cli/commands.inc"
#undef THICKCLUB_COMMAND
  });
  return kCommands;
}

}  // namespace thickclub::cli
