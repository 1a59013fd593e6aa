#include "formats/steer_json.hpp"

#include <limits>

#include "formats/stadium_text.hpp"

namespace thickclub::stadium {
namespace {

SteeringTeam read_team(const JsonValue& object) {
  const auto names = object.at("team").elements();
  if (names.size() != kPartySize) object.place.fail("a team has six names");
  SteeringTeam found{{}, object.at("chance").real(), static_cast<int>(object.at("stat_total").integer(0, 100'000))};
  if (found.chance <= 0 || found.chance > 1) object.place.fail("a chance is above 0 and at most 1");
  for (const JsonValue& typed : names) found.team.push_back(species_named(typed.text()));
  return found;
}

}  // namespace

void write_json(JsonWriter& out, const SteeringTeam& team) {
  write_names(out.begin_object().key("team"), team.team);
  out.field("chance", team.chance).field("stat_total", team.stat_total).end_object();
}

void write_json(JsonWriter& out, const SteerResult& result) {
  out.begin_object().key("goals").begin_array();
  for (const Goal& goal : result.query.goals) {
    out.begin_object().field("trainer", goal.trainer->id).field("goal", describe(goal)).end_object();
  }
  out.end_array().field("kept", result.query.kept).field("kernel", result.query.kernel.name);
  out.field("teams_searched", result.teams_searched).field("teams_in_all", result.teams_in_all);
  out.field("exhaustive", result.exhaustive).field("proven_best", result.proven_best);
  out.field("impossible", result.is_impossible()).field("ceiling", result.ceiling);
  out.field("verdict", verdict(result)).field("teams", result.teams).end_object();
}

void write_json(JsonWriter& out, const SteerShard& shard) {
  out.begin_object().field("shard", shard.shard).field("teams_searched", shard.teams_searched);
  out.field("teams", shard.teams).end_object();
}

SteerShard read_steer_shard(std::string_view json) {
  const JsonValue object = read_json(json, {"shard"});
  constexpr std::int64_t kMost = std::numeric_limits<std::int32_t>::max();
  SteerShard shard{static_cast<std::size_t>(object.at("shard").integer(0, kMost)),
                   static_cast<std::uint64_t>(object.at("teams_searched").integer(0, kMost))};
  for (const JsonValue& team : object.at("teams").elements()) shard.teams.push_back(read_team(team));
  return shard;
}

}  // namespace thickclub::stadium
