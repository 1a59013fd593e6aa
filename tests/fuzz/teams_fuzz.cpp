// Any bytes, as a team file. What follows a form feed is the selector.
#include "fuzz/team_checks.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view input(reinterpret_cast<const char*>(data), size);
  const std::size_t feed = std::min(input.rfind('\f'), size);
  thickclub::check_team_file(input.substr(0, feed), input.substr(std::min(feed + 1, size)));
  return 0;
}
