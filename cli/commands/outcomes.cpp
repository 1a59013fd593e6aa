#include "api/outcomes.hpp"

#include <fmt/format.h>

#include "cli/command.hpp"
#include "cli/positions.hpp"
#include "cli/terminal.hpp"
#include "dex/names.hpp"
#include "formats/labels.hpp"

namespace thickclub::cli {
namespace {

constexpr std::size_t kUsualRows = 20;

// What a side remembers of its last move says nothing that a reader of the table needs.
bool is_bookkeeping(const Change& change) {
  const std::string_view key = std::string_view(change.path).substr(change.path.rfind('.') + 1);
  return is_one_of(key, {"turn", "hp", "pp", "borrowed_pp", "slot", "move", "move_called", "last_move",
                         "last_counter_move", "loaded_move", "resume_at", "active"}) ||
         change.json == "null";
}

// "p2.team.1.status" of the active Pokémon, with "par" in quotation marks, gives "p2 status par".
std::string in_words(const Battle& battle, const Change& change) {
  std::string text = change.path;
  for (const SideId id : kSides) {
    const std::string active = fmt::format("{}.team.{}.", label(id), battle.side(id).active + 1);
    if (text.starts_with(active)) text = fmt::format("{}.{}", label(id), text.substr(active.size()));
  }
  std::ranges::replace(text, '.', ' ');
  text.append(" ").append(change.json);
  std::erase(text, '"');
  return text;
}

Words row_of(const Position& position, const thickclub::Outcome& outcome) {
  Words cells{fmt::format("{:.4f}%", 100 * outcome.probability)};
  for (const SideId id : kSides) {
    const Side& side = outcome.battle.side(id);
    cells.emplace_back(name(position.teams.team(id)[side.active].species));
    cells.push_back(fmt::format("{}/{}", side.hp, side.max_hp));
  }
  Words others;
  for (const Change& change : changes(position.teams, position.battle, outcome.battle)) {
    if (!is_bookkeeping(change)) others.push_back(in_words(outcome.battle, change));
  }
  cells.push_back(fmt::to_string(fmt::join(others, "; ")));
  return cells;
}

void print_table(const Position& position, const TurnOutcomes& turn, std::size_t rows) {
  Table table("rlrlrl");
  table.row({"Chance", "p1", "HP", "p2", "HP", "Other changes"});
  rows = std::min(rows, turn.outcomes.size());
  double rest = turn.probability;
  for (const thickclub::Outcome& outcome : std::span(turn.outcomes).first(rows)) {
    table.row(row_of(position, outcome));
    rest -= outcome.probability;
  }
  fmt::print("{}", table.text());
  if (rows < turn.outcomes.size()) {
    fmt::print("and {} more, with {:.4f}% between them\n", turn.outcomes.size() - rows, 100 * std::max(0.0, rest));
  }
}

class OutcomesCommand final : public Command {
  void declare(Parameters& parameters) override {
    parameters.text("POSITION", file_, "A position file").file();
    parameters.text("P1_CHOICE", typed_[0], "A move, a species to switch to, \"move 2\", \"switch 3\", forced or pass");
    parameters.text("P2_CHOICE", typed_[1], "The same for p2");
    parameters.flag("--coarse", coarse_, "Split damage only by critical hit and knock-out");
    parameters.count("--top", top_, "Show only the likeliest; by default 20 in a table and all in JSON", 1,
                     kGreatestMaxOutcomes);
    parameters.count("--limit", limit_, "Stop at this many outcomes", 1, kGreatestMaxOutcomes);
    parameters.flag("--positions", whole_, "Print JSON with each outcome's whole position, not just what changes");
  }

  void run() override {
    const Position position = load_position(file_);
    const Choice p1 = choice_named(position, SideId::P1, typed_[0]);
    const Choice p2 = choice_named(position, SideId::P2, typed_[1]);
    const TurnOutcomes turn =
        list_outcomes(position.teams, position.battle, p1, p2, {coarse_ ? Grain::Coarse : Grain::Exact, limit_});
    if (json || whole_) {
      send_outcomes([](std::string_view piece) { fmt::print("{}", piece); }, position, turn,
                    whole_ ? OutcomeDetail::Position : OutcomeDetail::Changes, top_.value_or(SIZE_MAX));
      fmt::print("\n");
    } else {
      fmt::print("p1: {}. p2: {}. {}{} outcome{}.\n", describe(position, SideId::P1, p1),
                 describe(position, SideId::P2, p2), turn.is_complete ? "" : "Over ", turn.outcomes.size(),
                 turn.outcomes.size() == 1 ? "" : "s");
      print_table(position, turn, top_.value_or(kUsualRows));
    }
    if (turn.is_complete) return;
    flush_output();
    warn(fmt::format("the listing stopped at its limit with {:.4f}% covered, so each chance is only a lower bound{}",
                     100 * turn.probability, coarse_ ? "" : "; try --coarse"));
    exit_status = 1;
  }

  std::string file_;
  std::array<std::string, 2> typed_;
  bool coarse_ = false;
  bool whole_ = false;
  std::optional<std::size_t> top_;
  std::size_t limit_ = kDefaultMaxOutcomes;
};

}  // namespace

std::unique_ptr<Command> outcomes_command() { return std::make_unique<OutcomesCommand>(); }

}  // namespace thickclub::cli
