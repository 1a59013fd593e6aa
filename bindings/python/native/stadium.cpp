#include <nanobind/stl/variant.h>

#include "api/planning.hpp"
#include "api/steer.hpp"
#include "dex/input_error.hpp"
#include "formats/planning_json.hpp"
#include "formats/route_sheet.hpp"
#include "formats/steer_json.hpp"
#include "long_calls.hpp"
#include "object_writer.hpp"

namespace thickclub::python {
namespace {

using namespace stadium;

// A side of a fight: a whole team, or names.
using Entered = std::variant<Roster, Words>;

struct Fight {
  Fight(std::string_view name, const Entered& team, const std::optional<Entered>& versus)
      : trainer(trainer_named(name)),
        player(known(team, [&](const auto& given) { return player_team(trainer, given); })),
        six(versus ? known(*versus, [&](const auto& given) { return challenge_opponent(trainer, given); })
                   : fixed_opponent(trainer, player)) {}

  static KnownTeam known(const Entered& side, auto check) {
    const auto* roster = std::get_if<Roster>(&side);
    return roster != nullptr ? check(roster->team()) : check(std::get<Words>(side));
  }

  const Trainer& trainer;
  KnownTeam player;
  KnownTeam six;
};

Typed<"thickclub.results.Prediction"> prediction_of(const Fight& fight, std::optional<std::uint32_t> seed,
                                                    bool explain) {
  if (!is_predictable(fight.trainer, fight.six, fight.player)) {
    throw InputError("exact odds need both whole teams; forecast() estimates them from the species");
  }
  ObjectWriter out;
  write_prediction(out, predict(fight.trainer, fight.six.exact(), fight.player.exact()), {seed, explain});
  return {out.object()};
}

auto forecast_of(const Fight& fight, std::int64_t samples) {
  if (samples < 2 || samples > kMostForecastSamples) {
    throw InputError("a forecast takes from 2 to " + std::to_string(kMostForecastSamples) + " samples");
  }
  return as_json<"thickclub.results.Forecast">(
      without_gil([&] { return forecast(fight.trainer, fight.six, fight.player, static_cast<int>(samples)); }));
}

auto advice_of(const Fight& fight, std::string_view opponent, std::optional<std::uint64_t> battles, const Seed& seed,
               int threads, const Progress& progress) {
  AdviceJob job = advice_job(fight.trainer, fight.six, fight.player,
                             {opponent_named(opponent), battles.value_or(0), seed_of(seed)});
  supervise({threads, {}, progress}, [&](const RunOptions& options) { run_job(job, options); });
  return as_json<"thickclub.results.Advice">(job.result());
}

// One search: all of it here, or shard by shard from anywhere.
class Steering {
 public:
  Steering(Words trainers, Words want, Words avoid, Words lead, Words keep, Words ban, std::int64_t top)
      : search_(steer_query({std::move(trainers), std::move(want), std::move(avoid), std::move(lead), std::move(keep),
                             std::move(ban), static_cast<std::size_t>(top)})) {}

  double default_seconds() const { return default_steer_seconds(search_.query()); }
  std::size_t shard_count() const { return search_.shard_count(); }

  auto run(double seconds, int threads, const Progress& progress) const {
    return as_json<"thickclub.results.Steering">(interruptibly(
        {threads, seconds, progress}, [&](const RunOptions& options) { return steer(search_.query(), options); }));
  }

  std::string run_shard(std::size_t shard) const {
    return without_gil([&] { return run_steer_shard(search_, shard); });
  }
  bool add(std::string_view shard) { return add_steer_shard(search_, tally_, shard); }
  auto result() const { return as_json<"thickclub.results.Steering">(tally_.result()); }

 private:
  SteerSearch search_;
  SteerTally tally_{search_};
};

// One plan: all of it here, or task by task from anywhere.
class Planning {
 public:
  Planning(Words cups, Words keep, Words ban, Words evaluate, const std::optional<Roster>& own, bool rentals,
           std::string_view objective, std::string_view opponent, std::optional<std::uint64_t> battles,
           const Seed& seed)
      : untouched_(plan_request({.cups = std::move(cups),
                                 .keep = std::move(keep),
                                 .ban = std::move(ban),
                                 .evaluate = std::move(evaluate),
                                 .own = own.value_or(Roster()).pokemon,
                                 .nicknames = own.value_or(Roster()).nicknames,
                                 .no_rentals = !rentals,
                                 .objective = objective_named(objective),
                                 .opponent = opponent_named(opponent),
                                 .battles = battles.value_or(0),
                                 .seed = seed_of(seed)},
                                &notes_)) {}

  void warn() const { warn_of(notes_); }
  double default_seconds() const {
    return untouched_.request().battles == 0 ? kDefaultPlanSeconds : RunOptions().seconds;
  }

