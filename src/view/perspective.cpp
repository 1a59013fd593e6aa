#include "view/perspective.hpp"

#include "battle/mechanics/stages.hpp"

namespace thickclub {
namespace {

Transient without_counters(Transient conditions) {
  conditions.confusion = conditions.disable = conditions.encore = conditions.wrap = conditions.substitute = 0;
  if (conditions.has(Volatile::Thrashing | Volatile::Bide)) conditions.lock = 0;
  return conditions;
}

void hide_choice(Transient& conditions, bool was_carried_out) {
  if (!conditions.has(kLockedIn | Volatile::Bide)) {
    conditions.move = Move::None;
    conditions.move_called = false;
  }
  if (!was_carried_out) conditions.fury_cutter = conditions.protect_streak = conditions.rage = 0;
  conditions.slot = 0;
  conditions.bide_damage = 0;
}

bool follows_showdown(const Teams& teams) { return teams.format().rules == RuleSet::Showdown; }

bool may_use_beat_up(const Pokemon& pokemon) { return pokemon.knows(Move::BeatUp) || pokemon.knows(Move::Metronome); }

// Showdown's also holds the turn's roll for a Quick Claw, which is made only if someone has one.
std::uint8_t public_resume_at(const Teams& teams, const Battle& battle) {
  return follows_showdown(teams) ? battle.resume_at & ShowdownOrder::kUpkeepDone : battle.resume_at;
}

bool is_cut(const Teams& teams, const Side& side, Stat stat) {
  return side.stat(stat) < mechanics::staged(teams.bare_stat(side.form, stat), side.stage(stat));
}

}  // namespace

Display Display::with_preview(const Team& six) {
  Display display;
  for (const Pokemon& pokemon : six) display.preview.push_back({pokemon.species, pokemon.level});
  return display;
}

Display Display::stadium(const Team& six) { return {.exact_hp = true, .preview = with_preview(six).preview}; }

std::array<int, kMoveSlots> Perspective::real_slots(SideId id, int position) const {
  std::array<int, kMoveSlots> slots{0, 1, 2, 3};
  if (id == viewer_) return slots;
  const SlotKeys keys = sorted_slots(teams_.team(id)[position].moves, revealed_.side(id).slots[position]);
  std::transform(keys.begin(), keys.end(), slots.begin(), [](unsigned key) { return key % kMoveSlots; });
  return slots;
}

SeenPokemon Perspective::pokemon(SideId id, int member) const {
  const int position = position_of(id, member);
  const Member now = battle_.side(id).member(position);
  const auto slots = real_slots(id, position);
  SeenPokemon seen = glance(id, member);
  seen.moves = moves(id, member);
  seen.all_moves_known = id == viewer_ || revealed_.side(id).slots[position] == Revealed::kAllSlots;
  for (int slot = 0; slot < kMoveSlots && seen.moves[slot] != Move::None; ++slot) {
    const Pp pp = now.pp[slots[slot]];
    seen.pp_used[slot] =
        std::max(0, max_pp(seen.moves[slot], teams_.team(id)[position].pp_ups[slots[slot]]) - pp.left());
  }
  return seen;
}

SeenActive Perspective::active(SideId id) const {
  const Side& now = battle_.side(id);
  const Disclosure& shown = revealed_.side(id);
  const bool transformed = now.has(Volatile::Transform);
  SeenActive seen{.conditions = without_counters(now),
                  .elapsed = elapsed(id),
                  .confused_by = now.has(Volatile::Confusion) ? shown.confused_by : Cause::Move,
                  .substitute_hit = now.has(Volatile::Substitute) && shown.substitute_hit,
                  .percent_before_bide = now.has(Volatile::Bide) ? shown.percent_before_bide : std::uint8_t{0},
                  .member = static_cast<std::uint8_t>(active_member(id)),
                  .copied = static_cast<std::uint8_t>(transformed ? member_at(other(id), now.form % kPartySize) : 0),
                  .types = now.types,
                  .attack_cut = is_cut(teams_, now, Stat::Attack),
                  .speed_cut = is_cut(teams_, now, Stat::Speed),
                  .just_frozen = now.just_frozen};
  Transient& conditions = seen.conditions;
  conditions.volatiles = volatiles(id);
  if (now.lock_on != 0) conditions.lock_on_target = member_at(other(id), now.lock_on_target);
  if (id != viewer_) hide_choice(conditions, choice_is_known(id));

  const auto slots = transformed ? std::array{0, 1, 2, 3} : real_slots(id, now.active);
  const bool holds_disabled_move = now.has(Volatile::Disable) && now.stray_disabled == Move::None;
  conditions.borrowed_slots = 0;
  for (int slot = 0; slot < kMoveSlots; ++slot) {
    if (holds_disabled_move && slots[slot] == now.disabled_slot) conditions.disabled_slot = slot;
    if (!now.is_borrowed(slots[slot])) continue;
    conditions.borrowed_slots |= 1U << slot;
    seen.borrowed_moves[slot] = now.moves[slots[slot]];
    seen.borrowed_pp[slot] = now.pp[slots[slot]];
  }
  return seen;
}

SeenSide Perspective::side(SideId id) const {
  const Side& now = battle_.side(id);
  SeenSide seen{.party_size = static_cast<std::uint8_t>(teams_.team(id).size()),
                .active = active(id),
                .timers = now.timers,
                .spikes = now.spikes};
  if (follows_showdown(teams_) && now.timer(Timer::FutureSight) != 0) seen.seer = member_at(id, now.seer);
  // The order is kept whenever either team could use Beat Up, which would betray the foe's.
  if (id == viewer_ && std::ranges::any_of(teams_.team(id), may_use_beat_up)) seen.order = now.order;
  for (int member = 0; member < known(id); ++member) seen.party.push_back(pokemon(id, member));
  return seen;
}

View view_of(const Teams& teams, const Battle& battle, const Revealed& revealed, SideId viewer,
             const Display& display) {
  const Perspective perspective(teams, battle, revealed, viewer, display.exact_hp);
  return {.viewer = viewer,
          .format = teams.format(),
          .display = display,
          .team = teams.team(viewer),
          .own = perspective.side(viewer),
          .foe = perspective.side(other(viewer)),
          .choices = choices(teams, battle, viewer),
          .phase = battle.phase,
          .resume_at = public_resume_at(teams, battle),
          .weather = battle.weather,
          .weather_turns = battle.weather_turns,
          .loaded_move = battle.loaded_move,
          .turn = battle.turn};
}

}  // namespace thickclub
