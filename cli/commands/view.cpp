#include <fmt/core.h>

#include "api/views.hpp"
#include "cli/command.hpp"
#include "cli/positions.hpp"
#include "cli/teams.hpp"
#include "formats/view_json.hpp"
#include "formats/view_text.hpp"

namespace thickclub::cli {
namespace {

class ViewCommand final : public Command {
  void declare(Parameters& parameters) override {
    parameters.text("POSITION", file_, "A position file").file();
    parameters.choice("--side", side_, {"p1", "p2"}, "Whose view");
    parameters.flag("--exact-hp", exact_hp_, "The foe's HP is shown as a number, as in Stadium 2");
    parameters.text("--preview", preview_, "The team that the foe was seen to choose its party from").file();
    parameters.text("--draw-from", pool_, "Print positions that fit the view, with the foe's sets from this file")
        .file();
    parameters.count("--count", count_, "How many positions to draw", 1, kMaxDraws);
    parameters.count("--seed", seed_, "For the draws");
  }

  void run() override {
    if (pool_.empty() && (count_ != 1 || seed_ != 0)) throw InputError("--count and --seed need --draw-from");
    Display display = preview_.empty() ? Display{} : Display::with_preview(load_team(preview_).team());
    display.exact_hp = exact_hp_;
    const View view = view_of(load_position(file_), side_ == "p1" ? SideId::P1 : SideId::P2, display);
    if (pool_.empty()) return fmt::print("{}", json ? JsonWriter().value(view).text() + "\n" : view_text(view));
    std::vector<Pokemon> pool;
    for (const Roster& roster : load_rosters(pool_)) pool.append_range(roster.pokemon);
    for (const Position& position : draw_positions(view, pool, count_, seed_)) {
      fmt::print("{}", json ? JsonWriter().value(position).text() + "\n" : position_text(position));
    }
  }

  std::string file_;
  std::string side_ = "p1";
  bool exact_hp_ = false;
  std::string preview_;
  std::string pool_;
  std::size_t count_ = 1;
  std::uint64_t seed_ = 0;
};

}  // namespace

std::unique_ptr<Command> view_command() { return std::make_unique<ViewCommand>(); }

}  // namespace thickclub::cli
