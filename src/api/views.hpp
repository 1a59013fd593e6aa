// The checked calls for hidden information. Each throws InputError.
#pragma once

#include <span>
#include <vector>

#include "formats/positions/position.hpp"
#include "view/view.hpp"

namespace thickclub {

inline constexpr std::size_t kMaxDraws = 100'000;

// That a preview, if there is one, shows every member of the foe's party.
void check_display(const Display& display, const Team& foe);

// What a side knows of a position whose history is lost: only what the position proves that it has seen.
View view_of(const Position& position, SideId viewer, const Display& display = {});

// Positions that fit a view which this library made. The nth depends only on the seed and n. The pool may be empty.
std::vector<Position> draw_positions(const View& view, std::span<const Pokemon> pool, std::size_t count,
                                     std::uint64_t seed);

}  // namespace thickclub
