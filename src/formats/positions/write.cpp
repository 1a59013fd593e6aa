#include <fmt/core.h>

#include "dex/names.hpp"
#include "formats/labels.hpp"
#include "formats/positions/fields.hpp"
#include "formats/positions/position.hpp"
#include "formats/teams/json_team.hpp"

namespace thickclub {
namespace positions {
namespace {

struct Entry {
  std::string_view key;
  std::string json;
  bool is_default;
};
using Entries = std::vector<Entry>;  // always the same keys in the same order, so that two can be compared

std::string json_of(const auto& value) { return JsonWriter().value(value).text(); }
std::string_view or_none(std::string_view word) { return word.empty() ? "none" : word; }

// By name, without the Nones.
template <class Named>
std::string names_json(std::span<const Named> values) {
  JsonWriter out;
  out.begin_array();
  for (const Named value : values) {
    if (!name(value).empty()) out.value(name(value));
  }
  return out.end_array().text();
}

std::string value_json(Kind kind, int value) {
  switch (kind) {
    case Kind::Flag: return json_of(value != 0);
    case Kind::Slot: return json_of(value + 1);
    case Kind::Move: return json_of(or_none(name(static_cast<Move>(value))));
    case Kind::Weather: return json_of(label(static_cast<Weather>(value)));
    case Kind::Phase: return json_of(kPhaseLabels[value]);
    case Kind::Number: break;
  }
  return json_of(value);
}

template <class Owner>
Entries entries_of(std::span<const Field<Owner>> fields, const Owner& owner, Entries entries = {}) {
  for (const Field<Owner>& field : fields) {
    const int value = field.get(owner);
    const bool is_default = value == field.usual(owner) && field.condition == Volatile::None;
    entries.push_back(field.applies_to(owner) ? Entry{field.key, value_json(field.kind, value), is_default}
                                              : Entry{field.key, "null", true});
  }
  return entries;
}

void write_pp(JsonWriter& out, Pp pp, int usual_ups) {
  if (pp.ups() == usual_ups) {
    out.value(pp.left());
  } else {
    out.begin_object().field("left", pp.left()).field("ups", pp.ups()).end_object();
  }
}

Entries member_entries(const Pokemon& pokemon, const Side& side, int position) {
  const Member member = side.member(position);
  const bool is_marked = position == side.active && side.has(Volatile::Toxic);  // the reader would assume poison
  JsonWriter pp;
  bool has_all_pp = true;
  pp.begin_array();
  for (std::size_t slot = 0; slot < known_moves(pokemon.moves).size(); ++slot) {
    const int ups = pokemon.pp_ups[slot];
    write_pp(pp, member.pp[slot], ups);
    has_all_pp &= member.pp[slot] == Pp(max_pp(pokemon.moves[slot], ups), ups);
  }
  return {{"hp", json_of(member.hp), member.hp == pokemon.stats.hp},
          {"status", json_of(or_none(label(member.status))), member.status == Status::None && !is_marked},
          {"holds", json_of(or_none(name(member.item))), member.item == pokemon.item},
          {"pp", pp.end_array().text(), has_all_pp}};
}

// The stats at which `values` differs from `usual`.
Entry by_stat(std::string_view key, const auto& values, const auto& usual) {
  JsonWriter out;
  out.begin_object();
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (values[i] != usual[i]) out.field(kStageKeys[i], values[i]);
  }
  return {key, out.end_object().text(), values == usual};
}

Entry borrowed_pp_entry(const Side& side) {
  JsonWriter out;
  out.begin_array();
  for (int slot = 0; slot < kMoveSlots; ++slot) {
    side.is_borrowed(slot) ? write_pp(out, side.pp[slot], 0) : void(out.value(nullptr));
  }
  return {"borrowed_pp", out.end_array().text(), side.borrowed_slots == 0};
}

Entries side_entries(const Teams& teams, const Battle& battle, SideId id) {
  const Side& side = battle.side(id);
  const Profile usual = usual_profile(teams, id, side.active, side.form);
  const bool is_transformed = side.has(Volatile::Transform);
  const auto types = std::span<const Type>(side.types).first(side.types[0] == side.types[1] ? 1 : 2);
  // These are null unless they are unusual, so that a switch changes "active" alone.
  const auto unusual = [](std::string_view key, bool is_usual, std::string json) {
    return Entry{key, is_usual ? "null" : std::move(json), is_usual};
  };
  return entries_of(side_fields(), side,
                    {{"active", json_of(side.active + 1), false},
                     by_stat("stages", side.stages, decltype(side.stages){}),
                     {"volatiles", json_of(labels_of(side.volatiles)), side.volatiles == Volatile::None},
                     unusual("transformed_into", !is_transformed, json_of(side.form % kPartySize + 1)),
                     unusual("moves", side.moves == usual.moves, names_json<Move>(side.moves)),
                     borrowed_pp_entry(side),
                     unusual("types", side.types == usual.types, names_json(types)),
                     by_stat("stats", side.stats, usual_stats(teams, side))});
}

void write_entries(JsonWriter& out, const Entries& entries) {
  for (const Entry& entry : entries) {
    if (!entry.is_default) out.key(entry.key).raw(entry.json);
  }
}

void write_side(JsonWriter& out, const Teams& teams, const Battle& battle, SideId id) {
  out.begin_object().key("team").begin_array();
  int position = 0;
  for (const Pokemon& pokemon : teams.team(id)) {
    write_brief_fields(out.begin_object(), pokemon);
    write_entries(out, member_entries(pokemon, battle.side(id), position++));
    out.end_object();
  }
  write_entries(out.end_array(), side_entries(teams, battle, id));
  out.end_object();
}

void add_changes(std::vector<Change>& found, std::string_view prefix, const Entries& before, const Entries& after) {
  for (std::size_t i = 0; i < after.size(); ++i) {
    if (before[i].json != after[i].json) found.push_back({std::string(prefix).append(after[i].key), after[i].json});
  }
}

// Puts each field of the position and of its sides on a line, and each Pokémon. No name holds a bracket or a comma.
std::string lay_out(std::string_view json) {
  std::string text;
  std::vector<bool> is_tall;  // for each open bracket: whether its contents take a line each
  const auto new_line = [&] { text.append("\n").append(2 * is_tall.size(), ' '); };
  for (std::size_t i = 0; i < json.size(); ++i) {
    const char c = json[i];
    if (c == '}' || c == ']') {
      const bool was_tall = is_tall.back();
      is_tall.pop_back();
      if (was_tall) new_line();
    }
    text += c;
    if (c == '{' || c == '[') {
      is_tall.push_back(is_tall.size() < 2 || json.substr(0, i).ends_with("\"team\":"));
      if (is_tall.back()) new_line();
    } else if (c == ',' && is_tall.back()) {
      new_line();
    } else if (c == ',' || c == ':') {
      text += ' ';
    }
  }
  return text + '\n';
}

}  // namespace
}  // namespace positions

