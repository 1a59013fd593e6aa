// Any bytes, as a share link.
#include "fuzz/libfuzzer.hpp"
#include "fuzz/link_checks.hpp"
#include "fuzz/text_mutations.hpp"

using namespace thickclub::fuzz;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  check_link_or_fields(as_text(data, size));
  return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t room, unsigned seed) {
  return mutate_by(with_another_word, data, size, room, seed);
}
