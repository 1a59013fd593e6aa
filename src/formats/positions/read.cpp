#include <fmt/core.h>

#include <utility>

#include "dex/names.hpp"
#include "formats/labels.hpp"
#include "formats/positions/position.hpp"
#include "formats/positions/possible.hpp"
#include "formats/positions/values.hpp"
#include "formats/positions/words.hpp"
#include "formats/teams/json_team.hpp"
#include "formats/text.hpp"

namespace thickclub {
namespace positions {
namespace {

constexpr int kCopiedPp = 5;

// The Pokémon as its trainer brought it, and then what has happened to it.
const Keys& member_keys() {
  static const Keys keys{"species", "nickname", "name",    "level", "item",       "gender",    "moves", "pp_ups",
                         "dvs",     "stat_exp", "stats",   "ivs",   "friendship", "happiness", "evs",   "hidden_power",
                         "hpType",  "nature",   "ability", "shiny", "hp",         "status",    "pp",    "holds"};
  return keys;
}

// What is left, or {"left", "ups"} where a glitch has changed the PP Ups.
Pp read_pp(const JsonValue& value, int most, int ups) {
  if (!value.is_object()) return Pp(static_cast<int>(value.integer(0, most)), ups);
  const JsonValue both = with_keys(value, {"left", "ups"});
  return Pp(static_cast<int>(both.at("left").integer(0, most)), static_cast<int>(both.at("ups").integer(0, kMaxPpUps)));
}

// A Pokémon of a team, by its number or its species.
int read_position_in(const Team& team, const JsonValue& value) {
  if (!value.is_text()) return static_cast<int>(value.integer(1, std::ssize(team))) - 1;
  const Species species = word(value, species_named);
  if (const auto count = std::ranges::count(team, species, &Pokemon::species); count != 1) {
    value.place.fail(fmt::format("{}: the team has {} {}", quote(value.key), count, name(species)));
  }
  return static_cast<int>(std::ranges::find(team, species, &Pokemon::species) - team.begin());
}

class SideReader {
 public:
  SideReader(const JsonValue& root, SideId id) : id_(id) {
    const JsonValue& given = root.at(label(id));
    within(label(id), [&] {
      const Keys keys{"team",  "active",      "stages", "volatiles", "transformed_into",
                      "moves", "borrowed_pp", "types",  "stats"};
      object_ = with_keys(given, keys + side_fields());
      std::ranges::copy(object_.at("team").elements(1, kPartySize), std::back_inserter(members_));
    });
    for_each_member([&](int position) {
      members_[position] = with_keys(std::move(members_[position]), member_keys());
      members_[position].place.blame([&] { read_json_pokemon(members_[position], roster_); });
    });
  }

  const Roster& roster() const { return roster_; }
  const JsonValue& object() const { return object_; }

  // Starts from the side as Teams::line_up() has it.
  void read_party(const Teams& teams, Side& side) const {
    const JsonValue* active = object_.find("active");
    side.party[side.active] = side;
    side.active =
        active == nullptr ? 0 : within(label(id_), [&] { return read_position_in(teams.team(id_), *active); });
    side.bench = 0;
    for_each_member([&](int position) {
      read_member(teams.team(id_)[position], position, side);
      if (position != side.active && side.party[position].hp > 0) side.bench |= 1U << position;
    });
    static_cast<Member&>(side) = std::exchange(side.party[side.active], {});
  }

  void read_active(const Teams& teams, Side& side, const Side& foe) const {
    within(label(id_), [&] {
      read_volatiles(side);
      // The mark of Toxic can outlast the poison, but only a status of "none" says that it has.
      if (side.has(Volatile::Toxic) && members_[side.active].find("status") == nullptr) side.status = Status::Poison;
      read_form(teams, side, foe);
      read_stages_and_stats(teams, side);
      read_fields(object_, side_fields(), side);
    });
  }

