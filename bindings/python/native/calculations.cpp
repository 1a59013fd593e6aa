// What can be worked out about a battle: the outcomes of a turn, damage, and an analysis.
#include "api/analyse.hpp"
#include "api/damage.hpp"
#include "api/outcomes.hpp"
#include "battle.hpp"
#include "long_calls.hpp"
#include "object_writer.hpp"

namespace thickclub::python {
namespace {

// The outcomes of a turn. Each becomes a battle only when it is asked for.
struct Outcomes {
  Position before;
  SessionOptions options;
  TurnOutcomes turn;

  const Outcome& at(std::int64_t i) const { return turn.outcomes[position_in(turn.outcomes.size(), i)]; }
};

Outcomes outcomes_of(const Session& self, const ChoiceArgument& p1, const ChoiceArgument& p2, bool coarse,
                     std::int64_t limit, const Seed& seed) {
  const std::array chosen{choice_of(self, SideId::P1, p1), choice_of(self, SideId::P2, p2)};
  Outcomes listed{position_of(self), {.seed = seed_of(seed), .displays = self.options().displays}};
  const OutcomeOptions options{coarse ? Grain::Coarse : Grain::Exact, static_cast<std::size_t>(limit)};
  listed.turn = without_gil(
      [&] { return list_outcomes(listed.before.teams, listed.before.battle, chosen[0], chosen[1], options); });
  return listed;
}

auto damage_by(const Session& self, const SideArgument& side, int uses) {
  const SideId id = side_of(side);
  const Position position = position_of(self);
  return as_json<"list[thickclub.results.Damage]">(
      without_gil([&] { return assess_moves(position.teams, position.battle, id, {.uses = uses}); }));
}

auto analysis_of(const Session& self, std::optional<std::int64_t> iterations, std::optional<double> seconds,
                 const Seed& seed, int threads, const Progress& progress) {
  const Position position = position_of(self);
  const std::uint64_t number = seed_of(seed);
  const Analysis analysis = interruptibly({threads, seconds, progress}, [&](const RunOptions& options) {
    return analyse(position.teams, position.battle, analysis_budget(iterations, seconds), number, options);
  });
  return as_written<"thickclub.results.Analysis">([&](JsonWriter& out) { write_analysis(out, position, analysis); });
}

void bind_outcomes(nb::module_& module) {
  using Item = Typed<"tuple[float, Battle]">;
  const auto get = [](const Outcomes& self, std::int64_t i) {
    const Outcome& outcome = self.at(i);
    SessionOptions options = self.options;
    options.seed = derive_seed(options.seed, &outcome - self.turn.outcomes.data());
    return Item{nb::make_tuple(outcome.probability, Session(self.before.teams, outcome.battle, options))};
  };
  const auto changed = [](const Outcomes& self, std::int64_t i) {
    return as_written<"dict[str, typing.Any]">(
        [&](JsonWriter& out) { write_changes(out, self.before, self.at(i).battle); });
  };
  const auto probabilities = [](const Outcomes& self) {
    std::vector<double> all;
    for (const Outcome& outcome : self.turn.outcomes) all.push_back(outcome.probability);
    return all;
  };
  nb::class_<Outcomes>(module, "Outcomes", "A sequence of (probability, battle), likeliest first.")
      .def("__len__", [](const Outcomes& self) { return self.turn.outcomes.size(); })
      .def("__getitem__", get)
      .def(
          "__iter__",
          [](nb::handle_t<Outcomes> self) {
            return Typed<"collections.abc.Iterator[tuple[float, Battle]]">{nb::steal(PySeqIter_New(self.ptr()))};
          },
          nb::sig("def __iter__(self) -> collections.abc.Iterator[tuple[float, Battle]]"))
      .def("changes", changed, "index"_a, "The fields of the position that this outcome changes.")
      .def_prop_ro("probabilities", probabilities)
      .def_prop_ro(
          "is_complete", [](const Outcomes& self) { return self.turn.is_complete; },
          "False if the limit cut the list short. Each probability is then a lower bound.");
}

}  // namespace

void bind_calculations(nb::module_& module) {
  bind_outcomes(module);
  nb::borrow<nb::class_<Session>>(module.attr("Battle"))
      .def("outcomes", outcomes_of, "p1"_a, "p2"_a, nb::kw_only(), "coarse"_a = false, "limit"_a = kDefaultMaxOutcomes,
           "seed"_a = 0, "Every position that these choices can lead to. Coarse ones group the damage rolls.")
      .def("damage", damage_by, "side"_a, nb::kw_only(), "uses"_a = kMaxKnockoutUses,
           "What each of the side's attacks would do, with the chance of a knockout within so many uses.")
      .def("analyse", analysis_of, nb::kw_only(), "iterations"_a = nb::none(), "seconds"_a = nb::none(), "seed"_a = 0,
           "threads"_a = 0, "progress"_a = nb::none(), "Each side's best mix of choices, and its chance to win.");
}

}  // namespace thickclub::python
