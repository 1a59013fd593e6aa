#include <fmt/core.h>

#include "cli/stadium.hpp"
#include "formats/stadium_json.hpp"

namespace thickclub::cli {
namespace {

using namespace stadium;

void print_cups(std::span<const Cup* const> found) {
  Table table("llrll");
  table.row({"Cup", "Name", "Fights", "Levels", "Rentals"});
  for (const Cup* cup : found) {
    const auto levels = cup->min_level == cup->max_level ? std::to_string(cup->min_level)
                                                         : fmt::format("{}-{}", cup->min_level, cup->max_level);
    const std::string_view instead = cup->mode == Mode::Academy ? "(on loan)" : "(random)";
    table.row({std::string(cup->id), std::string(cup->name), std::to_string(opponents(*cup).size()), levels,
               std::string(cup->pool == Pool::None ? instead : id(cup->pool))});
  }
  fmt::print("{}", table.text());
}

void print_pools(std::span<const Pool> pools) {
  for (const Pool& pool : pools) {
    fmt::print("{}Rentals of {} ({})\n\n{}", &pool == pools.data() ? "" : "\n", id(pool), rentals(pool).size(),
               pokemon_table(rentals(pool)));
  }
}

class List final : public Command {
  void declare(Parameters& parameters) override {
    parameters.choice("WHAT", what_, {"cups", "trainers", "rentals"}, "What to list");
    parameters.texts("FILTER", filter_, "Part of the id or name of a cup or trainer").completed_by(cup_ids);
  }

  void run() override {
    const std::string filter = joined(filter_);
    JsonWriter out;
    out.begin_array();
    if (what_ == "cups") {
      const auto found = find_cups(filter);
      if (!json) return print_cups(found);
      for (const Cup* cup : found) out.value(*cup);
    } else if (what_ == "trainers") {
      const auto found = find_trainers(filter);
      if (!json) return fmt::print("{}", trainer_table(found, ""));
      for (const Trainer* trainer : found) out.value(*trainer);
    } else {
      const auto found = find_pools(filter);
      if (!json) return print_pools(found);
      for (const Pool pool : found)
        out.begin_object().field("pool", id(pool)).field("rentals", rentals(pool)).end_object();
    }
    fmt::print("{}\n", out.end_array().text());
  }

  std::string what_;
  Words filter_;
};

}  // namespace

std::unique_ptr<Command> list_command() { return std::make_unique<List>(); }

}  // namespace thickclub::cli
