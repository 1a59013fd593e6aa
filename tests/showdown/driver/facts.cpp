#include "showdown/driver/facts.hpp"

#include <fmt/format.h>

#include "battle/engine.hpp"
#include "battle/party_order.hpp"
#include "dex/names.hpp"
#include "formats/labels.hpp"

namespace thickclub::test_kit {
namespace {

using Facts = std::vector<std::string>;

std::string item_id(Item item) {
  return data(item).effect == ItemEffect::Mail ? "mail" : normalise(showdown_name(item));
}

std::string slots(const Moves& moves, const std::array<Pp, kMoveSlots>& pp) {
  std::string text;
  for (int slot = 0; slot < kMoveSlots && moves[slot] != Move::None; ++slot) {
    text += fmt::format(" {}:{}", id(moves[slot]), pp[slot].left());
  }
  return text;
}

class SideFacts {
 public:
  SideFacts(const Teams& teams, const Battle& battle, SideId side_id, Facts& facts)
      : teams_(teams), battle_(battle), id_(side_id), side_(battle.side(side_id)), facts_(facts) {}

  void tell_all() {
    tell("may choose {}", list(choices(teams_, battle_, id_)));
    tell_party();
    tell_field();
    tell_active();
    tell_counters();
    tell_conditions();
  }

 private:
  template <class... Details>
  void tell(fmt::format_string<Details...> format, Details&&... details) {
    facts_.push_back(fmt::format("{} {}", label(id_), fmt::format(format, std::forward<Details>(details)...)));
  }
  void tell_count(std::string_view what, int count) {
    if (count != 0) tell("{} {}", what, count);
  }
  void tell_move(std::string_view what, Move move) {
    if (move != Move::None) tell("{} {}", what, id(move));
  }

  void tell_party() {
    const Team& team = teams_.team(id_);
    for (int position = 0; position < static_cast<int>(team.size()); ++position) {
      const Member member = side_.member(position);
      tell("member {} {} [{}] [{}]{}", position + 1, member.hp, label(member.status), item_id(member.item),
           slots(team[position].moves, member.pp));
      if ((side_.rested >> position & 1) != 0) tell("member {} rests", position + 1);
    }
    if (!teams_.has_beat_up()) return;
    std::string order;
    for (const int position : party_order(side_)) {
      if (position < static_cast<int>(team.size())) order += std::to_string(position + 1);
    }
    tell("order {}", order);
  }

  void tell_field() {
    for (const Timer timer : {Timer::Reflect, Timer::LightScreen, Timer::Safeguard}) {
      tell_count(normalise(label(timer)), side_.timer(timer));
    }
    tell_count("spikes", side_.spikes ? 1 : 0);
    if (const int turns = side_.timer(Timer::FutureSight); turns != 0) {
      tell("futuremove {} for {} by {}", turns - 1, side_.future_sight_damage, side_.seer + 1);
    }
  }

  void tell_active() {
    const Pokemon& form = teams_.form(side_.form);
    tell("active {} {} {}/{}{}", side_.active + 1, index(form.species), name(side_.types[0]), name(side_.types[1]),
         slots(side_.moves, side_.pp));
    tell("stats {} stages {}", fmt::join(side_.stats, ","), fmt::join(side_.stages, ","));
    tell("hidden power {} {}", name(hidden_power_type(form.dvs)), hidden_power_power(form.dvs));
    tell_move("last move", side_.last_counter_move);
    tell_move("last move for encore", side_.last_move);
    if (battle_.phase == Phase::PassingFirst && !side_.passing) {
      side_.has(Volatile::Recharging) ? tell("will use recharge") : tell_move("will use", side_.move);
    }
  }

  void tell_counters() {
    tell_count("confusion", side_.has(Volatile::Confusion) && side_.confusion == 0 ? 256 : side_.confusion);
    tell_count("substitute", side_.substitute);
    tell_count("perishsong", side_.perish_song);
    tell_count("rage count", side_.rage);
    const Effect kept = side_.is(Mark::Renewed) ? data(side_.move).effect : Effect::Hit;
    const bool braced = kept == Effect::Protect || kept == Effect::Endure;
    const bool cut = kept == Effect::FuryCutter;
    if (side_.protect_streak != 0) tell("stall {} at {}", braced ? 2 : 1, 255 >> side_.protect_streak);
    if (side_.fury_cutter != 0) tell("furycutter {} times {}", cut ? 2 : 1, 1 << side_.fury_cutter);
    if (side_.has(Volatile::Toxic) || side_.is(Mark::CuredToxic) || side_.toxic != 0)
      tell("residualdmg {}", side_.toxic);
    if (side_.lock_on != 0) tell("lockon {} on {}", int{side_.lock_on}, side_.lock_on_target + 1);
  }

  void tell_conditions() {
    for (unsigned rest = index(side_.volatiles); rest != 0; rest &= rest - 1) {
      tell_condition(static_cast<Volatile>(rest & -rest));
    }
  }

  void tell_condition(Volatile condition) {
    const int turns = side_.is(Mark::Renewed) ? 2 : 1;
    switch (condition) {
      using enum Volatile;
      case Recharging: return tell("mustrecharge {}", turns);
      case Charging: return tell("charging {} {}", id(side_.move), turns);
      case Thrashing: return tell("lockedmove {} {}", id(side_.move), side_.lock);
      case Rollout: return tell("rollout {} after {}", turns, side_.lock);
      case Bide: return tell("bide {} for {}", side_.lock, side_.bide_damage);
      case Disable: return tell("disable {} {}", id(side_.disabled_move()), side_.disable);
      case Encore: return tell("encore {} {}", id(side_.moves[side_.slot]), side_.encore);
      case Wrap:
        return tell("partiallytrapped {} {} {}", id(side_.wrap_move), side_.wrap,
                    side_.is(Mark::LooseWrap) ? "loose" : "held");
      default: return tell("has {}", normalise(label(condition)));
    }
  }

  const Teams& teams_;
  const Battle& battle_;
  SideId id_;
  const Side& side_;
  Facts& facts_;
};

std::string_view phase_of(const Battle& battle) {
  switch (battle.phase) {
    case Phase::Choosing: return "choosing";
    case Phase::P1Won: return "won by p1";
    case Phase::P2Won: return "won by p2";
    case Phase::Tie: return "tied";
    default: return (battle.resume_at & ShowdownOrder::kUpkeepDone) != 0 ? "stopped after upkeep" : "stopped";
  }
}

}  // namespace

std::string id(Move move) { return normalise(showdown_name(move)); }

Facts facts_of(const Teams& teams, const Battle& battle) {
  Facts facts{fmt::format("turn {} {}", battle.turn, phase_of(battle)),
              fmt::format("weather {} {}", label(battle.weather), battle.weather_turns)};
  for (const SideId side : kSides) SideFacts(teams, battle, side, facts).tell_all();
  return facts;
}

}  // namespace thickclub::test_kit
