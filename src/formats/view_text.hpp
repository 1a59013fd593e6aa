#pragma once

#include <string>

#include "view/view.hpp"

namespace thickclub {

// A player's view for a person to read: a line for each Pokémon, with "?" for what is not known.
std::string view_text(const View& view);

}  // namespace thickclub
