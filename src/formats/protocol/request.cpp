#include "formats/protocol/request.hpp"

#include <fmt/core.h>

#include "battle/engine.hpp"
#include "dex/names.hpp"
#include "formats/json_writer.hpp"
#include "formats/labels.hpp"

namespace thickclub {
namespace {

// A move's name, with its type or power where that depends on the Pokémon. `form` is whose DVs it has.
std::string full_name(Move move, const Pokemon& own, const Pokemon& form, bool with_hidden_power) {
  std::string text(showdown_name(move));
  if (move == Move::HiddenPower) {
    text.append(" ").append(name(hidden_power_type(form.dvs)));
    return with_hidden_power ? fmt::format("{} {}", text, hidden_power_power(form.dvs)) : text;
  }
  if (move != Move::Return && move != Move::Frustration) return text;
  const int power = move == Move::Return ? return_power(own.friendship) : frustration_power(own.friendship);
  return fmt::format("{} {}", text, power == 0 ? "null" : std::to_string(power));
}

void write_member(JsonWriter& out, const Transcript& told, const Side& side, SideId id, int position) {
  const Pokemon& pokemon = told.teams().team(id)[position];
  const bool active = position == side.active;
  const Member member = side.member(position);
  out.begin_object()
      .field("ident", told.benched(id, position))
      .field("details", details_of(pokemon))
      .field("condition", told.condition(id, position, member))
      .field("active", active);
  const Stats& stats = pokemon.stats;
  out.key("stats").begin_object().field("atk", stats.atk).field("def", stats.def);
  out.field("spa", stats.spa).field("spd", stats.spd).field("spe", stats.spe).end_object();
  out.key("moves").begin_array();
  for (const Move move : active ? side.moves : pokemon.moves) {
    if (move == Move::None) break;
    out.value(normalise(full_name(move, pokemon, active ? told.teams().form(side.form) : pokemon, false)));
  }
  out.end_array().field("baseAbility", "noability").field("item", normalise(showdown_name(member.item)));
  out.field("pokeball", "pokeball").end_object();
}

void write_side(JsonWriter& out, const Transcript& told, const Battle& battle, SideId id) {
  out.key("side").begin_object().field("name", told.party(id).player).field("id", label(id));
  out.key("pokemon").begin_array();
  for (const int position : told.party(id).order) write_member(out, told, battle.side(id), id, position);
  out.end_array().end_object();
}

void write_slot(JsonWriter& out, const Teams& teams, const Side& side, SideId id, int slot) {
  const Pokemon& own = teams.team(id)[side.active];
  const Move move = side.moves[slot];
  const int ups = own.moves[slot] == Move::None ? 0 : own.pp_ups[slot];
  out.field("move", full_name(move, own, teams.form(side.form), true)).field("id", normalise(showdown_name(move)));
  out.field("pp", side.pp[slot].left()).field("maxpp", max_pp(move, ups));
  const bool is_mimicked = move != own.moves[slot] && !side.has(Volatile::Transform);
  if (!is_mimicked || (move == Move::Curse && !aims_at_foe(move, side.types))) {
    out.field("target", target_word(move, side.types));
  }
}

void write_active(JsonWriter& out, const Teams& teams, const Battle& battle, SideId id, unsigned refused) {
  const Side& side = battle.side(id);
  const MoveMenu menu = move_menu(teams, battle, id);
  out.key("active").begin_array().begin_object().key("moves").begin_array();
  for (int slot = 0; const auto& [move, choice] : menu.entries) {
    out.begin_object();
    if (menu.kind == MoveMenu::Kind::Slots) {
      write_slot(out, teams, side, id, slot);
    } else {
      const std::string_view shown = menu.kind == MoveMenu::Kind::Recharge ? "Recharge" : showdown_name(move);
      out.field("move", shown).field("id", normalise(shown));
    }
    if (menu.kind == MoveMenu::Kind::Struggle) out.field("target", target_word(move, side.types));
    if (menu.kind == MoveMenu::Kind::Slots || menu.kind == MoveMenu::Kind::Struggle) out.field("disabled", !choice);
    if ((refused >> slot++ & 1) != 0) out.field("disabledSource", "");
    out.end_object();
  }
  out.end_array();
  const Choices legal = choices(teams, battle, id);
  if (side.has(kLockedIn) || (side.bench != 0 && std::none_of(legal.begin(), Choices::end(), is_switch))) {
    out.field("trapped", true);
  }
  out.end_object().end_array();
}

// The slot that Encore makes it use, or kMoveSlots.
int encored_slot(const Teams& teams, const Side& side) {
  if (!side.has(Volatile::Encore)) return kMoveSlots;
  if (teams.format().rules == RuleSet::Showdown) {
    return side.has(Volatile::Disable) && side.disabled_move() == side.moves[side.slot] ? kMoveSlots : side.slot;
  }
  return side.last_move != Move::None && side.knows(side.last_move) ? side.slot_of(side.last_move) : side.slot;
}

}  // namespace

RequestKind request_kind(const Battle& battle, SideId id) {
  if (battle.phase == Phase::Choosing) return RequestKind::Move;
  const Side& side = battle.side(id);
  const bool must_switch = !battle.is_over() && (battle.phase == Phase::Replacing ? side.hp == 0 : side.passing);
  return must_switch ? RequestKind::Switch : RequestKind::Wait;
}

MoveMenu move_menu(const Teams& teams, const Battle& battle, SideId id) {
  using enum MoveMenu::Kind;
  const Side& side = battle.side(id);
  const Choices legal = choices(teams, battle, id);
  if (side.has(Volatile::Recharging)) return {Recharge, {{Move::None, Choice::Forced}}};
  if (side.has(kLockedIn | Volatile::Bide)) return {Locked, {{side.move, Choice::Forced}}};
  const int encored = legal.contains(Choice::Forced) ? encored_slot(teams, side) : kMoveSlots;
  MoveMenu menu;
  for (int slot = 0; slot < kMoveSlots && side.moves[slot] != Move::None; ++slot) {
    std::optional<Choice> choice;
    if (legal.contains(move_choice(slot))) choice = move_choice(slot);
    if (slot == encored) choice = Choice::Forced;
    menu.entries.push_back({side.moves[slot], choice});
  }
  const bool has_a_move = std::ranges::any_of(menu.entries, [](const auto& entry) { return entry.choice.has_value(); });
  return has_a_move ? menu : MoveMenu{Struggle, {{Move::Struggle, Choice::Forced}}};
}

std::string request_json(const Transcript& told, const Battle& battle, SideId id, unsigned refused) {
  const RequestKind kind = request_kind(battle, id);
  JsonWriter out;
  out.begin_object();
  if (kind == RequestKind::Move) write_active(out, told.teams(), battle, id, refused);
  if (kind == RequestKind::Switch) out.field("forceSwitch", std::array{true});
  if (kind == RequestKind::Wait) out.field("wait", true);
  write_side(out, told, battle, id);
  if (kind != RequestKind::Wait && request_kind(battle, other(id)) == RequestKind::Wait) out.field("noCancel", true);
  if (refused != 0) out.field("update", true);
  return out.end_object().text();
}

std::string preview_request_json(const Transcript& told, SideId id, int picked) {
  JsonWriter out;
  out.begin_object().field("teamPreview", true);
  if (picked != 0) out.field("maxChosenTeamSize", picked);
  write_side(out, told, told.teams().line_up(), id);
  return out.end_object().text();
}

}  // namespace thickclub
