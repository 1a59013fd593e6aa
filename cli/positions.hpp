#pragma once

#include "api/positions.hpp"

namespace thickclub::cli {

// Reads a position file, and prints the reader's notes on standard error.
Position load_position(const std::string& path);

}  // namespace thickclub::cli
