#include <fmt/core.h>

#include "cli/format_options.hpp"
#include "cli/positions.hpp"
#include "cli/teams.hpp"

namespace thickclub::cli {
namespace {

class PositionCommand final : public Command {
  void declare(Parameters& parameters) override {
    parameters.text("FILE", first_, "p1's team; or alone, a position to check and write out again").file();
    parameters.text("TEAM", second_, "p2's team").optional().file();
    format_.declare(parameters);
    parameters.count("--seed", seed_, "For the dice of the opening, which only a Berserk Gene can need");
  }

  void run() override {
    const Position position = second_.empty() ? reload() : open();
    fmt::print("{}", json ? JsonWriter().value(position).text() + "\n" : position_text(position));
  }

  Position reload() const {
    if (format_.is_given()) throw InputError("a position holds its own rules and clauses; edit them there");
    return load_position(first_);
  }

  Position open() const {
    const Team p1 = load_team(first_).team();
    return opening_position(p1, load_team(second_).team(), format_.format(), seed_);
  }

  std::string first_;
  std::string second_;
  FormatOptions format_;
  std::uint64_t seed_ = 0;
};

}  // namespace

std::unique_ptr<Command> position_command() { return std::make_unique<PositionCommand>(); }

}  // namespace thickclub::cli
