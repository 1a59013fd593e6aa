#include "cli/teams.hpp"

#include <unistd.h>

#include <span>

#include "cli/files.hpp"
#include "cli/terminal.hpp"
#include "formats/teams/read.hpp"

namespace thickclub::cli {
namespace {

constexpr std::size_t kMaxNotesShown = 10;

void show_notes(std::span<const Roster> rosters) {
  std::size_t count = 0;
  for (const Roster& roster : rosters) {
    for (const std::string& note : roster.notes) {
      if (++count <= kMaxNotesShown) warn("note: " + note);
    }
  }
  if (count > kMaxNotesShown) warn(std::to_string(count - kMaxNotesShown) + " more notes; team --json lists them all");
}

void show_notes(const Roster& roster) { show_notes({&roster, 1}); }

// A file's own name may hold a '#', so the longest path that exists wins.
template <class Reader>
auto load(const std::string& argument, Reader read) {
  std::string path = argument;
  while (access(path.c_str(), F_OK) != 0 && path.contains('#')) path.erase(path.rfind('#'));
  const std::string selector = path.size() < argument.size() ? argument.substr(path.size() + 1) : "";
  auto loaded = read(read_file(path, kMaxTeamFileBytes), display_name(path), selector);
  show_notes(loaded);
  return loaded;
}

}  // namespace

std::vector<Roster> load_rosters(const std::string& argument) { return load(argument, read_rosters); }
std::vector<Roster> load_teams(const std::string& argument) { return load(argument, read_teams); }
Roster load_team(const std::string& argument) { return load(argument, read_team); }
Roster load_pool(const std::string& argument) { return load(argument, read_pool); }

}  // namespace thickclub::cli
