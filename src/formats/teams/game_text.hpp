#pragma once

#include <string>
#include <string_view>

namespace thickclub {

// A name in the cartridge's character set, as UTF-8.
std::string decode_game_text(std::string_view bytes, bool is_japanese);

}  // namespace thickclub
