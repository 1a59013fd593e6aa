#include "api/views.hpp"

#include <fmt/core.h>

#include "api/checked.hpp"
#include "dex/input_error.hpp"
#include "dex/names.hpp"
#include "view/draw.hpp"

namespace thickclub {

void check_display(const Display& display, const Team& foe) {
  if (display.preview.empty()) return;
  for (const auto [species, level] : display.preview) {
    if (species == Species::None || index(species) > kSpeciesCount || level < 1 || level > kMaxLevel) {
      throw InputError("each Pokémon in a preview needs a species, and a level from 1 to 100");
    }
  }
  std::vector<Previewed> left(std::from_range, display.preview);
  for (const Pokemon& member : foe) {
    const auto shown = std::ranges::find(left, Previewed{member.species, member.level});
    if (shown == left.end()) {
      throw InputError(fmt::format("the preview lacks the foe's level {} {}", member.level, name(member.species)));
    }
    left.erase(shown);
  }
}

View view_of(const Position& position, SideId viewer, const Display& display) {
  check_display(display, position.teams.team(other(viewer)));
  return view_of(position.teams, position.battle, Revealed::proved_by(position.teams, position.battle), viewer,
                 display);
}

std::vector<Position> draw_positions(const View& view, std::span<const Pokemon> pool, std::size_t count,
                                     std::uint64_t seed) {
  if (count > kMaxDraws) throw InputError(fmt::format("from 0 to {} positions can be drawn at once", kMaxDraws));
  for (const Pokemon& set : pool) check_team({set});
  const TeamSampler sampler(view, pool);
  std::vector<Position> positions;
  positions.reserve(count);
  for (std::size_t n = 0; n < count; ++n) {
    Random random(derive_seed(seed, n));
    const DrawnPosition drawn = draw_position(view, sampler.draw(random), random);
    positions.push_back({drawn.teams, drawn.battle});
  }
  return positions;
}

}  // namespace thickclub
