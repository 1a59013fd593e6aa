#include <fmt/core.h>

#include <random>

#include "cli/stadium.hpp"
#include "formats/stadium_json.hpp"
#include "formats/teams/write.hpp"

namespace thickclub::cli {
namespace {

using namespace stadium;

class Challenge final : public Command {
  void declare(Parameters& parameters) override {
    parameters.texts("TRAINER", owner_, "A Challenge Cup opponent, or a ball and round for your own team")
        .required()
        .completed_by([] {
          Words ids = trainer_and_cup_ids();
          std::erase_if(ids, [](const std::string& id) { return !id.starts_with("challenge"); });
          return ids;
        });
    parameters.count("--seed", seed_, "The state of the game's generator; a random one by default");
    parameters.flag("--export", is_export_, "Print the team as Showdown's text");
  }

  void run() override {
    const Challenger owner = challenger_named(joined(owner_));
    const std::uint32_t seed = seed_ ? *seed_ : std::random_device()();
    const ChallengeTeam made = generate_team(owner, seed);
    if (json) {
      JsonWriter out;
      write_challenge_team(out, owner, seed, made);
      return fmt::print("{}\n", out.text());
    }
    if (is_export_) return fmt::print("{}", to_export_text(std::array{roster_of(made.team)}));
    fmt::print("{}, from seed {}\n\n{}",
               owner.opponent != nullptr ? title(*owner.opponent) : fmt::format("Your team in {}", owner.cup->id), seed,
               pokemon_table(made.team));
    if (made.has_talking_pikachu) fmt::print("\nThe Pikachu is one that says its name.\n");
  }

  Words owner_;
  std::optional<std::uint32_t> seed_;
  bool is_export_ = false;
};

}  // namespace

std::unique_ptr<Command> challenge_command() { return std::make_unique<Challenge>(); }

}  // namespace thickclub::cli