void write_position(JsonWriter& out, const Teams& teams, const Battle& battle) {
  using namespace positions;
  out.begin_object().field("version", kPositionVersion).field("rules", label(teams.format().rules));
  write_entries(out, entries_of(clause_fields(), teams.format().clauses));
  write_entries(out, entries_of(battle_fields(), battle));
  for (const SideId id : kSides) write_side(out.key(label(id)), teams, battle, id);
  out.end_object();
}

std::string position_text(const Position& position) { return positions::lay_out(JsonWriter().value(position).text()); }

std::vector<Change> changes(const Teams& teams, const Battle& before, const Battle& after) {
  using namespace positions;
  std::vector<Change> found;
  add_changes(found, "", entries_of(battle_fields(), before), entries_of(battle_fields(), after));
  for (const SideId id : kSides) {
    const Side& was = before.side(id);
    const Side& is = after.side(id);
    for (int position = 0; position < std::ssize(teams.team(id)); ++position) {
      if (was.member(position) == is.member(position)) continue;
      const Pokemon& pokemon = teams.team(id)[position];
      add_changes(found, fmt::format("{}.team.{}.", label(id), position + 1), member_entries(pokemon, was, position),
                  member_entries(pokemon, is, position));
    }
    add_changes(found, fmt::format("{}.", label(id)), side_entries(teams, before, id), side_entries(teams, after, id));
  }
  return found;
}

}  // namespace thickclub
