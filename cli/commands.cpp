#include <array>

#include "cli/command.hpp"

namespace thickclub::cli {

#define THICKCLUB_COMMAND(name, summary) std::unique_ptr<Command> name##_command();
#include "cli/commands.inc"
#undef THICKCLUB_COMMAND

std::span<const CommandEntry> commands() {
  static constexpr auto kCommands = std::to_array<CommandEntry>({
#define THICKCLUB_COMMAND(name, summary) {#name, summary, name##_command},
#include "cli/commands.inc"
#undef THICKCLUB_COMMAND
  });
  return kCommands;
}

}  // namespace thickclub::cli
