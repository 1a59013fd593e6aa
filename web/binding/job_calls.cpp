#include "api/parallel.hpp"
#include "binding/job.hpp"

namespace thickclub::web {
namespace {

// Each instance of the module has one job at a time.
struct Current {
  std::string request;
  std::unique_ptr<TeamSearch> job;
};

Current& current() {
  static Current value;
  return value;
}

std::unique_ptr<TeamSearch> make_job(const Request& request) {
  return request.json.at("aim").text() == "steer" ? steering(request) : planning(request);
}

}  // namespace

std::vector<std::string> kept_names(const Request& request) {
  std::vector<std::string> names;
  for (const stadium::Draftee& kept : request.draftees("keep")) {
    names.emplace_back(showdown_name(kept.species));
    if (kept.item != Item::None) names.back().append("@").append(name(kept.item));
  }
  return names;
}

void start_job(const Request& request, JsonWriter& out) {
  current().job = make_job(request);
  out.value(nullptr);
}

void next_shards(const Request& request, JsonWriter& out) {
  out.begin_array();
  for (auto left = request.json.at("most").integer(0, kMaxThreads); left > 0; --left) {
    if (const auto shard = current().job->next_shard()) out.value(*shard);
  }
  out.end_array();
}

void add_shard(const Request& request, JsonWriter& out) {
  out.value(current().job->add(request.json.at("result").text()));
}

void job_state(const Request& /*request*/, JsonWriter& out) {
  current().job->write_state(out.begin_object());
  out.end_object();
}

void run_shard(const Request& request, JsonWriter& out) {
  const std::string& job = request.json.at("job").text();
  if (job != current().request) current() = {job, make_job({read_json(job, {"job"})})};
  out.value(current().job->run_shard(request.json.at("shard").text()));
}

}  // namespace thickclub::web
