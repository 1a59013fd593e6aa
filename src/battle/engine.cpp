#include "battle/engine.hpp"

namespace thickclub {
namespace {

bool pp_ups_count_as_pp(const Teams& teams) {
  return with_rules(teams.format().rules, []<class Rules>(Rules /*rules*/) { return Rules::kDisableCountsPpUps; });
}

Choices move_choices(const Teams& teams, const Side& side) {
  if (side.has(Volatile::Encore | Volatile::Bide)) return {Choice::Forced};
  unsigned slots = slots_with_pp(side);
  bool menu_opens = slots != 0;
  if (side.has(Volatile::Disable) && side.stray_disabled == Move::None) {
    slots &= ~(1U << side.disabled_slot);
    if (!pp_ups_count_as_pp(teams)) return slots != 0 ? Choices::of(slots, 0) : Choices{Choice::Forced};
    // GLITCH: under Disable, PP Ups count as PP, so the menu can open with nothing to pick instead of giving Struggle.
    menu_opens = false;
    for (int slot = 0; slot < kMoveSlots; ++slot) {
      menu_opens |= slot != side.disabled_slot && !side.pp[slot].byte_is_zero();
    }
  }
  return menu_opens ? Choices::of(slots, 0) : Choices{Choice::Forced};
}

}  // namespace

Choices restricted_choices(const Teams& teams, const Battle& battle, SideId id) {
  const Side& side = battle.side(id);
  const Choices switches = Choices::of(0, side.bench);
  if (battle.phase != Phase::Choosing) {
    if (battle.is_over()) return {};
    const bool must_switch = battle.phase == Phase::Replacing ? side.hp == 0 : side.passing;
    return must_switch ? switches : Choices{Choice::Pass};
  }
  if (side.has(kLockedIn)) return {Choice::Forced};
  const bool trapped =
      (side.has(Volatile::Wrap) && !side.is(Mark::LooseWrap)) || battle.side(other(id)).has(Volatile::MeanLook);
  const Choices legal = move_choices(teams, side) | (trapped ? Choices{} : switches);
  return legal.empty() ? Choices{Choice::Forced} : legal;  // where the real player is stuck, we offer Struggle
}

}  // namespace thickclub
