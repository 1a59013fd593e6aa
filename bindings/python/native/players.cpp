#include "api/players.hpp"

#include "battle.hpp"
#include "dex/input_error.hpp"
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
    const Position position = position_of(session);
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
  self = either_searches(specs) ? interruptibly({}, play) : play({});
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
           "Plays to the end with these players. The seed is theirs; the dice are the battle's.");
}

}  // namespace thickclub::python
