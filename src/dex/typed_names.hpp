#pragma once

#include <string_view>

#include "dex/species.hpp"

namespace thickclub {

// As species_named, but an unambiguous part is enough: "quag". For what people type; files must spell names out.
Species species_typed(std::string_view typed);

}  // namespace thickclub
