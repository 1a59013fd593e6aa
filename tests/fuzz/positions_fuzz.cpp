// Any bytes, as a position file.
#include "fuzz/libfuzzer.hpp"
#include "fuzz/position_checks.hpp"

using namespace thickclub::fuzz;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  check_position_file(as_text(data, size));
  return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t room, unsigned seed) {
  return mutate_by(with_another_position, data, size, room, seed);
}
