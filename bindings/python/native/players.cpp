#include "api/analyse.hpp"
#include "api/checked.hpp"
#include "api/matchups.hpp"
#include "battle.hpp"
#include "dex/input_error.hpp"
#include "formats/players_json.hpp"
#include "long_calls.hpp"

namespace thickclub::python {
namespace {

std::unique_ptr<Player> cancellable(const PlayerSpec& spec, const Teams& teams, const RunOptions& options) {
  return make_player(cancelled_by(options.cancel, spec), teams);
}

// A player that Python can ask about any battle.
class AnyBattlePlayer {
 public:
  AnyBattlePlayer(std::string_view name, Random random) : spec_(player_named(name)), random_(random) {}

  std::string name() const { return label(spec_); }
  std::pair<std::string, std::uint64_t> state() const { return {name(), random_.state()}; }

  Typed<"Choice"> choose(const Session& session, const SideArgument& side) {
    const SideId id = side_of(side);
    if (session.battle().is_over()) throw InputError("the battle is over, so there is nothing to choose");
    if (spec_.kind == PlayerKind::Search) return to_python(search(session, id));
    if (!player_ || &session.teams() != &keeper_->teams()) {
      player_.reset();
      keeper_ = session;
      player_ = make_player(spec_, keeper_->teams());
      player_->new_battle();
    }
    return to_python(decide(*player_, session.teams(), session.battle(), id, random_));
  }

 private:
  Choice search(const Session& session, SideId id) {
    const Position position{session.teams(), session.battle()};
    Random random(random_.next32());
    return interruptibly({}, [&](const RunOptions& options) {
      return decide(*cancellable(spec_, position.teams, options), position.teams, position.battle, id, random);
    });
  }

  PlayerSpec spec_;
  Random random_;
  std::optional<Session> keeper_;  // of the Teams that player_ was made for, which all copies of a battle share
  std::unique_ptr<Player> player_;
};

Session played_out(Session session, const std::array<PlayerSpec, 2>& specs, std::uint64_t seed,
                   const RunOptions& options) {
  const Teams& teams = session.teams();
  const std::array players{cancellable(specs[0], teams, options), cancellable(specs[1], teams, options)};
  for (const auto& player : players) player->new_battle();
  Random random(seed);
  while (!session.battle().is_over() && (options.cancel == nullptr || !*options.cancel)) {
    const Choice p1 = decide(*players[0], teams, session.battle(), SideId::P1, random);
    session.update(p1, decide(*players[1], teams, session.battle(), SideId::P2, random));
  }
  return session;
}

void play_out(Session& self, std::string_view p1, std::string_view p2, const Seed& seed) {
  const std::array specs{player_named(p1), player_named(p2)};
  const std::uint64_t number = seed_of(seed);
  const auto play = [&, twin = self](const RunOptions& options) { return played_out(twin, specs, number, options); };
  const bool searches = std::ranges::count(specs, PlayerKind::Search, &PlayerSpec::kind) != 0;
  self = searches ? interruptibly({}, play) : play({});
}

// Each of some teams against each of some others. It never changes, so any thread may play any part.
class Matches {
 public:
  Matches(const std::vector<Roster>& rows, const std::vector<Roster>& columns, std::string_view p1, std::string_view p2,
          std::optional<std::int64_t> battles, const RulesArgument& rules, const Seed& seed)
      : rows_(checked(rows)),
        columns_(checked(columns)),
        players_{player_named(p1), player_named(p2)},
        battles_(battles ? *battles : default_battles(players_)),
        format_(format_of(rules)),
        seed_(seed_of(seed)) {}

  std::size_t count() const { return rows_.size() * columns_.size(); }
  std::size_t shards_each() const { return shard_count(match(0)); }

  Typed<"list[thickclub.results.Tally]"> run(int threads, const Progress& progress) const {
    const auto each = [this](std::size_t i) { return match(i); };
    const auto work = [&](const RunOptions& options) { return simulate_all(count(), each, options); };
    // One shard without a search takes milliseconds, and would only be slowed by a thread.
    const bool is_brief = count() == 1 && shards_each() == 1 && battles_ > 1 && progress.object.is_none();
    return as_json<"list[thickclub.results.Tally]">(is_brief ? without_gil([&] { return work({.threads = threads}); })
                                                             : interruptibly({threads, {}, progress}, work));
  }

