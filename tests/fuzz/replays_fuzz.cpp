#include "api/replay.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  using namespace thickclub;
  try {
    const Replay replay = read_replay(read_json({reinterpret_cast<const char*>(bytes), size}, {"input"}));
    narrate(replay);
    report(replay);
  } catch (const InputError&) {
    return 0;  // a refusal is a right answer
  }
  return 0;
}
