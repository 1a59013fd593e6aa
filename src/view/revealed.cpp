#include "view/revealed.hpp"

namespace thickclub {
namespace {

void deduce_member(const Pokemon& pokemon, const Member& now, int position, Disclosure& shown) {
  for (int slot = 0; slot < kMoveSlots; ++slot) {
    if (now.pp[slot].left() < max_pp(pokemon.moves[slot], now.pp[slot].ups())) shown.slots[position] |= 1U << slot;
  }
  if (now.item != pokemon.item) shown.item_shown |= 1U << position;
  shown.sleep[position] = sleep_counter(now.status);
  if (now.hp < pokemon.stats.hp || now.status != Status::None || now.item != pokemon.item ||
      shown.slots[position] != 0) {
    shown.show_member(position);
  }
}

}  // namespace

Revealed Revealed::proved_by(const Teams& teams, const Battle& battle) {
  Revealed revealed;
  for (const SideId id : kSides) {
    const Side& now = battle.side(id);
    Disclosure& shown = revealed.side(id);
    shown.show_member(now.active);
    for (int position = 0; const Pokemon& pokemon : teams.team(id)) {
      deduce_member(pokemon, now.member(position), position, shown);
      ++position;
    }
    if (now.has(Volatile::Transform)) {
      revealed.side(other(id)).show_member(now.form % kPartySize);
      revealed.side(other(id)).slots[now.form % kPartySize] = kAllSlots;
    } else {
      shown.slots[now.active] |= now.borrowed_slots | (now.has(Volatile::Disable) ? 1U << now.disabled_slot : 0);
    }
    shown.confusion = now.confusion;
    shown.disable = now.disable;
    shown.encore = now.encore;
    shown.wrap = now.wrap;
    shown.lock = now.lock;
    shown.resting = now.rested;
    if (teams.format().rules == RuleSet::Showdown && now.timer(Timer::FutureSight) != 0) shown.show_member(now.seer);
    if (now.lock_on != 0) revealed.side(other(id)).show_member(now.lock_on_target);
    shown.percent_before_bide = hp_percent(std::min<int>(now.hp + now.bide_damage, now.max_hp), now.max_hp);
    shown.substitute_hit = now.substitute < now.max_hp / 4;
  }
  return revealed;
}

void Revealed::observe(const Battle& battle, const Event& event) {
  std::visit([&](const auto& e) { observe(battle, e); }, event);
}

}  // namespace thickclub