  // Shards count through the first match, then the second. Gives a match's number and a tally for each that it touches.
  std::vector<std::pair<std::size_t, std::string>> run_shards(std::size_t first, std::size_t end) const {
    const WithoutGil released;
    const std::size_t each = shards_each();
    std::vector<std::pair<std::size_t, std::string>> tallies;
    while (first < end) {
      const std::size_t number = first / each;
      const Match one = match(number);
      Tally tally;
      for (; first < end && first / each == number; ++first) tally += run_shard(one, first % each);
      tallies.emplace_back(number, JsonWriter().value(tally).text());
    }
    return tallies;
  }

 private:
  static std::vector<Team> checked(const std::vector<Roster>& rosters) {
    if (rosters.empty()) throw InputError("a list of teams needs at least one");
    std::vector<Team> teams;
    for (const Roster& roster : rosters) teams.push_back(roster.team());
    return teams;
  }

  Match match(std::size_t i) const {
    return {checked_teams(rows_.at(i / columns_.size()), columns_[i % columns_.size()], format_), players_, battles_,
            seed_};
  }

  std::vector<Team> rows_, columns_;
  std::array<PlayerSpec, 2> players_;
  std::uint64_t battles_;
  Format format_;
  std::uint64_t seed_;
};

auto sum_of(const Words& tallies) {
  Tally sum;
  for (const std::string& json : tallies) sum += read_tally(read_json(json, {"tally"}));
  return as_json<"thickclub.results.Tally">(sum);
}

Typed<"thickclub.results.Analysis"> analysis_of(const Session& self, std::optional<std::int64_t> iterations,
                                                std::optional<double> seconds, const Seed& seed, int threads,
                                                const Progress& progress) {
  const Position position{self.teams(), self.battle()};
  const std::uint64_t number = seed_of(seed);
  const Budget budget{iterations ? static_cast<std::uint64_t>(*iterations)
                      : seconds  ? kMaxIterations
                                 : kDefaultAnalysisIterations};
  const Analysis analysis = interruptibly({threads, seconds, progress}, [&](const RunOptions& options) {
    return analyse(position.teams, position.battle, budget, number, options);
  });
  JsonWriter out;
  write_analysis(out, position, analysis);
  return {from_json(out.text())};
}

}  // namespace

void bind_players(nb::module_& module) {
  using State = std::pair<std::string, std::uint64_t>;
  nb::class_<AnyBattlePlayer>(
      module, "Player", "random, greedy, stadium, search, search:10000 or search:0.5s. They see the whole battle.")
      .def(
          "__init__",
          [](AnyBattlePlayer* self, std::string_view name, const Seed& seed) {
            new (self) AnyBattlePlayer(name, Random(seed_of(seed)));
          },
          "name"_a, "seed"_a = nb::none())
      .def_prop_ro("name", &AnyBattlePlayer::name)
      .def("choose", &AnyBattlePlayer::choose, "battle"_a, "side"_a)
      .def("__repr__", [](const AnyBattlePlayer& self) { return nb::str("Player({!r})").format(self.name()); })
      .def("__getstate__", &AnyBattlePlayer::state)
      .def("__setstate__", [](AnyBattlePlayer* self, const State& state) {
        new (self) AnyBattlePlayer(state.first, Random::from_state(state.second));
      });

  nb::borrow<nb::class_<Session>>(module.attr("Battle"))
      .def("play_out", play_out, "p1"_a = "random", "p2"_a = "random", nb::kw_only(), "seed"_a = nb::none(),
           "Plays to the end with these players. The seed is theirs; the dice are the battle's.")
      .def("analyse", analysis_of, nb::kw_only(), "iterations"_a = nb::none(), "seconds"_a = nb::none(), "seed"_a = 0,
           "threads"_a = 0, "progress"_a = nb::none(), "Each side's best mix of choices, and its chance to win.");

  nb::class_<Matches>(module, "Matches", "The work behind simulate() and matchups().")
      .def(nb::init<const std::vector<Roster>&, const std::vector<Roster>&, std::string_view, std::string_view,
                    std::optional<std::int64_t>, const RulesArgument&, const Seed&>(),
           "rows"_a, "columns"_a, "p1"_a, "p2"_a, "battles"_a.none(), "rules"_a, "seed"_a)
      .def_prop_ro("shards_each", &Matches::shards_each)
      .def("run", &Matches::run, "threads"_a, "progress"_a.none())
      .def("run_shards", &Matches::run_shards, "first"_a, "end"_a);
  module.def("sum_tallies", sum_of);
  module.def("derive_seed", [](const Seed& seed, std::uint64_t part) { return derive_seed(seed_of(seed), part); });
}

}  // namespace thickclub::python
