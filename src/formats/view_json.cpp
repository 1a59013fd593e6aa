#include "formats/view_json.hpp"

#include <optional>

#include "dex/names.hpp"
#include "formats/labels.hpp"
#include "formats/positions/fields.hpp"
#include "formats/protocol/words.hpp"
#include "formats/teams/json_team.hpp"

namespace thickclub {
namespace {

template <class Thing>
std::optional<std::string_view> name_or_null(Thing thing) {
  return thing == Thing::None ? std::nullopt : std::optional(name(thing));
}

void write_pokemon(JsonWriter& out, const SeenPokemon& seen, const Pokemon* own) {
  out.begin_object().field("species", name(seen.species)).field("level", seen.level);
  out.field("gender", label(seen.gender)).field("hp", seen.hp).field("max_hp", seen.max_hp);
  out.field("status", status_word(seen.status, false));
  if (is_asleep(seen.status)) out.field("turns_slept", seen.turns_slept).field("resting", seen.resting);
  out.key("moves").begin_array();
  for (int slot = 0; slot < kMoveSlots && seen.moves[slot] != Move::None; ++slot) {
    out.begin_object().field("move", name(seen.moves[slot])).field("pp_used", seen.pp_used[slot]);
    if (own != nullptr) out.field("pp", max_pp(seen.moves[slot], own->pp_ups[slot]) - seen.pp_used[slot]);
    out.end_object();
  }
  out.end_array().field("all_moves_known", seen.all_moves_known).field("item_known", seen.item_known);
  if (seen.item_known)
    out.field("item", name_or_null(seen.item)).field("brought_item", name_or_null(seen.brought_item));
  if (!seen.item_known) out.field("lacks_leftovers", seen.lacks_leftovers);
  if (own != nullptr) out.field("stats", own->stats);
  out.end_object();
}

// What is known of one volatile condition, besides that it is on.
void write_details(JsonWriter& out, Volatile condition, const SeenSide& side, const SeenSide& other_side) {
  const SeenActive& active = side.active;
  const Transient& now = active.conditions;
  const Moves& moves =
      now.borrowed_slots >> now.disabled_slot & 1 ? active.borrowed_moves : side.party[active.member].moves;
  switch (condition) {
    using enum Volatile;
    case Confusion:
      out.field("turns_gone", active.elapsed.confusion);
      out.field("cause", active.confused_by == Cause::Fatigue ? "fatigue"
                         : active.confused_by == Cause::Item  ? "item"
                                                              : "move");
      break;
    case Disable:
      out.field("turns_gone", active.elapsed.disable)
          .field("move", name(now.stray_disabled == Move::None ? moves[now.disabled_slot] : now.stray_disabled));
      break;
    case Encore: out.field("turns_gone", active.elapsed.encore); break;
    case Wrap: out.field("turns_gone", active.elapsed.wrap).field("move", name(now.wrap_move)); break;
    case Thrashing:
    case Bide: out.field("turns_gone", active.elapsed.lock).field("move", name(now.move)); break;
    case Charging: out.field("move", name(now.move)); break;
    case Rollout: out.field("hits", now.lock); break;
    case Rage: out.field("hits", now.rage); break;
    case Toxic: out.field("count", now.toxic); break;
    case PerishSong: out.field("count", now.perish_song); break;
    case Substitute: out.field("hit", active.substitute_hit); break;
    case Transform: out.field("species", name(other_side.party[active.copied].species)); break;
    default: break;
  }
}

void write_active(JsonWriter& out, const SeenSide& side, const SeenSide& other_side) {
  const SeenActive& active = side.active;
  const Transient& now = active.conditions;
  out.begin_object().field("member", active.member + 1).key("types").begin_array().value(name(active.types[0]));
  if (active.types[1] != active.types[0]) out.value(name(active.types[1]));
  out.end_array().key("stages").begin_object();
  for (int stat = 0; stat < kStageCount; ++stat) out.field(positions::kStageKeys[stat], now.stages[stat]);
  out.end_object().key("volatiles").begin_object();
  for (const Volatile condition : each_in(now.volatiles)) {
    write_details(out.key(label(condition)).begin_object(), condition, side, other_side);
    out.end_object();
  }
  out.end_object().key("copied_moves").begin_array();
  for (int slot = 0; slot < kMoveSlots; ++slot) {
    if (active.borrowed_moves[slot] == Move::None) continue;
    out.begin_object().field("slot", slot + 1).field("move", name(active.borrowed_moves[slot]));
    out.field("pp", active.borrowed_pp[slot].left()).end_object();
  }
  out.end_array().field("last_move", name_or_null(now.last_move));
  out.field("protect_streak", now.protect_streak)
      .field("fury_cutter", now.fury_cutter)
      .field("lock_on", now.lock_on)
      .end_object();
}

void write_side(JsonWriter& out, const View& view, SideId id) {
  const SeenSide& side = view.side(id);
  out.begin_object().field("party_size", side.party_size).key("party").begin_array();
  for (std::size_t member = 0; member < side.party.size(); ++member) {
    write_pokemon(out, side.party[member], id == view.viewer ? &view.team[member] : nullptr);
  }
  write_active(out.end_array().key("active"), side, view.side(other(id)));
  out.field("spikes", side.spikes);
  for (std::size_t timer = 0; timer < side.timers.size(); ++timer) {
    out.field(label(static_cast<Timer>(timer)), side.timers[timer]);
  }
  out.end_object();
}

}  // namespace

void write_json(JsonWriter& out, const View& view) {
  out.begin_object().field("version", kViewVersion).field("viewer", label(view.viewer));
  out.field("rules", label(view.format.rules)).field("display", view.display).field("turn", view.turn);
  out.field("phase", positions::kPhaseLabels[index(view.phase)]).key("choices").begin_array();
  for (const Choice choice : view.choices) out.value(label(choice));
  out.end_array().field("weather", label(view.weather)).field("weather_turns", view.weather_turns);
  write_side(out.key("own"), view, view.viewer);
  write_side(out.key("foe"), view, other(view.viewer));
  out.end_object();
}

void write_json(JsonWriter& out, const Display& display) {
  out.begin_object().field("exact_hp", display.exact_hp).key("preview").begin_array();
  for (const auto& [species, level] : display.preview) {
    out.begin_object().field("species", name(species)).field("level", level).end_object();
  }
  out.end_array().end_object();
}

Display read_display(const JsonValue& object) {
  Display display{.exact_hp = object.at("exact_hp").boolean()};
  for (const JsonValue& shown : object.at("preview").elements()) {
    if (display.preview.full()) shown.place.fail("a preview shows at most six Pokémon");
    display.preview.push_back({shown.place.blame([&] { return species_named(shown.at("species").text()); }),
                               static_cast<std::uint8_t>(shown.at("level").integer(1, kMaxLevel))});
  }
  return display;
}

}  // namespace thickclub
