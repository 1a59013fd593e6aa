// Finding rental teams that make Stadium 2's trainers bring, leave out or lead with given Pokémon.
#pragma once

#include "api/parallel.hpp"
#include "stadium/steer/search.hpp"

namespace thickclub::stadium {

inline constexpr std::size_t kMaxSteeringTeams = 1000;

// As a person types it. Each entry of a list may hold several names, with commas.
struct SteerRequest {
  std::vector<std::string> trainers;  // or cups

  // A species applies to each of the trainers that has it; "chen:Haunter" applies to that trainer alone.
  std::vector<std::string> want, avoid, lead;

  std::vector<std::string> keep;  // rentals that every team has, perhaps with items
  std::vector<std::string> ban;   // rentals that no team has
  std::size_t top = 10;
  std::string kernel;  // one of kernels(), or empty for the fastest
};

// Throws an InputError that says why, if the request is faulty or a trainer's own rules make it impossible.
// To spread the work yourself, make a SteerSearch of this in each worker, and add their shards to a SteerTally.
SteerQuery steer_query(const SteerRequest& request);

// The checked forms of SteerSearch::run_shard() and SteerTally::add(), for shards that travel as JSON.
std::string run_steer_shard(const SteerSearch& search, std::size_t shard);
bool add_steer_shard(const SteerSearch& search, SteerTally& tally, std::string_view json);

// No limit with two or more rentals kept, which takes seconds; otherwise the whole search could take an hour.
double default_steer_seconds(const SteerQuery& query);

// Stops when the list is proven best, when time is up, or when cancelled, and gives the best so far.
SteerResult steer(const SteerQuery& query, const RunOptions& options);

}  // namespace thickclub::stadium
