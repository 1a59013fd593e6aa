#include "cli/positions.hpp"

#include "cli/files.hpp"
#include "cli/terminal.hpp"

namespace thickclub::cli {

Position load_position(const std::string& path) {
  Position position = read_position(read_file(path, kMaxPositionBytes), display_name(path));
  for (const std::string& note : position.notes) warn("note: " + note);
  return position;
}

}  // namespace thickclub::cli
