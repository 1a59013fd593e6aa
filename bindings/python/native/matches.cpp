// The work behind simulate() and matchups().
#include "api/matchups.hpp"
#include "battle.hpp"
#include "formats/players_json.hpp"
#include "long_calls.hpp"
#include "object_writer.hpp"

namespace thickclub::python {
namespace {

void create(Matchups* self, const std::vector<Roster>& rows, const std::vector<Roster>& columns, std::string_view p1,
            std::string_view p2, std::optional<std::int64_t> battles, const RulesArgument& rules, const Seed& seed) {
  new (self) Matchups(teams_of(rows), teams_of(columns), {player_named(p1), player_named(p2)}, battles,
                      format_of(rules), seed_of(seed));
}

auto run(const Matchups& self, int threads, const Progress& progress) {
  const auto work = [&](const RunOptions& options) { return self.run(options); };
  // A thread to watch for Ctrl-C would only slow a brief job.
  return as_json<"list[thickclub.results.Tally]">(self.is_brief() && progress.object.is_none()
                                                      ? without_gil([&] { return work({.threads = threads}); })
                                                      : interruptibly({threads, {}, progress}, work));
}

// The tallies travel as JSON text, which sum_of() reads.
std::vector<std::pair<std::size_t, std::string>> run_some(const Matchups& self, std::size_t first, std::size_t end) {
  const WithoutGil released;
  std::vector<std::pair<std::size_t, std::string>> tallies;
  for (const auto& [number, tally] : self.run_shards(first, end))
    tallies.emplace_back(number, JsonWriter().value(tally).text());
  return tallies;
}

auto sum_of(const Words& tallies) {
  Tally sum;
  for (const std::string& json : tallies) sum += read_tally(read_json(json, {"tally"}));
  return as_json<"thickclub.results.Tally">(sum);
}

}  // namespace

void bind_matches(nb::module_& module) {
  nb::class_<Matchups>(module, "Matches", "The work behind simulate() and matchups().")
      .def("__init__", create, "rows"_a, "columns"_a, "p1"_a, "p2"_a, "battles"_a.none(), "rules"_a, "seed"_a)
      .def_prop_ro("shards_each", &Matchups::shards_each)
      .def("run", run, "threads"_a, "progress"_a.none())
      .def("run_shards", run_some, "first"_a, "end"_a);
  module.def("sum_tallies", sum_of);
  module.def("derive_seed", [](const Seed& seed, std::uint64_t part) { return derive_seed(seed_of(seed), part); });
}

}  // namespace thickclub::python
