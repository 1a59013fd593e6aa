#include "api/checked.hpp"
#include "api/stadium.hpp"
#include "dex/input_error.hpp"
#include "formats/teams/json_team.hpp"
#include "formats/teams/read.hpp"
#include "formats/teams/write.hpp"
#include "long_calls.hpp"
#include "object_writer.hpp"
#include "search/sample_teams.hpp"
#include "stadium/entry.hpp"

namespace thickclub::python {
namespace {

struct Named {
  Pokemon pokemon;
  std::string nickname;

  bool operator==(const Named&) const = default;
};

using Numbers = Typed<"collections.abc.Mapping[str, int] | collections.abc.Sequence[int]">;
using Texts = Typed<"tuple[str, ...]">;

Named member_of(const Roster& roster, std::size_t i) { return {roster.pokemon[i], roster.nicknames[i]}; }

Roster roster_from(std::span<const Named> members, std::string name = {}) {
  Roster roster{.name = std::move(name)};
  for (const Named& member : members) roster.add(member.pokemon, member.nickname);
  return roster;
}

std::vector<Named> members_of(const Roster& roster) {
  std::vector<Named> members;
  for (std::size_t i = 0; i < roster.pokemon.size(); ++i) members.push_back(member_of(roster, i));
  return members;
}

Roster announced(Roster roster) {
  warn_of(roster.notes);
  return roster;
}

std::string_view bytes_of(const nb::bytes& bytes) { return {bytes.c_str(), bytes.size()}; }

Named read_pokemon(std::string_view json) {
  Roster roster;
  read_json_pokemon(read_json(json, {"Pokemon"}), roster);
  return member_of(roster, 0);
}

nb::object fields_of(const Named& named) { return as_json<"dict">(roster_from({&named, 1})).object["pokemon"][0]; }

std::string dumps(nb::handle fields) {
  return nb::cast<std::string>(nb::module_::import_("json").attr("dumps")(fields));
}

Texts names_of(const auto& things, std::size_t count) {
  nb::list names;
  for (const auto thing : std::span(things).first(count)) names.append(name(thing));
  return {nb::tuple(names)};
}

std::optional<std::string_view> or_none(std::string_view text) {
  return text.empty() ? std::nullopt : std::optional(text);
}

std::size_t hash_of(const Named& named) {
  return scramble(std::uint64_t{std::bit_cast<std::uint32_t>(named.pokemon.moves)} << 8 | index(named.pokemon.species));
}

void bind_pokemon(nb::module_& module) {
  const auto create = [](Named* self, std::string_view species, const Words& moves, std::optional<std::string> item,
                         std::int64_t level, std::optional<std::string> nickname, const Numbers& dvs,
                         const Numbers& stat_exp, const Numbers& stats, const Numbers& pp_ups,
                         std::optional<std::int64_t> friendship) {
    const nb::object fields = nb::handle(reinterpret_cast<PyObject*>(&PyDict_Type))(
        "species"_a = species, "moves"_a = moves, "item"_a = item, "level"_a = level, "nickname"_a = nickname,
        "dvs"_a = dvs, "stat_exp"_a = stat_exp, "stats"_a = stats, "pp_ups"_a = pp_ups, "friendship"_a = friendship);
    new (self) Named(read_pokemon(dumps(fields)));
  };
  nb::class_<Named>(module, "Pokemon", "One Pokémon as it is brought to a battle. It never changes.")
      .def("__init__", create, "species"_a, "moves"_a, nb::kw_only(), "item"_a = nb::none(), "level"_a = kMaxLevel,
           "nickname"_a = nb::none(), "dvs"_a = nb::none(), "stat_exp"_a = nb::none(), "stats"_a = nb::none(),
           "pp_ups"_a = nb::none(), "friendship"_a = nb::none(), "What is left out is at its best.")
      .def_prop_ro("species", [](const Named& self) { return name(self.pokemon.species); })
      .def_prop_ro("nickname", [](const Named& self) { return or_none(self.nickname); })
      .def_prop_ro("level", [](const Named& self) { return self.pokemon.level; })
      .def_prop_ro("item", [](const Named& self) { return or_none(name(self.pokemon.item)); })
      .def_prop_ro("moves",
                   [](const Named& self) {
                     const Moves& moves = self.pokemon.moves;
                     return names_of(moves, std::ranges::find(moves, Move::None) - moves.begin());
                   })
      .def_prop_ro("types",
                   [](const Named& self) {
                     const Types types = self.pokemon.types();
                     return names_of(types, types[0] == types[1] ? 1 : 2);
                   })
      .def_prop_ro("stats", [](const Named& self) { return as_json<"dict[str, int]">(self.pokemon.stats); })
      .def(
          "to_dict", [](const Named& self) { return Typed<"thickclub.results.PokemonData">{fields_of(self)}; },
          "Every field, with DVs and stat experience.")
      .def("__eq__", std::equal_to<Named>(), nb::is_operator(), nb::sig("def __eq__(self, other: object, /) -> bool"))
      .def("__hash__", hash_of)
      .def("__repr__",
           [](const Named& self) {
             return nb::str("<Pokemon {}, level {}>").format(name(self.pokemon.species), self.pokemon.level);
           })
      .def("__getstate__", [](const Named& self) { return dumps(fields_of(self)); })
      .def("__setstate__", [](Named* self, std::string_view json) { new (self) Named(read_pokemon(json)); });
}

void bind_team_makers(nb::class_<Roster>& team) {
  const auto from_text = [](Roster* self, std::string_view text, std::string_view selector) {
    new (self) Roster(announced(read_team(text, "team", selector)));
  };
  const auto from_members = [](Roster* self, const std::vector<Named>& members, std::string name) {
    if (members.empty()) check_team({});
    new (self) Roster(roster_from(members, std::move(name)));
  };
  const auto rentals = [](std::string_view cup, const Words& names) {
    const Team rented = stadium::rentals_named(stadium::entry_rules_named(cup), names);
    check_team(rented);
    return roster_of(rented);
  };
  const auto of_trainer = [](std::string_view typed) {
    const stadium::Trainer& trainer = stadium::trainer_named(typed);
    return roster_of(stadium::fixed_opponent(trainer, stadium::KnownTeam(Team{})).exact(), std::string(trainer.name));
  };
  const auto drawn_by = [](Team (*draw)(Random&)) {
    return [draw](const Seed& seed) {
      Random random(seed_of(seed));
      return roster_of(draw(random));
    };
  };
  team.def("__init__", from_text, "text"_a, "selector"_a = "", "From Showdown's export text, packed form or JSON.")
      .def("__init__", from_members, "pokemon"_a, "name"_a = "")
      .def_static("rentals", rentals, "cup"_a, "names"_a, "Stadium 2's rentals. 'Pidgeot@mint-berry' holds an item.")
      .def_static("of_trainer", of_trainer, "trainer"_a, "All that a Stadium 2 trainer chooses from.")
      .def_static("competitive", drawn_by(competitive_team), "seed"_a = nb::none(), "Six common sets, at random.")
      .def_static("random", drawn_by(random_team), "seed"_a = nb::none(), "Six of any species, with any moves.");
}

void bind_team(nb::module_& module) {
  const auto slice_of = [](const Roster& self, const nb::slice& slice) {
    const auto [start, stop, step, count] = slice.compute(self.pokemon.size());
    std::vector<Named> members;
    for (std::size_t i = 0; i < count; ++i) members.push_back(member_of(self, start + i * step));
    if (members.empty()) check_team({});
    return roster_from(members);
  };
  const auto hash = [](const Roster& self) {
    std::size_t sum = 0;
    for (const Named& member : members_of(self)) sum = scramble(sum + hash_of(member));
    return sum;
  };
  const auto describe = [](const Roster& self) {
    std::vector<Species> species;
    for (const Pokemon& pokemon : self.pokemon) species.push_back(pokemon.species);
    return "<Team " + stadium::list_names(species, "") + ">";
  };
  const auto restore = [](Roster* self, std::string_view json) {
    Roster roster = read_pool(json, "pickle");
    roster.notes.clear();
    new (self) Roster(std::move(roster));
  };
  nb::class_<Roster> team(module, "Team", "A sequence of Pokémon that never changes. A battle takes one to six.");
  bind_team_makers(team);
  team.def_ro("name", &Roster::name)
      .def("__len__", [](const Roster& self) { return self.pokemon.size(); })
      .def("__getitem__",
           [](const Roster& self, std::int64_t i) { return member_of(self, position_in(self.pokemon.size(), i)); })
      .def("__getitem__", slice_of)
      .def("__iter__",
           [](const Roster& self) {
             return Typed<"collections.abc.Iterator[Pokemon]">{nb::iter(nb::cast(members_of(self)))};
           })
      .def(
          "check",
          [](const Roster& self, std::string_view cup) {
            stadium::check_entry(stadium::entry_rules_named(cup), self.team());
          },
          "cup"_a, "Raises InputError, with the reason, unless this Stadium 2 cup accepts the team.")
      .def(
          "to_text", [](const Roster& self) { return to_export_text({&self, 1}); }, "Showdown's export text.")
      .def(
          "to_packed", [](const Roster& self) { return to_packed({&self, 1}); }, "Showdown's packed form.")
      .def("to_dict", [](const Roster& self) { return as_json<"thickclub.results.TeamData">(self); })
      .def(
          "__eq__",
          [](const Roster& a, const Roster& b) { return a.pokemon == b.pokemon && a.nicknames == b.nicknames; },
          nb::is_operator(), nb::sig("def __eq__(self, other: object, /) -> bool"))
      .def("__hash__", hash)
      .def("__repr__", describe)
      .def("__getstate__", [](const Roster& self) { return JsonWriter().value(self).text(); })
      .def("__setstate__", restore);
}

void bind_readers(nb::module_& module) {
  const auto define = [&](const char* name, auto read) {
    module.def(
        name,
        [read](const nb::bytes& bytes, std::string_view source, std::string_view selector) {
          const std::string_view file = bytes_of(bytes);
          auto result = without_gil([&] { return read(file, source, selector); });
          if constexpr (requires { result.notes; }) {
            warn_of(result.notes);
          } else {
            for (const Roster& roster : result) warn_of(roster.notes);
          }
          return result;
        },
        "data"_a, "source"_a, "selector"_a);
  };
  define("read_team", read_team);
  define("read_teams", read_teams);
  define("read_pool", read_pool);
  module.attr("MAX_TEAM_FILE_BYTES") = kMaxTeamFileBytes;
}

}  // namespace

void bind_teams(nb::module_& module) {
  bind_pokemon(module);
  bind_team(module);
  bind_readers(module);
}

}  // namespace thickclub::python
