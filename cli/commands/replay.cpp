#include "api/replay.hpp"

#include <fmt/core.h>

#include "cli/command.hpp"
#include "cli/files.hpp"
#include "cli/terminal.hpp"

namespace thickclub::cli {
namespace {

class ReplayCommand final : public Command {
  void declare(Parameters& parameters) override {
    parameters.text("FILE", file_, "Recorded link battles, one JSON object a line; standard input if left out")
        .optional()
        .file();
    parameters.flag("--narrate", narrate_, "Tell each battle in plain English");
  }

  void run() override {
    LineReader lines(file_, kMaxReplayBytes);
    ReplayFile replays([&](const Replay& replay) { print(replay); });
    while (const auto line = lines.next()) replays.read_line(*line, lines.place());
    replays.finish({lines.place().source});
  }

  void print(const Replay& replay) const {
    if (!narrate_) return fmt::print("{}\n", report(replay));
    const Words story = narrate(replay);
    if (json) {
      return fmt::print("{}\n",
                        JsonWriter().begin_object().field("id", replay.id).field("lines", story).end_object().text());
    }
    fmt::print("Battle {}\n", printable(replay.id));
    for (const std::string& line : story) fmt::print("{}{}\n", line.starts_with("Turn ") ? "" : "  ", line);
  }

  std::string file_ = "-";
  bool narrate_ = false;
};

}  // namespace

std::unique_ptr<Command> replay_command() { return std::make_unique<ReplayCommand>(); }

}  // namespace thickclub::cli
