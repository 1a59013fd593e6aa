#include <fmt/core.h>

#include <random>

#include "api/game.hpp"
#include "cli/analysis_table.hpp"
#include "cli/files.hpp"
#include "cli/format_options.hpp"
#include "cli/teams.hpp"
#include "cli/terminal.hpp"
#include "dex/input_error.hpp"
#include "dex/lookup.hpp"
#include "dex/names.hpp"
#include "formats/view_json.hpp"
#include "formats/view_text.hpp"
#include "search/estimate.hpp"

namespace thickclub::cli {
namespace {

constexpr std::size_t kLongestLine = 1UZ << 20;
constexpr std::string_view kHelp = "Type a number or a name, or hint, or quit.";

// "Electric, 15 PP" for a move, and nothing for a switch.
std::string details(const Position& position, Choice choice) {
  if (!is_move_slot(choice)) return "";
  const Side& side = position.battle.side(SideId::P1);
  const Move move = side.moves[slot_of(choice)];
  return fmt::format("{}, {} PP", name(type_of(position.teams, side, move)), side.pp[slot_of(choice)].left());
}

std::optional<std::string_view> winner(const Battle& battle) {
  if (battle.phase == Phase::Tie || !battle.is_over()) return std::nullopt;
  return label(battle.won_by(SideId::P1) ? SideId::P1 : SideId::P2);
}

class PlayCommand final : public Command {
  void declare(Parameters& parameters) override {
    parameters.text("YOUR_TEAM", files_[0], "Your team's file; FILE#NAME picks one of several").file();
    parameters.text("THEIR_TEAM", files_[1], "The opponent's team's file").file();
    parameters.text("--opponent", opponent_, "Any player that simulate takes").shown_as("PLAYER").completed_by([] {
      return Words(kPlayerLabels.begin(), kPlayerLabels.end());
    });
    format_.declare(parameters);
    parameters.count("--seed", seed_, "The same seed and choices give the same battle (default: a new one)");
  }

  void run() override {
    if (files_[0] == "-" || files_[1] == "-") throw InputError("play reads choices from standard input, so not a team");
    const PlayerSpec opponent = player_named(opponent_);
    if (!seed_) seed_ = std::random_device()();
    const Team own = load_team(files_[0]).team();
    std::optional<ProgressLine> thinking;
    const auto tell = [&](std::size_t done, std::size_t total) {
      if (!thinking) thinking.emplace("Thinking");
      thinking->update(done, total);
    };
    Game game(own, load_team(files_[1]).team(), format_.format(), opponent, *seed_, {.progress = tell});
    if (!json) fmt::print("You are p1, against {}, with seed {}. {}\n\n", label(opponent), *seed_, kHelp);
    LineReader input("-", kLongestLine);
    for (;;) {
      thinking.reset();
      json ? show_json(game) : show(game);
      if (game.session().battle().is_over()) return;
      const std::optional<Choice> choice = ask(game, input);
      if (!choice) break;
      game.play(*choice);
    }
    if (!json) fmt::print("\nYou left on turn {}.\n", game.session().battle().turn);
  }

  static void show(Game& game) {
    const Position position = game.position();
    Words lines = game.take_lines();
    if (!lines.empty() && lines.back().starts_with("Turn ")) lines.pop_back();  // the view names the turn
    for (const std::string& line : lines) fmt::print("{}{}\n", line.starts_with("Turn ") ? "" : "  ", line);
    if (position.battle.is_over()) return;
    Table menu("rll", " ");
    for (const Choice choice : game.session().choices(SideId::P1)) {
      menu.row(
          {std::to_string(Game::number_of(choice)), describe(position, SideId::P1, choice), details(position, choice)});
    }
    fmt::print("\n{}\n{}", view_text(game.session().view(SideId::P1)), menu.text());
  }

  void show_json(Game& game) const {
    const Position position = game.position();
    JsonWriter out;
    out.begin_object().field("seed", seed_).field("lines", game.take_lines());
    out.field("view", game.session().view(SideId::P1)).key("choices").begin_array();
    for (const Choice choice : game.session().choices(SideId::P1)) {
      out.begin_object()
          .field("choice", label(choice))
          .field("name", describe(position, SideId::P1, choice))
          .end_object();
    }
    out.end_array().field("over", position.battle.is_over()).field("winner", winner(position.battle));
    fmt::print("{}\n", out.end_object().text());
  }

  // Nothing if the person leaves.
  std::optional<Choice> ask(const Game& game, LineReader& input) const {
    for (;;) {
      if (!json) fmt::print("> ");
      flush_output();
      const std::optional<std::string_view> line = input.next();
      const std::string word = normalise(line.value_or("quit"));
      if (!line || is_one_of(word, {"q", "quit", "exit"})) return std::nullopt;
      if (is_one_of(word, {"h", "hint"})) {
        show_hint(game);
      } else if (word.empty() || word == "help") {
        complain(kHelp);
      } else if (const std::optional<Choice> choice = understand(game, *line)) {
        return choice;
      }
    }
  }

  std::optional<Choice> understand(const Game& game, std::string_view typed) const {
    try {
      const Choice choice = game.choice_named(typed);
      if (!json) fmt::print("\n");
      return choice;
    } catch (const InputError& error) {
      complain(error.what());
      return std::nullopt;
    }
  }

  // Part of the dialogue and not a failure, so it goes to standard output.
  void complain(std::string_view message) const {
    const std::string text = printable(message);
    fmt::print("{}\n", json ? JsonWriter().begin_object().field("error", text).end_object().text() : text);
  }

  void show_hint(const Game& game) const {
    const SideAnalysis hint = game.hint();
    if (!json) return fmt::print("{}", analysis_table(game.position(), SideId::P1, hint));
    JsonWriter out;
    write_side_fields(out.begin_object().key("hint").begin_object(), game.position(), SideId::P1, hint);
    fmt::print("{}\n", out.end_object().end_object().text());
  }

  std::array<std::string, 2> files_;
  std::string opponent_ = "search:100000";
  FormatOptions format_;
  std::optional<std::uint64_t> seed_;
};

}  // namespace

std::unique_ptr<Command> play_command() { return std::make_unique<PlayCommand>(); }

}  // namespace thickclub::cli
