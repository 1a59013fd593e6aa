#include "search/greedy.hpp"

#include <cstring>

#include "search/estimate.hpp"

namespace thickclub {
namespace {

constexpr unsigned kMoveBits = Choices::of(0b1111, 0).bits();
constexpr unsigned kSwitchBits = Choices::of(0, 0b111111).bits();

// The turns that one hit takes up.
float turns_of(Effect effect, Weather weather) {
  if (effect == Effect::SolarBeam) return weather == Weather::Sun ? 1 : 2;
  if (effect == Effect::HyperBeam) return 1.5F;  // the hit comes first, and the rest may never be needed
  return charges_first(effect) ? 2 : 1;
}

// All that damage reads of a profile is as it was on entering. Speed is left out, since paralysis is common.
bool is_fresh(const Side& side, const Profile& fresh) {
  const auto differs = [&](Stat stat) { return side.stat(stat) ^ fresh.stats[index(stat)]; };
  return (differs(Stat::Attack) | differs(Stat::Defense) | differs(Stat::SpAttack) | differs(Stat::SpDefense) |
          side.borrowed_slots) == 0 &&
         std::memcmp(&side.types, &fresh.types, sizeof(Types)) == 0;
}

}  // namespace

Greedy::Greedy(const Teams& teams) : teams_(&teams) {
  Battle battle = teams.line_up();
  for (int first = 0; first < std::ssize(teams.team(SideId::P1)); ++first) {
    put_on_field(teams, battle, SideId::P1, first);
    for (int second = 0; second < std::ssize(teams.team(SideId::P2)); ++second) {
      put_on_field(teams, battle, SideId::P2, second);
      pairings_[Teams::form_of(SideId::P1, first)][second] = pair_up(battle, SideId::P1);
      pairings_[Teams::form_of(SideId::P2, second)][first] = pair_up(battle, SideId::P2);
    }
  }
}

Greedy::Pairing Greedy::pair_up(const Battle& battle, SideId id) const {
  const Side& user = battle.side(id);
  const auto foe_hp = static_cast<float>(battle.side(other(id)).max_hp);
  Pairing pairing;
  for (int slot = 0; slot < kMoveSlots; ++slot) {
    const Effect effect = data(user.moves[slot]).effect;
    const HitEstimate hit = estimate_hit(*teams_, battle, id, user.moves[slot]);
    pairing.damage[slot] = hit.damage;
    pairing.rate[slot] = hit.chance / turns_of(effect, battle.weather);
    pairing.is_situational |= is_situational(effect) || effect == Effect::BeatUp;
    if (effect == Effect::Selfdestruct) {
      pairing.sacrifice[slot] = foe_hp / static_cast<float>(user.max_hp);
    } else {
      float& threat = pairing.threats[is_special(hit.type) ? 1 : 0];
      threat = std::max(threat, std::min(1.0F, hit.damage / foe_hp) * pairing.rate[slot]);
    }
  }
  return pairing;
}

// The table goes by the items that were brought, even after Thief.
bool Greedy::is_as_tabulated(const Battle& battle, const Side& user, const Side& foe) const {
  const SideId id = &user == battle.sides.data() ? SideId::P1 : SideId::P2;
  return (user.stage(Stat::Accuracy) | foe.stage(Stat::Evasion) | foe.timer(Timer::Reflect) |
          foe.timer(Timer::LightScreen) | index(battle.weather)) == 0 &&
         !foe.has(Volatile::Foresight | Volatile::LockOn | Volatile::Substitute | kOutOfReach) &&
         is_fresh(user, teams_->profile(id, user.active)) && is_fresh(foe, teams_->profile(other(id), foe.active));
}

// Pass if no legal move is worth anything.
Choice Greedy::best_move(const Battle& battle, SideId id, Choices legal) const {
  const Side& user = battle.side(id);
  const Side& foe = battle.side(other(id));
  const auto pick = [&](const Pairing& pairing) {
    // With its last Pokémon it explodes only if it has nothing else.
    const auto stake = static_cast<float>(user.bench == 0 ? user.max_hp : user.hp);
    std::array<float, kMoveSlots> gains{};
    for (int slot = 0; slot < kMoveSlots; ++slot) {
      const float taken = std::min(pairing.damage[slot], static_cast<float>(foe.hp));
      gains[slot] = taken * pairing.rate[slot] - stake * pairing.sacrifice[slot];
    }
    // Positive floats sort as their bits do. With the slot in the lowest two, one maximum finds it without a branch.
    std::int32_t best = 0;
    for (int slot = 0; slot < kMoveSlots; ++slot) {
      const std::int32_t key = (std::bit_cast<std::int32_t>(gains[slot]) | 3) - slot;
      best = std::max(best, key & -static_cast<std::int32_t>(legal.contains(move_choice(slot))));
    }
    return best > 3 ? move_choice(~best & 3) : Choice::Pass;
  };
  const Pairing& tabulated = pairings_[Teams::form_of(id, user.active)][foe.active];
  if (!tabulated.is_situational && is_as_tabulated(battle, user, foe)) [[likely]] {
    return pick(tabulated);
  }
  return pick(pair_up(battle, id));
}

// The member that would deal the most before it fell.
Choice Greedy::best_replacement(const Battle& battle, SideId id, Choices switches) const {
  constexpr float kLeastWear = 1.0F / 16;
  const Side& foe = battle.side(other(id));
  // If the foe is being replaced too, any of its bench may come.
  const Choices foes = foe.hp == 0 ? Choices::of(0, foe.bench) : Choices{switch_choice(foe.active)};
  Choice best = *switches.begin();
  float most = 0;
  for (const Choice choice : switches) {
    const int position = position_of(choice);
    const Member& member = battle.side(id).party[position];
    const Profile& profile = teams_->profile(id, position);
    const float health = static_cast<float>(member.hp) / static_cast<float>(profile.max_hp);
    float dealt = 0;
    for (const Choice met : foes) {
      const float turns = health / std::max(kLeastWear, threat(other(id), position_of(met), position));
      const bool is_faster = profile.stats[index(Stat::Speed)] > foe.stat(Stat::Speed);
      dealt += threat(id, position, position_of(met)) * (turns + (is_faster ? 0.5F : 0));
    }
    if (is_asleep(member.status) || member.status == Status::Freeze) dealt /= 4;
    best = dealt > most ? choice : best;
    most = std::max(most, dealt);
  }
  return best;
}

Choice Greedy::without_damage(const Battle& battle, SideId id, Choices legal, Random& random) const {
  const Choices switches = Choices::from_bits(legal.bits() & kSwitchBits);
  const Choices stays = Choices::from_bits(legal.bits() & ~kSwitchBits);
  if (stays.empty()) return best_replacement(battle, id, switches);
  const Side& user = battle.side(id);
  const Side& foe = battle.side(other(id));
  // Only one that is harmless by nature leaves: two that had run out of PP would swap places for ever.
  if (!switches.empty() && threat(id, user.active, foe.active) == 0) {
    const Choice relief = best_replacement(battle, id, switches);
    if (threat(id, position_of(relief), foe.active) > 0) return relief;
  }
  return random_choice(stays, random);
}

Choice Greedy::best(const Battle& battle, SideId id, Choices legal, Random& random) const {
  if ((legal.bits() & kMoveBits) != 0) [[likely]] {
    const Side& user = battle.side(id);
    if (sleep_counter(user.status) > 1 && user.knows(Move::SleepTalk)) [[unlikely]] {
      const Choice talk = move_choice(user.slot_of(Move::SleepTalk));
      if (legal.contains(talk)) return talk;
    }
    if (const Choice move = best_move(battle, id, legal); move != Choice::Pass) return move;
  }
  return without_damage(battle, id, legal, random);
}

}  // namespace thickclub
