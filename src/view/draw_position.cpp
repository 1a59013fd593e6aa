#include <utility>

#include "battle/mechanics/attack.hpp"
#include "view/draw.hpp"

namespace thickclub {
namespace {

// Rebuilds one side of a battle, and its part of Revealed, from what the viewer knows of it.
template <class Rules>
class SideDrawer {
 public:
  SideDrawer(const View& view, SideId id, DrawnPosition& position, FastDice& dice)
      : view_(view),
        id_(id),
        seen_(view.side(id)),
        teams_(position.teams),
        side_(position.battle.side(id)),
        shown_(position.revealed.side(id)),
        dice_(dice) {}

  void draw() {
    side_.party[0] = side_;
    for (int member = 0; member < static_cast<int>(seen_.party.size()); ++member) draw_member(member);
    side_.timers = seen_.timers;
    side_.spikes = seen_.spikes;
    side_.seer = seen_.seer;
    side_.order = seen_.order;
    take_the_field();
    compute_stats();
    draw_counters();
    if (Rules::kSleepClauseOverlooksRest && Rules::sleep_clause(view_.format.clauses)) side_.rested = shown_.resting;
    if (id_ != view_.viewer) draw_choice();
  }

 private:
  int between(int least, int greatest) { return least + dice_.random().below(std::max(1, greatest - least + 1)); }

  void draw_member(int member) {
    const SeenPokemon& seen = seen_.party[member];
    const Pokemon& set = teams_.team(id_)[member];
    Member& drawn = side_.party[member];
    const HpRange range = hp_showing_as(seen.hp, set.stats.hp);
    drawn.hp = id_ == view_.viewer || view_.display.exact_hp ? seen.hp : between(range.least, range.greatest);
    drawn.status = seen.status;
    if (is_asleep(seen.status)) {
      shown_.sleep[member] = first_sleep_counter(seen);
      drawn.status = sleep(shown_.sleep[member] - seen.turns_slept);
    }
    if (seen.item_known) drawn.item = seen.item;
    for (int slot = 0; slot < kMoveSlots; ++slot) {
      drawn.pp[slot].add(-std::min<int>(seen.pp_used[slot], drawn.pp[slot].left()));
      shown_.slots[member] |= static_cast<unsigned>(seen.all_moves_known || seen.moves[slot] != Move::None) << slot;
    }
    shown_.show_member(member);
    shown_.item_shown |= static_cast<unsigned>(seen.item_known) << member;
    shown_.went_hungry |= static_cast<unsigned>(seen.lacks_leftovers) << member;
    shown_.resting |= static_cast<unsigned>(seen.resting) << member;
  }

  int first_sleep_counter(const SeenPokemon& seen) {
    constexpr int kTries = 200;  // enough for any sleep that the rules allow
    for (int i = 0; i < kTries; ++i) {
      const int counter = seen.resting ? Rules::kRestCounter : Rules::sleep_counter(dice_, id_);
      if (counter > seen.turns_slept) return counter;
    }
    return seen.turns_slept + 1;
  }

  void take_the_field() {
    const SeenActive& active = seen_.active;
    side_.active = active.member;
    static_cast<Member&>(side_) = std::exchange(side_.party[active.member], {});
    static_cast<Profile&>(side_) = teams_.profile(id_, active.member);
    static_cast<Transient&>(side_) = active.conditions;
    side_.bench = 0;
    for (int member = 0; member < kPartySize; ++member) {
      side_.bench |= static_cast<unsigned>(side_.party[member].hp > 0) << member;
    }
    if (side_.has(Volatile::Transform)) side_.form = Teams::form_of(other(id_), active.copied);
    side_.types = active.types;
    for (int slot = 0; slot < kMoveSlots; ++slot) {
      if (!side_.is_borrowed(slot)) continue;
      side_.party[active.member].pp[slot] = std::exchange(side_.pp[slot], active.borrowed_pp[slot]);
      side_.moves[slot] = active.borrowed_moves[slot];
    }
    side_.just_frozen = active.just_frozen;
  }

  void compute_stats() {
    if constexpr (Rules::kStatsAreAlwaysFresh) return mechanics::recompute_stats<Rules>(teams_, side_);
    mechanics::apply_stages(teams_, side_);
    const Status status = side_.status;
    for (const auto& [applies, cause] :
         {std::pair{seen_.active.attack_cut, Status::Burn}, {seen_.active.speed_cut, Status::Paralysis}}) {
      side_.status = applies ? cause : Status::None;
      mechanics::apply_status_penalty(side_);
    }
    side_.status = status;
  }

