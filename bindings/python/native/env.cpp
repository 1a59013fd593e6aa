#include <nanobind/ndarray.h>

#include "api/environment.hpp"
#include "battle.hpp"
#include "dex/input_error.hpp"
#include "long_calls.hpp"

namespace thickclub::python {
namespace {

using Actions = nb::ndarray<const std::int64_t, nb::ndim<1>, nb::c_contig, nb::device::cpu>;
using TeamsArgument = Typed<"str | collections.abc.Sequence[Team]">;

// Fewer rows take less time than it can take to get the GIL back.
constexpr std::size_t kRowsWorthTheGil = 64;

class Batch {
 public:
  Batch(env::BatchOptions options, const PlayerSpec& opponent, const PlayerSpec& guide, int threads)
      : batch_(without_gil([&] {
          options.opponent = env::player_source(cancelled_by(&cancel_, opponent));
          options.guide = env::player_source(cancelled_by(&cancel_, guide));
          return env::Batch(std::move(options));
        })),
        actions_(rows()),
        threads_(thread_count({.threads = threads})),
        searches_(either_searches({opponent, guide})) {}

  std::size_t rows() const { return batch_.options().rows; }
  const env::Results& results() const { return batch_.results(); }
  const std::vector<std::int64_t>& suggestions() const { return suggestions_; }

  void reset(const Seed& seed) {
    const std::uint64_t number = seed_of(seed);
    const Turn turn(*this);
    without_gil([&] { batch_.reset(number); });
    is_ready_ = true;
  }

  void step(const Actions& actions) {
    const Turn turn(*this);
    require_ready();
    actions_.assign(actions.data(), actions.data() + actions.size());  // so that no thread changes them once checked
    batch_.check(actions_);
    is_ready_ = false;
    run([&](const RunOptions& options) { env::step(batch_, actions_, options); });
    is_ready_ = true;
  }

  void suggest() {
    const Turn turn(*this);
    require_ready();
    run([&](const RunOptions& options) { env::suggest(batch_, suggestions_, options); });
  }

  Session battle(std::int64_t row) {
    const Turn turn(*this);
    const std::size_t number = position_in(rows(), row) / (rows() / batch_.battle_count());
    return {batch_.teams(number), batch_.battle(number)};
  }

 private:
  // Keeps other Python threads out while the GIL is released.
  class Turn {
   public:
    explicit Turn(Batch& owner) : is_busy_(owner.is_busy_) {
      if (is_busy_) throw std::runtime_error("another thread is using this environment");
      is_busy_ = true;
    }
    Turn(const Turn&) = delete;
    Turn& operator=(const Turn&) = delete;
    ~Turn() { is_busy_ = false; }

   private:
    bool& is_busy_;
  };

  void require_ready() const {
    if (!is_ready_) throw std::runtime_error("call reset() first, and again after an interrupted step");
  }

  void run(auto work) {
    const RunOptions options{.threads = threads_};
    if (searches_) return supervise({.threads = threads_, .cancel = &cancel_}, work);
    rows() < kRowsWorthTheGil ? work(options) : without_gil([&] { work(options); });
  }

  std::atomic<bool> cancel_ = false;
  env::Batch batch_;
  std::vector<std::int64_t> actions_;
  std::vector<std::int64_t> suggestions_ = actions_;
  int threads_;
  bool searches_;
  bool is_ready_ = false;
  bool is_busy_ = false;
};

env::TeamSource source_of(const TeamsArgument& teams) {
  if (std::string_view name; nb::try_cast(teams.object, name)) return env::teams_named(name);
  std::vector<Roster> rosters;
  if (!nb::try_cast(teams.object, rosters)) throw nb::type_error("teams must be a str, a Team or a list of Teams");
  return env::teams_from(teams_of(rosters));
}

void create(Batch* self, std::int64_t rows, const TeamsArgument& teams, const TeamsArgument& opponent_teams,
            const std::optional<std::string>& opponent, std::string_view guide, const RulesArgument& rules,
            bool same_step, int max_turns, bool strict, int threads) {
  new (self) Batch({.rows = static_cast<std::size_t>(rows),
                    .format = format_of(rules),
                    .teams = {source_of(teams), source_of(opponent_teams)},
                    .self_play = !opponent,
                    .autoreset = same_step ? env::Autoreset::SameStep : env::Autoreset::NextStep,
                    .max_turns = max_turns,
                    .strict = strict},
                   player_named(opponent.value_or("random")), player_named(guide), threads);
}

// A NumPy array over one of the batch's own buffers, which keeps the batch alive.
template <class Scalar, class Element>
auto array_over(const std::vector<Element>& elements) {
  constexpr std::size_t kRowBytes = sizeof(Element);
  const std::array shape{elements.size(), kRowBytes / sizeof(Scalar)};
  return nb::ndarray<nb::numpy, Scalar>(const_cast<Element*>(elements.data()), shape[1] == 1 ? 1 : 2, shape.data());
}

template <class Scalar, class Element>
auto result(std::vector<Element> env::Results::* buffer) {
  return [buffer](const Batch& self) { return array_over<Scalar>(self.results().*buffer); };
}

nb::list layout_of(std::span<const env::Field> fields) {
  nb::list layout;
  for (const env::Field& field : fields) {
    const nb::object content = field.record != nullptr ? layout_of(field.record()) : nb::cast(field.greatest);
    layout.append(nb::make_tuple(field.name, field.count, content));
  }
  return layout;
}

}  // namespace

void bind_env(nb::module_& module) {
  using env::Results;
  nb::class_<Batch>(module, "Batch", "The battles behind thickclub.env.")
      .def("__init__", create, "rows"_a, nb::kw_only(), "teams"_a, "opponent_teams"_a, "opponent"_a.none(), "guide"_a,
           "rules"_a, "same_step"_a, "max_turns"_a, "strict"_a, "threads"_a)
      .def("reset", &Batch::reset)
      .def("step", &Batch::step, nb::sig("def step(self, actions: numpy.typing.NDArray[numpy.int64], /) -> None"))
      .def("suggest", &Batch::suggest)
      .def("battle", &Batch::battle)
      .def_prop_ro("observations", result<std::uint8_t>(&Results::observations))
      .def_prop_ro("final_observations", result<std::uint8_t>(&Results::final_observations))
      .def_prop_ro("masks", result<std::int8_t>(&Results::masks))
      .def_prop_ro("rewards", result<float>(&Results::rewards))
      .def_prop_ro("terminated", result<bool>(&Results::terminated))
      .def_prop_ro("truncated", result<bool>(&Results::truncated))
      .def_prop_ro("illegal", result<bool>(&Results::illegal))
      .def_prop_ro("suggestions", [](const Batch& self) { return array_over<std::int64_t>(self.suggestions()); });
  module.def("observation_layout",
             [] { return Typed<"list[tuple[str, int, typing.Any]]">{layout_of(env::observation_fields())}; });
  module.attr("TURN_LIMIT") = kTurnLimit;
}

}  // namespace thickclub::python
