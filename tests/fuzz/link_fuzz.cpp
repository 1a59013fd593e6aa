// Any bytes as a share link, and as the fields of one whose checksum is right. A link that is read holds only Pokémon
// that the engine can play.
#include <cstdlib>

#include "api/checked.hpp"
#include "api/draft.hpp"
#include "dex/input_error.hpp"

namespace thickclub::stadium {
namespace {

void check_link(std::string_view text) {
  Link link;
  try {
    link = read_link(text);
  } catch (const InputError&) {
    return;
  }
  if (link.cup->pool == Pool::None || team_fault(*link.cup, link.team)) return;
  for (const Draftee& draftee : link.team) check_team({as_entered(*link.cup, draftee)});
  const Trainer& foe = *opponents(*link.cup).at(link.foe - 1);
  if (predict(foe, player_team(foe, link.team).exact()).outcomes.empty()) std::abort();
}

}  // namespace
}  // namespace thickclub::stadium

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view input(reinterpret_cast<const char*>(data), size);
  thickclub::stadium::check_link(input);
  thickclub::stadium::check_link(thickclub::stadium::seal_link(input));
  return 0;
}
