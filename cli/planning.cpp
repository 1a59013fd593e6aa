#include "cli/planning.hpp"

namespace thickclub::cli {

void Simulation::declare(Parameters& parameters, std::string_view battles_help) {
  parameters.choice("--opponent", opponent_, Words(stadium::kOpponentLabels.begin(), stadium::kOpponentLabels.end()),
                    "Who plays the trainer's side");
  parameters.choice("--rules", rules_, {"stadium2"}, "A cup is always played by Stadium 2's rules");
  parameters.count("--battles", battles, battles_help, 1, stadium::kMostPlannedBattles);
  parameters.count("--seed", seed, "With the same seed and --battles, the result is the same");
  parameters.count("--threads", options.threads, "How many threads to use; one for each core by default", 1,
                   kMaxThreads);
}

}  // namespace thickclub::cli
