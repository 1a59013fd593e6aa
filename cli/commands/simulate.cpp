#include "api/simulate.hpp"

#include <fmt/core.h>

#include "api/checked.hpp"
#include "cli/files.hpp"
#include "cli/format_options.hpp"
#include "cli/teams.hpp"
#include "cli/terminal.hpp"
#include "formats/players_json.hpp"

namespace thickclub::cli {
namespace {

class SimulateCommand final : public Command {
  void declare(Parameters& parameters) override {
    parameters.text("TEAM1", files_[0], "The first team's file; FILE#NAME picks one of several").file();
    parameters.text("TEAM2", files_[1], "The second team's file").file();
    parameters.count("--battles", battles_, "Battles to play (default: 10,000, or 100 if a player searches)", 1,
                     kMaxBattles);
    parameters.text("--players", players_, "Each is random, greedy, stadium, search, search:ITERATIONS or search:0.1s")
        .shown_as("P1,P2")
        .completed_by([] { return Words(kPlayerLabels.begin(), kPlayerLabels.end()); });
    format_.declare(parameters);
    parameters.count("--seed", seed_, "The same seed gives the same battles, on any number of threads");
    parameters.count("--threads", threads_, "Threads to use (default: one for each core)", 1, kMaxThreads);
  }

  void run() override {
    const std::array<PlayerSpec, 2> players = players_named(players_);
    const Team p1 = load_team(files_[0]).team();
    const Team p2 = load_team(files_[1]).team();
    const Match match{.teams = checked_teams(p1, p2, format_.format()),
                      .players = players,
                      .battles = battles_.value_or(default_battles(players)),
                      .seed = seed_};
    const Tally tally = play(match);
    if (tally.battles < match.battles)
      warn(fmt::format("stopped after {} of {} battles", tally.battles, match.battles));
    json ? print_json(match, tally) : print_table(match, tally);
  }

  Tally play(const Match& match) const {
    const Interrupt interrupt;
    ProgressLine line("Playing");
    return simulate(match, {.threads = threads_,
                            .cancel = &Interrupt::flag(),
                            .progress = [&](std::size_t done, std::size_t total) { line.update(done, total); }});
  }

  static void print_json(const Match& match, const Tally& tally) {
    JsonWriter out;
    write_fields(out.begin_object(), tally);
    out.field("players", std::array{label(match.players[0]), label(match.players[1])});
    out.field("rules", label(match.teams.format().rules)).field("seed", match.seed);
    fmt::print("{}\n", out.field("interrupted", tally.battles < match.battles).end_object().text());
  }

  void print_table(const Match& match, const Tally& tally) const {
    if (tally.battles == 0) return;
    const auto battles = static_cast<double>(tally.battles);
    Table table("lllrrl");
    table.row({"Side", "Team", "Player", "Wins", "Share", "95% interval"});
    const auto add = [&](Words cells, std::uint64_t count) {
      const Estimate share = proportion(static_cast<double>(count), battles);
      cells.insert(cells.end(), {std::to_string(count), percent(share.value),
                                 fmt::format("{} to {}", percent(share.low), percent(share.high))});
      table.row(std::move(cells));
    };
    for (const SideId side : kSides) {
      add({std::string(label(side)), display_name(files_[index(side)]), label(match.players[index(side)])},
          tally.wins[index(side)]);
    }
    if (tally.ties > 0) add({"ties", "", ""}, tally.ties);
    fmt::print("{}\n{} battle{} under {} rules, {:.1f} turns on average.\n", table.text(), tally.battles,
               tally.battles == 1 ? "" : "s", label(match.teams.format().rules),
               static_cast<double>(tally.turns) / battles);
  }

  std::array<std::string, 2> files_;
  std::optional<std::uint64_t> battles_;
  std::string players_ = "random,random";
  FormatOptions format_;
  std::uint64_t seed_ = 0;
  int threads_ = 0;
};

}  // namespace

std::unique_ptr<Command> simulate_command() { return std::make_unique<SimulateCommand>(); }

}  // namespace thickclub::cli
