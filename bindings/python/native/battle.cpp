#include "battle.hpp"

#include <nanobind/stl/tuple.h>

#include "api/positions.hpp"
#include "api/views.hpp"
#include "dex/names.hpp"
#include "env/observation.hpp"
#include "formats/labels.hpp"
#include "formats/positions/fields.hpp"
#include "formats/view_json.hpp"
#include "long_calls.hpp"
#include "object_writer.hpp"
#include "search/sample_teams.hpp"

namespace thickclub::python {
namespace {

// Both are filled once and never freed.
std::array<nb::handle, kChoiceCount> choice_objects;
std::array<nb::handle, 1U << kChoiceCount> choice_tuples;

std::int64_t number_of(nb::handle object) {
  const std::int64_t number = PyLong_AsLongLong(object.ptr());
  if (number == -1 && PyErr_Occurred() != nullptr) throw nb::python_error();
  return number;
}

Typed<"tuple[Choice, ...]"> tuple_of(Choices legal) {
  nb::handle& kept = choice_tuples[legal.bits()];
  if (!kept) {
    nb::list members;
    for (const Choice choice : legal) members.append(choice_objects[index(choice)]);
    kept = nb::tuple(members).release();
  }
  return {nb::borrow(kept)};
}

std::optional<SideId> winner_of(const Battle& battle) {
  for (const SideId id : kSides) {
    if (battle.won_by(id)) return id;
  }
  return std::nullopt;
}

void bind_values(nb::module_& module) {
  nb::enum_<SideId>(module, "Side", nb::is_arithmetic()).value("P1", SideId::P1).value("P2", SideId::P2);

  nb::enum_<Choice> choices(module, "Choice", nb::is_arithmetic(), "A switch counts in the team's original order.");
  constexpr std::array kNames{"PASS",     "FORCED",   "MOVE_1",   "MOVE_2",   "MOVE_3",   "MOVE_4",
                              "SWITCH_1", "SWITCH_2", "SWITCH_3", "SWITCH_4", "SWITCH_5", "SWITCH_6"};
  for (int number = 0; number < kChoiceCount; ++number) {
    choices.value(kNames[number], static_cast<Choice>(number));
    choice_objects[number] = nb::object(choices.attr(kNames[number])).release();
  }

  using State = std::tuple<std::string_view, bool, bool, bool>;
  const auto state_of = [](const Format& self) {
    return State(label(self.rules), self.clauses.sleep, self.clauses.freeze, self.clauses.no_fixed_damage);
  };
  const auto create = [](Format* self, std::string_view name, bool sleep, bool freeze, bool no_fixed_damage) {
    new (self) Format{rules_named(name), {.sleep = sleep, .freeze = freeze, .no_fixed_damage = no_fixed_damage}};
  };
  nb::class_<Format>(module, "Rules", "A rule set (crystal, stadium2 or showdown), with clauses on top.")
      .def("__init__", create, "name"_a = "crystal", nb::kw_only(), "sleep_clause"_a = false, "freeze_clause"_a = false,
           "no_fixed_damage"_a = false)
      .def_prop_ro("name", [](const Format& self) { return label(self.rules); })
      .def_prop_ro("sleep_clause", [](const Format& self) { return self.clauses.sleep; })
      .def_prop_ro("freeze_clause", [](const Format& self) { return self.clauses.freeze; })
      .def_prop_ro("no_fixed_damage", [](const Format& self) { return self.clauses.no_fixed_damage; })
      .def("__eq__", std::equal_to<Format>(), nb::is_operator(), nb::sig("def __eq__(self, other: object, /) -> bool"))
      .def("__hash__", [=](const Format& self) { return nb::hash(nb::cast(state_of(self))); })
      .def("__repr__",
           [=](const Format& self) {
             return nb::str("Rules({0[0]!r}, sleep_clause={0[1]}, freeze_clause={0[2]}, no_fixed_damage={0[3]})")
                 .format(state_of(self));
           })
      .def("__getstate__", state_of)
      .def("__setstate__", [=](Format* self, const State& state) { std::apply(std::bind_front(create, self), state); });
}

void bind_making(nb::class_<Session>& battle) {
  const auto create = [](Session* self, const Roster& p1, const Roster& p2, const RulesArgument& rules,
                         const Seed& seed, bool protocol, bool narration,
                         const std::pair<std::string, std::string>& names, bool exact_hp, bool preview) {
    const std::array teams{p1.team(), p2.team()};
    SessionOptions options{.seed = seed_of(seed), .protocol = protocol, .narration = narration};
    if (protocol || narration) options.names = {{names.first, names.second}, {p1.nicknames, p2.nicknames}};
    for (const SideId id : kSides) {
      if (preview) options.displays[index(id)] = Display::with_preview(teams[index(other(id))]);
      options.displays[index(id)].exact_hp = exact_hp;
    }
    new (self) Session(teams[0], teams[1], format_of(rules), options);
  };
  const auto from_position = [](std::string_view text, const Seed& seed, bool protocol, bool narration) {
    const Position position = read_position(text, "position");
    warn_of(position.notes);
    return Session(position.teams, position.battle,
                   {.seed = seed_of(seed), .protocol = protocol, .narration = narration});
  };
  const auto copy = [](const Session& self, const Seed& seed) {
    Session twin = self;
    if (!seed.object.is_none()) twin.reseed(seed_of(seed));
    return twin;
  };
  battle
      .def("__init__", create, "p1"_a, "p2"_a, "rules"_a = "crystal", nb::kw_only(), "seed"_a = nb::none(),
           "protocol"_a = false, "narration"_a = false, "names"_a = std::pair<std::string, std::string>(),
           "exact_hp"_a = false, "preview"_a = false,
           "Keeping the protocol or the narration makes it far slower. The last two add to each player's view.")
      .def_static("from_position", from_position, "text"_a, nb::kw_only(), "seed"_a = nb::none(), "protocol"_a = false,
                  "narration"_a = false, "From a position's JSON, which names its own rules.")
      .def(
          "to_position", [](const Session& self) { return position_text(position_of(self)); },
          "The position as JSON text, without its dice and its history.")
      .def_static(
          "load", [](std::string_view text) { return Session::load(text); }, "text"_a)
      .def("save", &Session::save, "All of the battle as JSON text: load() gives one that goes on as this one would.")
      .def("copy", copy, "seed"_a = nb::none(), "Without a seed, the copy rolls the same dice as the original.")
      .def("__copy__", [](const Session& self) { return self; })
      .def("__deepcopy__", [](const Session& self, const Typed<"object">& /*memo*/) { return self; })
      .def("__getstate__", &Session::save)
      .def("__setstate__", [](Session* self, std::string_view text) { new (self) Session(Session::load(text)); });
}

void bind_playing(nb::class_<Session>& battle) {
  const auto update = [](Session& self, const ChoiceArgument& p1, const ChoiceArgument& p2) {
    const Choice first = choice_of(self, SideId::P1, p1);
    self.update(first, choice_of(self, SideId::P2, p2));
  };
  const auto describe_choice = [](const Session& self, const SideArgument& side, const ChoiceArgument& choice) {
    const SideId id = side_of(side);
    const Position position = position_of(self);
    return describe(position, id, choice_named(position, id, label(choice_of(self, id, choice))));
  };
  const auto hp = [](const Session& self, const SideArgument& side) {
    const SideId id = side_of(side);
    std::vector<int> points(self.teams().team(id).size());
    for (int i = 0; i < std::ssize(points); ++i) points[i] = self.battle().side(id).member(i).hp;
    return points;
  };
  const auto show = [](const Session& self) {
    const auto active = [&](SideId id) { return name(self.teams().team(id)[self.battle().side(id).active].species); };
    return nb::str("<Battle turn {}, {}: {} against {}>")
        .format(self.battle().turn, positions::kPhaseLabels[index(self.battle().phase)], active(SideId::P1),
                active(SideId::P2));
  };
  battle
      .def(
          "choices",
          [](const Session& self, const SideArgument& side) { return tuple_of(self.choices(side_of(side))); },
          "The side's legal choices. There are none only once the battle is over.")
      .def("update", update, "Takes p1's and p2's choice, and plays until someone must choose again.")
      .def(
          "reseed", [](Session& self, const Seed& seed) { self.reseed(seed_of(seed)); }, "seed"_a = nb::none())
      .def("describe", describe_choice, "side"_a, "choice"_a, "A legal choice in words: 'Surf', 'switch to Onix'.")
      .def_prop_ro("is_over", [](const Session& self) { return self.battle().is_over(); })
      .def_prop_ro(
          "winner", [](const Session& self) { return winner_of(self.battle()); },
          "None until it is over, or for a tie.")
      .def_prop_ro("turn", [](const Session& self) { return self.battle().turn; })
      .def_prop_ro("rules", [](const Session& self) { return self.teams().format(); })
      .def(
          "team",
          [](const Session& self, const SideArgument& side) { return roster_of(self.teams().team(side_of(side))); },
          "side"_a)
      .def(
          "active",
          [](const Session& self, const SideArgument& side) { return self.battle().side(side_of(side)).active; },
          "side"_a, "Which of the side's team is on the field, from 0.")
      .def("hp", hp, "side"_a, "The exact HP of each of the side's team.")
      .def(
          "position_key",
          [](const Session& self) { return nb::bytes(&self.battle(), sizeof(Battle) - sizeof(Battle::turn)); },
          "Bytes that are equal for equal positions of one battle, whatever the turn. For tables; not for storing.")
      .def("__repr__", show);
}

void bind_telling(nb::class_<Session>& battle) {
  const auto view = [](const Session& self, const SideArgument& side) {
    return as_json<"thickclub.results.View">(self.view(side_of(side)));
  };
  const auto observation = [](const Session& self, const SideArgument& side) {
    const env::Observation seen = env::observe(self.teams(), self.battle(), self.revealed(), side_of(side));
    return nb::bytes(&seen, sizeof seen);
  };
  const auto guesses = [](const Session& self, const SideArgument& side, std::int64_t count, const Roster* pool,
                          const Seed& seed) {
    const View seen = self.view(side_of(side));
    const std::uint64_t first_seed = seed_of(seed);
    return without_gil([&] {
      std::vector<Session> drawn;
      for (const Position& position : draw_positions(seen, pool != nullptr ? pool->pokemon : competitive_sets(),
                                                     static_cast<std::size_t>(count), first_seed)) {
        drawn.emplace_back(position.teams, position.battle, SessionOptions{derive_seed(~first_seed, drawn.size())});
      }
      return drawn;
    });
  };
  battle.def("view", view, "side"_a, "All that the side's player knows, and no more.")
      .def("observation", observation, "side"_a, "That view as the bytes of one of thickclub.env's observations.")
      .def("guesses", guesses, "side"_a, "count"_a, nb::kw_only(), "pool"_a.none() = nb::none(), "seed"_a = nb::none(),
           "Battles that fit the side's view, with what is hidden drawn from a pool of sets: by default, common ones.")
      .def(
          "protocol",
          [](const Session& self, std::string_view audience, std::size_t start) {
            return self.protocol(audience_named(audience), start);
          },
          "audience"_a = "omniscient", "start"_a = 0,
          "Showdown's lines, as p1, p2, a spectator or the omniscient read them. Needs protocol=True.")
      .def(
          "request",
          [](const Session& self, const SideArgument& side) {
            return Typed<"dict[str, typing.Any]">{from_json(self.request(side_of(side)))};
          },
          "side"_a, "Showdown's request to the side. Needs protocol=True.")
      .def(
          "showdown_choice",
          [](const Session& self, const SideArgument& side, std::string_view answer) {
            return to_python(self.showdown_choice(side_of(side), answer));
          },
          "side"_a, "answer"_a, "What an answer to that request means. It counts in Showdown's order.")
      .def("narration", &Session::narration, "start"_a = 0, "The battle in plain English. Needs narration=True.");
}

}  // namespace

Position position_of(const Session& session) { return {session.teams(), session.battle()}; }

Choice choice_of(const Session& session, SideId side, const ChoiceArgument& choice) {
  if (std::string_view name; !PyLong_Check(choice.object.ptr()) && nb::try_cast(choice.object, name)) {
    return choice_named(position_of(session), side, name);
  }
  return choice_numbered(number_of(choice.object));
}

SideId side_of(const SideArgument& side) { return side_numbered(number_of(side.object)); }

Typed<"Choice"> to_python(Choice choice) { return {nb::borrow(choice_objects[index(choice)])}; }

Format format_of(const RulesArgument& rules) {
  if (std::string_view name; nb::try_cast(rules.object, name)) return {rules_named(name)};
  if (Format format; nb::try_cast(rules.object, format)) return format;
  throw nb::type_error("rules must be a str or a Rules");
}

void bind_battle(nb::module_& module) {
  bind_values(module);
  nb::class_<Session> battle(module, "Battle", "One battle, with its dice and what each player has seen.");
  bind_making(battle);
  bind_playing(battle);
  bind_telling(battle);
}

}  // namespace thickclub::python
