#include "api/planning.hpp"

#include "binding/job.hpp"
#include "formats/route_sheet.hpp"
#include "formats/stadium_json.hpp"

namespace thickclub::web {
namespace {

using namespace stadium;

PlanOptions options_of(const Request& request) {
  PlanOptions options{{std::string(request.cup().id)}, kept_names(request), texts(request.json.at("ban"))};
  for (const Draftee& own : request.draftees("own")) {
    options.own.push_back(as_entered(request.cup(), own));
    options.nicknames.push_back(own.nickname);
  }
  return options;
}

std::string text_of(const Message& message) { return JsonWriter().value(message).text(); }

Message message_in(std::string_view text) {
  const JsonValue words = read_json(text, {"shard"});
  Message message;
  for (const JsonValue& word : words.elements()) message.push_back(word.integer(0, UINT32_MAX));
  return message;
}

// The planner works in rounds, and a round's tasks are the shards.
class Planning final : public TeamSearch {
 public:
  explicit Planning(const Request& request) : time_(request), job_(plan_job(options_of(request))) {}

  std::optional<std::string> next_shard() override {
    if (tasks_.empty()) {
      if (time_.share() >= 1) job_.wrap_up();
      tasks_ = job_.next_round(time_.share());
    }
    return sent_ < tasks_.size() ? std::optional(text_of(tasks_[sent_++])) : std::nullopt;
  }

  std::string run_shard(std::string_view shard) override { return text_of(job_.work(message_in(shard))); }

  bool add(std::string_view result) override {
    results_.push_back(message_in(result));
    if (results_.size() < tasks_.size()) return true;
    job_.merge(std::exchange(results_, {}));
    tasks_.clear();
    sent_ = 0;
    return true;
  }

  void write_state(JsonWriter& out) const override {
    const Plan plan = job_.result();
    const auto summary = plan.legs.empty() ? std::vector<std::string>{"Trying the rentals."} : conclusions(plan);
    out.field("progress", time_.share()).field("summary", summary).key("proposals").begin_array();
    if (!plan.legs.empty()) write_proposal(out, plan);
    out.end_array();
  }

 private:
  static void write_proposal(JsonWriter& out, const Plan& plan) {
    std::vector<Draftee> team;
    for (const auto& [pokemon, is_own, nickname] : plan.team) {
      team.push_back(is_own ? own_draftee(pokemon, nickname) : Draftee{pokemon.species, pokemon.item});
    }
    write_chance(out.begin_object(), "chance", plan.clear_chance());
    write_members(out.key("team"), team);
    out.end_object();
  }

  Stopwatch time_;
  PlanJob job_;
  std::vector<Message> tasks_;
  std::vector<Message> results_;
  std::size_t sent_ = 0;
};

}  // namespace

std::unique_ptr<TeamSearch> planning(const Request& request) { return std::make_unique<Planning>(request); }

}  // namespace thickclub::web
