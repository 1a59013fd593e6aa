// Any bytes, as a position file. What is accepted is played on, and so are changed copies of it.
#include "fuzz/position_checks.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  if (const auto position = thickclub::try_to_read(text)) {
    thickclub::Random random(std::hash<std::string_view>()(text));
    thickclub::check_position(*position, random);
    thickclub::check_tampered_positions(*position, random, 4);
  }
  return 0;
}
