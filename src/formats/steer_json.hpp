#pragma once

#include "formats/stadium_json.hpp"
#include "stadium/steer/search.hpp"

namespace thickclub::stadium {

void write_json(JsonWriter& out, const SteeringTeam& team);
void write_json(JsonWriter& out, const SteerResult& result);

// A shard comes back from this exactly as it went in.
void write_json(JsonWriter& out, const SteerShard& shard);
SteerShard read_steer_shard(std::string_view json);

}  // namespace thickclub::stadium
