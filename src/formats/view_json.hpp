// A player's view as JSON. docs/views.md describes it.
#pragma once

#include "formats/json_reader.hpp"
#include "formats/json_writer.hpp"
#include "view/view.hpp"

namespace thickclub {

inline constexpr int kViewVersion = 1;

void write_json(JsonWriter& out, const View& view);

void write_json(JsonWriter& out, const Display& display);
Display read_display(const JsonValue& object);

}  // namespace thickclub
