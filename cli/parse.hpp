#pragma once

#include "cli/command.hpp"

namespace thickclub::cli {

// A command line that makes no sense, as opposed to a fault in the input that it names.
struct UsageError {
  std::string message;
};

// Stores `words` in the command's variables. Returns the command's help if they ask for it. Throws UsageError.
std::optional<std::string> parse(const CommandEntry& entry, const Parameters& parameters,
                                 std::span<const std::string> words);

}  // namespace thickclub::cli
