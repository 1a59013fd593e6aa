// Any bytes as the party and the first box of a save whose checksums are right, which chance would never make.
#include "formats/save_builder.hpp"
#include "fuzz/team_checks.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace thickclub;
  if (size == 0 || size > 0x800) return 0;
  const SaveLayout& layout = kSaveLayouts[data[0] % kSaveLayouts.size()];
  const std::vector<Stored> members(3, {with_formula_stats({.species = Species::Mew, .moves = {Move::Pound}})});
  std::string save = save_of(layout, members, {members});
  for (std::size_t i = 1; i < size; ++i) {
    for (const std::size_t list : {layout.party, std::size_t{0x4000}}) save[list + i - 1] ^= static_cast<char>(data[i]);
  }
  seal(save, layout);
  if (data[0] >= 0x80) ++save[layout.checksum];
  check_team_file(save, "");
  return 0;
}