  // Draws what a counter began at, given that it has not yet run out.
  void draw_counter(Volatile condition, Range range, int elapsed, std::uint8_t& first, std::uint8_t& now) {
    if (!side_.has(condition)) return;
    first = between(std::max<int>(range.least, elapsed + 1), range.greatest);
    now = first - elapsed;
  }

  static constexpr Range confusion_turns(Cause cause) {
    if (cause == Cause::Item && !Rules::kBerserkGeneRollsConfusion) return {256, 256};
    return cause == Cause::Fatigue ? Rules::kFatigueTurns : Rules::kConfusionTurns;
  }

  void draw_counters() {
    const SeenActive& active = seen_.active;
    const Elapsed& elapsed = active.elapsed;
    draw_counter(Volatile::Confusion, confusion_turns(active.confused_by), elapsed.confusion, shown_.confusion,
                 side_.confusion);
    draw_counter(Volatile::Disable, Rules::kDisableTurns, elapsed.disable, shown_.disable, side_.disable);
    draw_counter(Volatile::Encore, Rules::kEncoreTurns, elapsed.encore, shown_.encore, side_.encore);
    draw_counter(Volatile::Wrap, Rules::kWrapTurns, elapsed.wrap, shown_.wrap, side_.wrap);
    draw_counter(Volatile::Thrashing, Rules::kThrashTurns, elapsed.lock, shown_.lock, side_.lock);
    draw_counter(Volatile::Bide, Rules::kBideTurns, elapsed.lock, shown_.lock, side_.lock);
    if (side_.has(Volatile::Substitute)) {
      const int whole = side_.max_hp / 4;
      side_.substitute = active.substitute_hit ? between(1, whole - 1) : whole;
    }
    shown_.confused_by = active.confused_by;
    shown_.substitute_hit = active.substitute_hit;
    shown_.percent_before_bide = active.percent_before_bide;
  }

  void draw_choice() {
    if (side_.has(Volatile::Bide)) {
      const int percent_lost = seen_.active.percent_before_bide - hp_percent(side_.hp, side_.max_hp);
      side_.bide_damage = std::max(0, percent_lost * side_.max_hp / 100);
    }
    shown_.last_moved = view_.turn - (view_.phase == Phase::Choosing ? 1 : 0);
    side_.slot = side_.slot_of(side_.last_move) % kMoveSlots;
    if (view_.phase != Phase::PassingFirst || side_.passing || side_.move != Move::None) return;
    Options slots(slots_with_pp(side_));
    if (side_.has(Volatile::Disable)) slots.remove(side_.disabled_slot);
    if (!side_.has(Volatile::Encore) && !slots.empty()) side_.slot = slots[between(0, slots.size() - 1)];
    side_.move = slots.empty() ? Move::Struggle : side_.moves[side_.slot];
  }

  const View& view_;
  SideId id_;
  const SeenSide& seen_;
  const Teams& teams_;
  Side& side_;
  Disclosure& shown_;
  FastDice& dice_;
};

// Who foresaw it against whom is not kept, so the two on the field stand in.
template <class Rules>
void foresee(DrawnPosition& position, FastDice& dice) {
  Silence silence;
  const mechanics::Turn<Rules, FastDice, Silence> turn{position.teams, position.battle, dice, silence};
  for (const SideId id : kSides) {
    Side& user = position.battle.side(id);
    const Side& foe = position.battle.side(other(id));
    if (user.timer(Timer::FutureSight) == 0) continue;
    user.future_sight_damage = mechanics::base_damage_of(turn, user, foe, mechanics::Attack(Move::FutureSight, foe));
  }
}

}  // namespace

DrawnPosition draw_position(const View& view, const Team& foe, Random& random) {
  const bool as_p1 = view.viewer == SideId::P1;
  DrawnPosition position{.teams = Teams(as_p1 ? view.team : foe, as_p1 ? foe : view.team, view.format)};
  Battle& battle = position.battle = position.teams.line_up();
  battle.phase = view.phase;
  battle.resume_at = view.resume_at;
  battle.weather = view.weather;
  battle.weather_turns = view.weather_turns;
  battle.loaded_move = view.loaded_move;
  battle.turn = view.turn;
  FastDice dice(random);
  with_rules(view.format.rules, [&]<class Rules>(Rules /*rules*/) {
    for (const SideId id : kSides) SideDrawer<Rules>(view, id, position, dice).draw();
    foresee<Rules>(position, dice);
  });
  random = dice.random();
  return position;
}

}  // namespace thickclub