  auto run(double seconds, int threads, const Progress& progress) const {
    PlanJob job(untouched_.request());
    supervise({threads, seconds, progress}, [&](const RunOptions& options) { run_job(job, options); });
    return described(job.result());
  }

  std::vector<Message> next_round(double time_used) {
    if (time_used >= 1) coordinator().wrap_up();
    return coordinator().next_round(time_used > 0 ? time_used : 0);
  }
  Message work(const Message& task) const {
    return without_gil([&] { return untouched_.work(task); });
  }
  double merge(const std::vector<Message>& results) {
    coordinator().merge(results);
    return coordinator().progress();
  }
  auto result() { return described(coordinator().result()); }

 private:
  static Typed<"thickclub.results.Plan"> described(const Plan& plan) {
    nb::object fields = as_json<"dict">(plan).object;
    fields["route_sheet"] = route_sheet(plan);
    return {fields};
  }

  PlanJob& coordinator() { return coordinator_ ? *coordinator_ : coordinator_.emplace(untouched_.request()); }

  Words notes_;
  const PlanJob untouched_;  // which is why threads can share it
  std::optional<PlanJob> coordinator_;
};

template <TypeName Name>
Typed<Name> list_of(const auto& pointers) {
  ObjectWriter out;
  out.begin_array();
  for (const auto* thing : pointers) out.value(*thing);
  out.end_array();
  return {out.object()};
}

}  // namespace

void bind_stadium(nb::module_& module) {
  module.def(
      "cups", [](std::string_view filter) { return list_of<"list[thickclub.results.Cup]">(find_cups(filter)); },
      "filter"_a = "", "Stadium 2's cups, gyms and other runs: all, or those that the filter could mean.");
  module.def(
      "trainers",
      [](std::string_view filter) { return list_of<"list[thickclub.results.Trainer]">(find_trainers(filter)); },
      "filter"_a = "", "Stadium 2's trainers: all, or those that the filter could mean.");
  module.def(
      "rentals",
      [](std::string_view cup) {
        const Cup& rules = entry_rules_named(cup);
        Roster pool{.name = std::string(cup)};
        for (const Pokemon& pokemon : rentals(rules.pool)) pool.add(pokemon);
        if (pool.pokemon.empty()) throw InputError(std::string(rules.id) + " has no rentals");
        return pool;
      },
      "cup"_a, "Every rental of a cup.");
  module.def(
      "challenge_team",
      [](std::string_view owner, const Seed& seed) {
        return roster_of(generate_team(challenger_named(owner), static_cast<std::uint32_t>(seed_of(seed))).team);
      },
      "owner"_a, "seed"_a = nb::none(), "The team that the Challenge Cup makes for an opponent, or for you in a cup.");

  nb::class_<Fight>(module, "Fight", "The two sides behind predict(), forecast() and advise().")
      .def(nb::init<std::string_view, const Entered&, const std::optional<Entered>&>(), "trainer"_a, "team"_a,
           "versus"_a.none())
      .def("predict", prediction_of, "seed"_a.none(), "explain"_a)
      .def("forecast", forecast_of, "samples"_a)
      .def("advise", advice_of, "opponent"_a, "battles"_a.none(), "seed"_a, "threads"_a, "progress"_a.none());
  module.attr("FORECAST_SAMPLES") = kDefaultForecastSamples;

  nb::class_<Steering>(module, "Steering", "The work behind steer().")
      .def(nb::init<Words, Words, Words, Words, Words, Words, std::int64_t>())
      .def_prop_ro("default_seconds", &Steering::default_seconds)
      .def_prop_ro("shard_count", &Steering::shard_count)
      .def("run", &Steering::run, "seconds"_a, "threads"_a, "progress"_a.none())
      .def("run_shard", &Steering::run_shard)
      .def("add", &Steering::add)
      .def("result", &Steering::result);

  nb::class_<Planning>(module, "Planning", "The work behind plan().")
      .def(nb::init<Words, Words, Words, Words, const std::optional<Roster>&, bool, std::string_view, std::string_view,
                    std::optional<std::uint64_t>, const Seed&>(),
           "cups"_a, "keep"_a, "ban"_a, "evaluate"_a, "own"_a.none(), "rentals"_a, "objective"_a, "opponent"_a,
           "battles"_a.none(), "seed"_a)
      .def("warn", &Planning::warn)
      .def_prop_ro("default_seconds", &Planning::default_seconds)
      .def("run", &Planning::run, "seconds"_a, "threads"_a, "progress"_a.none())
      .def("next_round", &Planning::next_round)
      .def("work", &Planning::work)
      .def("merge", &Planning::merge)
      .def("result", &Planning::result);
}

}  // namespace thickclub::python
