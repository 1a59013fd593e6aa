// The batched environment's teams and players by name, and its steps on several threads. Bad input throws InputError.
#pragma once

#include "api/parallel.hpp"
#include "api/players.hpp"
#include "env/batch.hpp"

namespace thickclub::env {

// "competitive" or "random": a new team from search/sample_teams.hpp for each battle.
TeamSource teams_named(std::string_view name);

// One of these, evenly at random.
TeamSource teams_from(std::vector<Team> teams);

PlayerSource player_source(const PlayerSpec& spec);

// Batch::step() and Batch::suggest(), with the same results for any number of threads. If they are cancelled, they
// return false, and some battles have been left out.
bool step(Batch& batch, std::span<const std::int64_t> actions, const RunOptions& options);
bool suggest(Batch& batch, std::span<std::int64_t> actions, const RunOptions& options);

}  // namespace thickclub::env