 private:
  void for_each_member(auto work) const {
    for (int position = 0; position < std::ssize(members_); ++position) {
      within(fmt::format("{}.team.{}", label(id_), position + 1), [&] { work(position); });
    }
  }

  void read_member(const Pokemon& pokemon, int position, Side& side) const {
    const JsonValue& object = members_[position];
    Member& member = side.party[position];
    if (const JsonValue* hp = object.find("hp")) {
      const auto read_text = [&](std::string_view text) { return hp_named(text, pokemon.stats.hp); };
      member.hp = hp->is_text() ? word(*hp, read_text) : hp->integer(0, pokemon.stats.hp);
    }
    if (const JsonValue* status = object.find("status")) {
      const TypedStatus typed = word(*status, status_named);
      member.status = typed.status;
      if (typed.is_toxic && position == side.active) side.set(Volatile::Toxic);
    }
    if (const JsonValue* item = object.find("holds"))
      member.item = means_none(*item) ? Item::None : word(*item, item_named);
    if (const JsonValue* list = object.find("pp")) {
      const std::size_t known = known_moves(pokemon.moves).size();
      auto pp = member.pp.begin();
      for (const JsonValue& value : list->elements(known, known)) {
        if (!value.is_null()) *pp = read_pp(value, pp->left(), pp->ups());
        ++pp;
      }
    }
  }

  void read_volatiles(Side& side) const {
    if (const JsonValue* list = object_.find("volatiles")) {
      for (const JsonValue& value : list->elements()) side.set(word(value, volatile_named));
    }
    for (const Field<Side>& field : side_fields()) {
      const JsonValue* value = object_.find(field.key);
      if (value != nullptr && (!is_flag(*value) || value->boolean())) side.set(field.condition);
    }
    for (const Field<Side>& field : side_fields()) {
      const JsonValue* value = object_.find(field.key);
      if (value == nullptr || !is_flag(*value) || value->boolean() || !side.has(field.condition)) continue;
      value->place.fail(fmt::format("{} is false, but another field gives it", quote(field.key)));
    }
  }

  void read_form(const Teams& teams, Side& side, const Side& foe) const {
    const JsonValue* target = object_.find("transformed_into");
    if (target != nullptr) side.set(Volatile::Transform);
    const bool is_transformed = side.has(Volatile::Transform);
    const int copied = target != nullptr ? read_position_in(teams.team(other(id_)), *target) : foe.active;
    const int form = is_transformed ? Teams::form_of(other(id_), copied) : Teams::form_of(id_, side.active);
    static_cast<Profile&>(side) = usual_profile(teams, id_, side.active, form);

    if (const JsonValue* list = object_.find("types")) {
      const auto types = list->elements(1, 2);
      side.types = {word(types.front(), type_named), word(types.back(), type_named)};
    }
    const Moves usual = side.moves;
    if (const JsonValue* list = object_.find("moves")) {
      side.moves = {};
      std::ranges::transform(list->elements(1, kMoveSlots), side.moves.begin(),
                             [](const JsonValue& value) { return word(value, move_named); });
    }
    read_borrowed_pp(side, usual);
  }

  void read_borrowed_pp(Side& side, const Moves& usual) const {
    const JsonValue* list = object_.find("borrowed_pp");
    const auto given = list == nullptr ? std::span<const JsonValue>() : list->elements(kMoveSlots, kMoveSlots);
    for (int slot = 0; slot < kMoveSlots; ++slot) {
      const Move move = side.moves[slot];
      if (given.empty() ? !side.has(Volatile::Transform) && move == usual[slot] : given[slot].is_null()) continue;
      // Mimic's own PP can be borrowed too, and then topped up by a MysteryBerry.
      const int most = kCopiedPp + (move == Move::Mimic ? max_pp(move, kMaxPpUps) : 0);
      const Pp pp = given.empty() ? Pp(std::min<int>(kCopiedPp, data(move).pp)) : read_pp(given[slot], most, 0);
      side.party[side.active].pp[slot] = std::exchange(side.pp[slot], pp);
      side.borrowed_slots |= 1U << slot;
    }
  }

