// A search for teams, in the one form that the page drives: src/engine/job.ts.
#pragma once

#include <chrono>
#include <memory>

#include "binding/calls.hpp"

namespace thickclub::web {

// One worker makes one to hand out and merge shards, and each of the others makes its own to run them.
class TeamSearch {
 public:
  virtual ~TeamSearch() = default;

  // None if there is nothing to do until more results are in, or at all.
  virtual std::optional<std::string> next_shard() = 0;
  virtual std::string run_shard(std::string_view shard) = 0;

  // Results come in the order of their shards. Returns whether to go on.
  virtual bool add(std::string_view result) = 0;

  // The fields "progress", "summary" and "proposals".
  virtual void write_state(JsonWriter& out) const = 0;
};

std::unique_ptr<TeamSearch> steering(const Request& request);
std::unique_ptr<TeamSearch> planning(const Request& request);

// The locked members, as a person would type them: "zapdos@Mint Berry".
std::vector<std::string> kept_names(const Request& request);

// How much of the time that a request allows has gone.
class Stopwatch {
 public:
  explicit Stopwatch(const Request& request) : allowed_(request.json.at("seconds").real()) {}

  double share() const { return (std::chrono::steady_clock::now() - start_) / allowed_; }

 private:
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  std::chrono::duration<double> allowed_;
};

}  // namespace thickclub::web
