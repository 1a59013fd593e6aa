#pragma once

#include <span>
#include <string>

namespace thickclub::cli {

// Does all that the thickclub program does, given the words after its name, and returns its exit status:
// 0 for success, 1 for bad input or a failure, 2 for a bad command line, 130 after Ctrl-C and 141 for a closed pipe.
int run(std::span<const std::string> words);

}  // namespace thickclub::cli
