// The results of players and searches, as JSON.
#pragma once

#include "formats/json_reader.hpp"
#include "formats/json_writer.hpp"
#include "search/tally.hpp"

namespace thickclub {

// {"value": 0.52, "interval": [0.51, 0.53]}
void write_json(JsonWriter& out, const Estimate& estimate);

// The counts, and the estimates that follow from them. The first writes into an object that is already open.
void write_fields(JsonWriter& out, const Tally& tally);
void write_json(JsonWriter& out, const Tally& tally);

// Reads the counts back. Throws InputError.
Tally read_tally(const JsonValue& json);

}  // namespace thickclub
