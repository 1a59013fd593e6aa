#include "formats/positions/possible.hpp"

#include <bit>

#include "battle/mechanics/status.hpp"
#include "battle/party_order.hpp"
#include "battle/rules/crystal.hpp"
#include "battle/rules/rules.hpp"
#include "formats/positions/fields.hpp"

namespace thickclub::positions {
namespace {

// Keeps the first requirement that fails.
struct Checker {
  std::optional<SideId> side;
  std::optional<Contradiction> found;

  void operator()(bool holds, std::string_view key, std::string_view reason) {
    if (!holds && !found) found = {side, key, std::string(reason)};
  }
};

constexpr bool is_passing(Phase phase) { return phase == Phase::PassingFirst || phase == Phase::PassingSecond; }

template <class Rules>
constexpr bool kHasShowdownOrder = std::is_same_v<typename Rules::Order, ShowdownOrder>;

template <class Rules>
void check_moves(Checker& require, const Teams& teams, SideId id, const Side& side) {
  const Moves& own = teams.team(id)[side.active].moves;
  for (int slot = 0; slot < kMoveSlots; ++slot) {
    require(side.moves[slot] != Move::None || side.pp[slot].byte_is_zero(), "borrowed_pp", "an empty slot has no PP");
    if (side.has(Volatile::Transform)) {
      require(side.is_borrowed(slot), "borrowed_pp", "after Transform, all four slots are borrowed");
    } else {
      require(own[slot] == Move::Mimic || side.moves[slot] == own[slot], "moves",
              "they can differ from the team's only after Transform, or in Mimic's slot");
      require(own[slot] == Move::Mimic || !side.is_borrowed(slot), "borrowed_pp",
              "a slot is borrowed only after Transform, or by Mimic");
      require(side.is_borrowed(slot) || side.moves[slot] == own[slot], "borrowed_pp", "a copied move needs its PP");
    }
  }
  // Otherwise Encore, Mirror Move and Sleep Talk could call one another for ever.
  const auto could_use = [&](Move move) {
    const Effect effect = data(move).effect;
    const bool locks_in = charges_first(effect) || effect == Effect::Thrash || effect == Effect::Rollout;
    return move == Move::None || move == Move::Struggle || side.knows(move) || (kHasShowdownOrder<Rules> && locks_in);
  };
  require(could_use(side.last_move), "last_move", "the Pokémon does not know this move");
  require(could_use(side.last_counter_move), "last_counter_move", "the Pokémon does not know this move");
}

void check_lock(Checker& require, const Battle& battle, const Side& side) {
  using enum Volatile;
  const Effect effect = data(side.move).effect;
  require(std::popcount(index(side.volatiles) & index(kLockedIn | Bide)) <= 1, "volatiles",
          "only one of recharging, charging, thrashing, rollout and bide can hold");
  require(!side.has(Recharging) || effect == Effect::HyperBeam, "move", "recharging needs Hyper Beam");
  require(!side.has(Charging) || charges_first(effect), "move", "charging needs a move that takes two turns");
  require(!side.has(Thrashing) || effect == Effect::Thrash, "move", "thrashing needs Thrash, Petal Dance or Outrage");
  require(!side.has(Rollout) || effect == Effect::Rollout, "move", "rollout needs the move Rollout");
  require(!side.has(Bide) || effect == Effect::Bide, "move", "bide needs the move Bide");
  require(side.has(Flying) == (side.has(Charging) && side.move == Move::Fly), "volatiles",
          "flying goes with charging and the move Fly");
  require(side.has(Underground) == (side.has(Charging) && side.move == Move::Dig), "volatiles",
          "underground goes with charging and the move Dig");
  if (battle.phase == Phase::Choosing && !side.has(kLockedIn | Bide)) {
    require(side.move == Move::None, "move", "at the start of a turn only a locked-in Pokémon has one; see last_move");
    require(!side.move_called, "move_called", "there is no move");
  }
}

void check_conditions(Checker& require, const Teams& teams, const Battle& battle, SideId id) {
  const Side& side = battle.side(id);
  const Gender foe_gender = teams.team(other(id))[battle.side(other(id)).active].gender();
  require(!side.has(Volatile::Attract) || opposite_genders(teams.team(id)[side.active].gender(), foe_gender),
          "volatiles", "attract needs opposite genders");
  require(!side.has(Volatile::Nightmare) || is_asleep(side.status) || side.hp == 0, "volatiles",
          "nightmare needs sleep");
  require(!side.has(Volatile::Wrap) || data(side.wrap_move).effect == Effect::Wrap, "wrap_move",
          "this move does not trap");
  require(!side.has(Volatile::Confusion) ||
              (side.confusion >= 1 && side.confusion <= Crystal::kConfusionTurns.greatest) || teams.has_berserk_gene(),
          "confusion", "it goes from 1 to 5, unless someone brought a Berserk Gene");
  for (int position = 0; position < std::ssize(teams.team(id)); ++position) {
    require(side.member(position).item != Item::BerserkGene || teams.has_berserk_gene(), "team",
            "one holds a Berserk Gene that nobody brought as its item");
  }
  const auto could_make_it = [&](const Pokemon& maker) { return side.substitute <= std::max(1, maker.stats.hp / 4); };
  require(std::ranges::any_of(teams.team(id), could_make_it), "substitute",
          "it has at most a quarter of the HP of a Pokémon in the team");
  const int future_sight = side.timer(Timer::FutureSight);
  require(future_sight != 1, "future_sight", "it strikes at the end of the turn in which this is 2");
  require((future_sight != 0) == (side.future_sight_damage != 0), "future_sight_damage",
          "it and future_sight need each other");
  if (battle.phase == Phase::Choosing) {
    require(!side.has(Volatile::Flinch), "volatiles", "a flinch does not last into the next turn");
    // A guard outlasts the turn only if the foe never acted, having been left at 0 HP by Spikes.
    require(!side.has(Volatile::Protect | Volatile::Endure) || battle.side(other(id)).spikes, "volatiles",
            "protect and endure do not last into the next turn");
    require(!side.just_frozen, "just_frozen", "this does not last into the next turn");
  }
}

// What only some rule sets have, or have more of.
template <class Rules>
void check_rules(Checker& require, const Teams& teams, SideId id, const Side& side) {
  constexpr std::string_view kNotHere = "these rules have no such thing";
  constexpr std::string_view kTooLong = "it does not last so long under these rules";
  require(!side.has(Volatile::Thrashing) || side.lock <= Rules::kThrashTurns.greatest, "thrashing", kTooLong);
  require(!side.has(Volatile::Bide) || side.lock <= Rules::kBideTurns.greatest, "bide", kTooLong);
  require(side.wrap <= Rules::kWrapTurns.greatest, "wrap", kTooLong);
  require(Rules::kLockOnIsTimed || side.lock_on == 0, "lock_on_turns", kNotHere);
  require(!Rules::kLockOnIsTimed || !side.has(Volatile::LockOn), "volatiles",
          "under these rules, Lock-On is its user's lock_on_turns and lock_on_target");
  require(side.lock_on != 0 || side.lock_on_target == 0, "lock_on_target", "it needs lock_on_turns");
  require(side.lock_on_target < std::ssize(teams.team(other(id))), "lock_on_target",
          "the foe's team is too small for it");
  require(!kHasShowdownOrder<Rules> || !side.just_frozen, "just_frozen", kNotHere);
  require(Rules::kToxicCountOutlivesCures || !side.is(Mark::CuredToxic), "cured_toxic", kNotHere);
  require(side.toxic == 0 || side.has(Volatile::Toxic) || side.is(Mark::CuredToxic), "cured_toxic_count",
          "it needs cured_toxic");
  require(Rules::kTurnsEndCountsDown || !side.is(Mark::Renewed), "renewed", kNotHere);
  require(!side.is(Mark::LooseWrap) || (Rules::kTurnsEndCountsDown && side.has(Volatile::Wrap)), "loose_wrap",
          "it needs wrap, and Showdown's rules");
  require(side.stray_disabled == Move::None || (!Rules::kTransformEndsDisable && side.has(Volatile::Disable)),
          "stray_disabled", "it needs disable, and Showdown's rules");
  require(side.seer == 0 || (Rules::kFutureSightIsSettledAtOnce && side.timer(Timer::FutureSight) != 0),
          "future_sight_user", "it needs future_sight, and Showdown's rules");
  require(side.seer < std::ssize(teams.team(id)), "future_sight_user", "the team is too small for it");
  require(Rules::kSleepClauseOverlooksRest || side.rested == 0, "rested", kNotHere);
  require(side.order == 0 || teams.has_beat_up(), "bench_order", "only Beat Up under Showdown's rules needs one");
  const PartyOrder order = party_order(side);
  for (std::size_t place = 0; place < order.size(); ++place) {
    require(place < teams.team(id).size() || order[place] == place, "bench_order", "the team is too small for it");
    require((side.rested >> place & 1) == 0 || is_asleep(side.member(static_cast<int>(place)).status), "rested",
            "it names a Pokémon that is not asleep");
  }
}

// What Showdown's rules have always settled by the start of a turn.
template <class Rules>
void check_settled(Checker& require, const Teams& teams, const Side& side) {
  require(Rules::kBerriesCureAtOnce || (mechanics::cured_by(data(side.item).effect) & index(side.status)) == 0,
          "status", "under these rules its berry would have cured it already");
  require(!Rules::kStatsAreAlwaysFresh || side.stats == usual_stats(teams, side), "stats",
          "under these rules they follow from the stages and the status");
}

void check_side_in_phase(Checker& require, const Battle& battle, const Side& side, const Side& foe) {
  require(!side.passing || is_passing(battle.phase), "passing", "the phase must be passing_first or passing_second");
  require(!side.passing || side.bench != 0, "passing", "there is nobody to pass to");
  require(battle.phase != Phase::PassingFirst || !foe.passing || side.move != Move::None, "move",
          "in passing_first, the side that has yet to act needs the move that it chose");
}

template <class Rules>
void check_phase(Checker& require, const Battle& battle) {
  const auto& [p1, p2] = battle.sides;
  const Phase phase = battle.phase;
  if (phase == Phase::Choosing || is_passing(phase)) {
    // The cartridge overlooks a replacement that Spikes bring down at the very end of a turn.
    const auto stands = [](const Side& side) { return side.hp > 0 || (side.spikes && !kHasShowdownOrder<Rules>); };
    require(stands(p1) && stands(p2), "phase", "an active Pokémon has fainted");
  }
  require(!is_passing(phase) || p1.passing != p2.passing, "phase", "exactly one side must be passing");
  if (phase == Phase::Replacing) {
    require(p1.hp == 0 || p2.hp == 0, "phase", "no active Pokémon has fainted");
    require(!p1.is_defeated() && !p2.is_defeated(), "phase", "a side has no Pokémon left");
  }
  require(phase != Phase::P1Won || p2.is_defeated(), "phase", "p2 has Pokémon left");
  require(phase != Phase::P2Won || p1.is_defeated(), "phase", "p1 has Pokémon left");
  require(phase != Phase::Tie || (p1.is_defeated() && p2.is_defeated()) || battle.turn == kTurnLimit, "phase",
          "a tie needs both sides to be defeated, or the last turn");
  require(phase == Phase::Replacing || battle.resume_at == 0 ||
              (kHasShowdownOrder<Rules> && is_passing(phase) && (battle.resume_at & ShowdownOrder::kUpkeepDone) == 0),
          "resume_at", "a turn cannot go on from there in this phase");
  require((battle.weather == Weather::None) == (battle.weather_turns == 0), "weather_turns",
          "it and weather need each other");
}

template <class Rules>
std::optional<Contradiction> find_contradiction_under(const Teams& teams, const Battle& battle) {
  Checker require;
  check_phase<Rules>(require, battle);
  for (const SideId id : kSides) {
    require.side = id;
    check_side_in_phase(require, battle, battle.side(id), battle.side(other(id)));
    check_rules<Rules>(require, teams, id, battle.side(id));
    check_moves<Rules>(require, teams, id, battle.side(id));
    check_lock(require, battle, battle.side(id));
    if (battle.phase == Phase::Choosing) check_settled<Rules>(require, teams, battle.side(id));
    check_conditions(require, teams, battle, id);
  }
  return require.found;
}

}  // namespace

std::optional<Contradiction> find_contradiction(const Teams& teams, const Battle& battle) {
  return with_rules(teams.format().rules,
                    [&]<class Rules>(Rules /*rules*/) { return find_contradiction_under<Rules>(teams, battle); });
}

}  // namespace thickclub::positions
