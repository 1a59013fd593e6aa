// Any bytes, as a team file and a selector.
#include "fuzz/libfuzzer.hpp"
#include "fuzz/team_checks.hpp"
#include "fuzz/text_mutations.hpp"

using namespace thickclub::fuzz;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  check_team_file(as_text(data, size));
  return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t room, unsigned seed) {
  return mutate_by(with_another_line_or_word, data, size, room, seed);
}
