#include <fmt/format.h>

#include "cli/stadium.hpp"
#include "formats/stadium_json.hpp"

namespace thickclub::cli {
namespace {

using namespace stadium;

void print_cup(const Cup& cup) {
  fmt::print("{} ({})\nRules: {}\n", cup.name, cup.id, fmt::join(entry_rules(cup), "; "));
  if (cup.pool != Pool::None) {
    fmt::print("Rentals: the {} of {}\nTheir items, with no cartridge: {}\n", rentals(cup.pool).size(), id(cup.pool),
               list_names(kRentalBerries));
  }
  fmt::print("\n{}", trainer_table(opponents(cup), "  "));
}

void print_trainer(const Trainer& trainer) {
  fmt::print("{}\nFight {} of {} in {}{}\n\n", title(trainer), trainer.order, opponents(*trainer.cup).size(),
             trainer.cup->name, trainer.is_japanese ? " (Japanese release)" : "");
  if (trainer.team.empty()) {
    fmt::print("  A random team at level {}, of the types {}.\n", trainer.cup->max_level,
               describe(type_template(trainer)));
  } else {
    fmt::print("{}", pokemon_table(trainer.team));
  }
  if (const Team lent = loan(trainer); !lent.empty()) fmt::print("\nOn loan to you\n{}", pokemon_table(lent));
  fmt::print("\nHow this trainer chooses\n");
  print_sentences(quirks(trainer));
}

void print_rentals(const std::vector<Offer>& offers) {
  for (const auto& [pool, rental] : offers) {
    const Dvs dvs = rental->dvs;
    fmt::print("{}In {}\n{}", rental == offers.front().rental ? "" : "\n", id(pool), pokemon_table({rental, 1}));
    fmt::print("  DVs: {} HP, {} Atk, {} Def, {} Spc, {} Spe. Friendship: {}.\n", dvs.hp(), dvs.atk, dvs.def, dvs.spc,
               dvs.spe, rental->friendship);
  }
}

class Show final : public Command {
  void declare(Parameters& parameters) override {
    parameters.texts("NAME", words_, "A trainer, a cup or a rental").required().completed_by([] {
      Words names = trainer_and_cup_ids();
      names.append_range(rental_names());
      return names;
    });
  }

  void run() override {
    const Subject subject = subject_named(fmt::to_string(fmt::join(words_, " ")));
    JsonWriter out;
    if (const auto* offers = std::get_if<std::vector<Offer>>(&subject)) {
      if (!json) return print_rentals(*offers);
      out.begin_object().field("species", name(offers->front().rental->species)).key("pools").begin_object();
      for (const auto& [pool, rental] : *offers) out.field(id(pool), *rental);
      out.end_object().end_object();
    } else {
      const auto& target = std::get<Target>(subject);
      if (!json) return target.is_whole_cup ? print_cup(*target.cup) : print_trainer(*target.trainers.front());
      target.is_whole_cup ? out.value(*target.cup) : out.value(*target.trainers.front());
    }
    fmt::print("{}\n", out.text());
  }

  Words words_;
};

}  // namespace

std::unique_ptr<Command> show_command() { return std::make_unique<Show>(); }

}  // namespace thickclub::cli