  // Calls `store(stat, value)` for each member of an object whose keys are stats.
  void read_by_stat(std::string_view key, auto store) const {
    const JsonValue* group = object_.find(key);
    unsigned seen = 0;
    for (const JsonValue& value : group == nullptr ? std::span<const JsonValue>() : group->members()) {
      const int stat = index(value.place.blame([&] { return stage_named(value.key); }));
      if ((seen >> stat & 1) != 0) value.place.fail(quote(value.key) + " is given twice");
      seen |= 1U << stat;
      store(stat, value);
    }
  }

  void read_stages_and_stats(const Teams& teams, Side& side) const {
    read_by_stat("stages", [&](int stat, const JsonValue& value) { side.stages[stat] = value.integer(-6, 6); });
    side.stats = usual_stats(teams, side);
    read_by_stat("stats", [&](int stat, const JsonValue& value) {
      if (stat >= kBattleStatCount) value.place.fail(quote(value.key) + " has only a stage");
      side.stats[stat] = value.integer(1, kMaxStat);
    });
  }

  SideId id_;
  JsonValue object_;
  std::vector<JsonValue> members_;
  Roster roster_;
};

void check_version(const JsonValue& object) {
  const JsonValue* version = object.find("version");
  if (version == nullptr || version->integer(1, INT32_MAX) <= kPositionVersion) return;
  version->place.fail(
      fmt::format("this position is of a later version; this program reads up to {}", kPositionVersion));
}

Format read_format(const JsonValue& root) {
  Format format;
  if (const JsonValue* rules = root.find("rules")) format.rules = word(*rules, rules_named);
  read_fields(root, clause_fields(), format.clauses);
  return format;
}

[[noreturn]] void refuse(const Contradiction& fault, const JsonValue& object) {
  const JsonValue* field = object.find(fault.key);
  const std::string part = fault.side ? fmt::format(" (in {})", label(*fault.side)) : "";
  (field != nullptr ? *field : object).place.fail(fmt::format("{}: {}{}", quote(fault.key), fault.reason, part));
}

Position read(const JsonValue& object) {
  check_version(object);  // first, since a later version may have other fields
  const JsonValue root = with_keys(object, Keys{"version", "rules", "p1", "p2"} + clause_fields() + battle_fields());
  check_version(root);
  const std::array sides{SideReader(root, SideId::P1), SideReader(root, SideId::P2)};
  const Teams teams(sides[0].roster().team(), sides[1].roster().team(), read_format(root));

  Battle battle = teams.line_up();
  for (const SideId id : kSides) sides[index(id)].read_party(teams, battle.side(id));
  for (const SideId id : kSides) sides[index(id)].read_active(teams, battle.side(id), battle.side(other(id)));
  read_fields(root, battle_fields(), battle);
  if (const auto fault = find_contradiction(teams, battle)) {
    refuse(*fault, fault->side ? sides[index(*fault->side)].object() : root);
  }

  Position position{teams, battle, sides[0].roster().notes};
  position.notes.append_range(sides[1].roster().notes);
  return position;
}

}  // namespace
}  // namespace positions

Position read_position(const JsonValue& object) { return positions::read(object); }

Position read_position(std::string_view bytes, std::string_view source) {
  const Place file{source};
  if (bytes.size() > kMaxPositionBytes) file.fail("over the limit of 1 MiB for a position");
  file.blame([&] { refuse_wrapped_text(bytes); });
  if (const std::string_view text = trim(bytes); !text.starts_with('{')) {
    const std::string_view line = trim(text.substr(0, text.find('\n')));
    file.fail(text.empty() ? "the file is empty" : "a position is JSON that begins with {, not with " + quote(line));
  }
  return read_position(read_json(bytes, {source, 1}));
}

}  // namespace thickclub
