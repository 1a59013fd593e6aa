#include "api/steer.hpp"
#include "binding/job.hpp"
#include "formats/stadium_text.hpp"

namespace thickclub::web {
namespace {

using namespace stadium;

SteerQuery query_of(const Request& request) {
  const auto list = [&](std::string_view key) { return texts(request.json.at(key)); };
  return steer_query(
      {{std::string(request.cup().id)}, list("want"), list("avoid"), list("lead"), kept_names(request), list("ban")});
}

class Steering final : public TeamSearch {
 public:
  explicit Steering(const Request& request) : time_(request), search_(query_of(request)), tally_(search_) {}

  std::optional<std::string> next_shard() override {
    if (next_ == search_.shard_count() || time_.share() >= 1) return std::nullopt;
    return std::to_string(next_++);
  }

  std::string run_shard(std::string_view shard) override {
    return run_steer_shard(search_, std::stoul(std::string(shard)));
  }

  bool add(std::string_view result) override { return add_steer_shard(search_, tally_, result); }

  void write_state(JsonWriter& out) const override {
    const SteerResult result = tally_.result();
    out.field("progress", std::max(time_.share(), static_cast<double>(next_) / search_.shard_count()));
    out.field("summary", std::array{verdict(result)}).key("proposals").begin_array();
    for (const SteeringTeam& found : result.teams) {
      write_members(out.begin_object().field("chance", found.chance).key("team"), draftees_of(found));
      out.end_object();
    }
    out.end_array();
  }

 private:
  std::vector<Draftee> draftees_of(const SteeringTeam& found) const {
    const Team& kept = search_.query().kept;
    std::vector<Draftee> draftees;
    for (const Species species : found.team) {
      const Pokemon* same = std::ranges::find(kept, species, &Pokemon::species);
      draftees.push_back({species, same == kept.end() ? Item::None : same->item});
    }
    return draftees;
  }

  Stopwatch time_;
  SteerSearch search_;
  SteerTally tally_;
  std::size_t next_ = 0;
};

}  // namespace

std::unique_ptr<TeamSearch> steering(const Request& request) { return std::make_unique<Steering>(request); }

}  // namespace thickclub::web
