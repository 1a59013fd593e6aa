// Any bytes, as edits to a save or a .pk2 file.
#include "fuzz/libfuzzer.hpp"
#include "fuzz/save_checks.hpp"

using namespace thickclub::fuzz;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  check_edited_save(as_text(data, size));
  return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t room, unsigned seed) {
  return mutate_by(with_another_edit, data, size, room, seed);
}
