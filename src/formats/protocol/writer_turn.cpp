// The frame of a turn: entrances, moves, faints and the upkeep.
#include <fmt/core.h>

#include <utility>

#include "battle/mechanics/accuracy.hpp"
#include "battle/rules/showdown.hpp"
#include "dex/names.hpp"
#include "formats/labels.hpp"
#include "formats/protocol/failures.hpp"
#include "formats/protocol/writer.hpp"

namespace thickclub {

ProtocolWriter::ProtocolWriter(const Teams& teams, const Names& names, bool exact_hp)
    : out_(teams, names, exact_hp), verbatim_(teams.format().rules == RuleSet::Showdown) {
  out_.add({"|"});
  for (const SideId id : kSides) out_.add({fmt::format("|teamsize|{}|{}", label(id), teams.team(id).size())});
  out_.add({"|start"});
}

void ProtocolWriter::begin_update(Choice p1, Choice p2) {
  out_.settle();
  out_.add({"|"});
  told(SideId::P1).switching = is_switch(p1) && p2 != Choice::Pass && !is_switch(p2);
  told(SideId::P2).switching = is_switch(p2) && p1 != Choice::Pass && !is_switch(p1);
}

void ProtocolWriter::observe(const Battle& battle, const Event& event) {
  if (!std::holds_alternative<event::SentOut>(event)) tell_pursuit(battle);
  std::visit([&](auto e) { on(battle, e); }, event);
}

void ProtocolWriter::join(const Battle& battle) {
  for (const SideId id : kSides) on(battle, event::SentOut{id, Entrance::Lead});
  for (const SideId id : kSides) {
    using enum Volatile;
    const Side& side = battle.side(id);
    action_.user = other(id);
    seers_[index(id)] = verbatim_ ? side.seer : side.active;
    if (side.has(Transform)) on(battle, event::VolatileStarted{id, Transform, Cause::Move});
    if (side.has(Toxic) && side.status == Status::Poison) say(id, "|-status|{0}|tox|[silent]");
    if (side.has(Toxic)) out_.party(id).badly_poisoned = 1U << side.active;
    for (int stat = 0; stat < kStageCount; ++stat) {
      if (side.stages[stat] != 0) on(battle, event::StageChanged{id, static_cast<Stat>(stat), side.stages[stat]});
    }
    for (const Volatile condition :
         {Disable, Confusion, Attract, Encore, Foresight, Substitute, Mist, LeechSeed, Nightmare, Curse, FocusEnergy}) {
      if (side.has(condition)) on(battle, event::VolatileStarted{id, condition, Cause::Move});
    }
    for (const Timer timer : {Timer::Reflect, Timer::LightScreen, Timer::Safeguard}) {
      if (side.timer(timer) != 0) on(battle, event::TimerStarted{id, timer});
    }
    if (side.spikes) on(battle, event::SpikesChanged{id});
    if (side.hp == 0) on(battle, event::Fainted{id});
  }
  if (battle.weather != Weather::None) on(battle, event::WeatherStarted{});
  on(battle, event::TurnStarted{});
  if (battle.is_over()) on(battle, event::BattleEnded{});
}

void ProtocolWriter::on(const Battle& battle, event::TurnStarted /*e*/) {
  on(battle, event::UpkeepEnded{});
  action_ = {};
  for (const SideId id : kSides) {
    told(id).charging = battle.side(id).has(Volatile::Charging);
    told(id).pursuing = false;
    told(id).countered_nothing.reset();
  }
  const int left = kTurnLimit - battle.turn;
  if (verbatim_ && (left <= 10 || (left <= 100 && left % 10 == 0) || (left <= 500 && left % 100 == 0))) {
    out_.add({fmt::format("|bigerror|You will auto-tie if the battle doesn't end in {} turn{} (on turn {}).", left,
                          left == 1 ? "" : "s", kTurnLimit)});
  }
  out_.add({fmt::format("|turn|{}", battle.turn)});
}

void ProtocolWriter::on(const Battle& battle, event::BattleEnded /*e*/) {
  tell_faints();
  if (!battle.sides[0].is_defeated() && !battle.sides[1].is_defeated()) {
    on(battle, event::UpkeepEnded{});
    out_.add({fmt::format("|message|It is turn {}. You have hit the turn limit!", kTurnLimit)});
  }
  out_.add({"|"});
  if (battle.phase == Phase::Tie) return out_.add({"|tie"});
  out_.add({"|win|" + out_.party(battle.won_by(SideId::P1) ? SideId::P1 : SideId::P2).player});
}

void ProtocolWriter::on(const Battle& battle, event::SentOut e) {
  const Side& side = battle.side(e.side);
  Transcript::Party& party = out_.party(e.side);
  if (e.entrance == Entrance::Dragged) action_.dragged_out = out_.benched(e.side, party.order[0]);
  std::swap(party.order[0], *std::find(party.order.begin(), party.order.end(), side.active));
  party.on_field = true;
  const bool passed = e.entrance == Entrance::BatonPass;
  told(e.side) = {.wrap = side.wrap_move};
  const std::string_view pattern = e.entrance == Entrance::Dragged ? "|drag|{0}|{2}|{3}"
                                   : passed                        ? "|switch|{0}|{2}|{3}|[from] Baton Pass"
                                                                   : "|switch|{0}|{2}|{3}";
  out_.add(out_.line_with_hp(battle, e.side, pattern, details_of(out_.teams().team(e.side)[side.active])));
  if (e.entrance != Entrance::Dragged) action_ = {.user = e.side};
  Told& foe = told(other(e.side));
  if (std::exchange(foe.attracted, false)) say(e.side, "|-end|{1}|Attract|[silent]");
  if (foe.wrap != Move::None && !battle.side(other(e.side)).has(Volatile::Wrap)) {
    say(e.side, "|-end|{1}|{2}|[partiallytrapped]|[silent]", showdown_name(std::exchange(foe.wrap, Move::None)));
  }
}

// Bad poison becomes plain poison once a Pokémon has left, which Showdown tells when it comes back.
void ProtocolWriter::on(const Battle& battle, event::Arrived e) {
  const Side& side = battle.side(e.side);
  if (out_.status(e.side, side.active, side.status) == "tox") say(e.side, "|-status|{0}|psn|[silent]");
  out_.party(e.side).badly_poisoned &= ~(1U << side.active);
}

void ProtocolWriter::tell_pursuit(const Battle& battle) {
  for (const SideId id : kSides) {
    if (!told(id).switching || battle.side(other(id)).move != Move::Pursuit) continue;
    told(id).switching = false;
    told(other(id)).pursuing = true;
    say(id, "|-activate|{0}|move: Pursuit");
  }
}

void ProtocolWriter::queue_faint(SideId id) {
  if (out_.party(id).on_field && !std::ranges::contains(fainting_, id)) {
    fainting_.push_back(id);
  }
}

void ProtocolWriter::tell_faint(SideId id) {
  if (!out_.party(id).on_field) return;
  say(id, "|faint|{0}");
  if (told(id).takes_foe_down) say(id, "|-activate|{0}|move: Destiny Bond");
  out_.party(id).on_field = false;
  told(id) = {};
}

void ProtocolWriter::tell_faints() {
  for (const SideId id : std::exchange(fainting_, {})) tell_faint(id);
}

void ProtocolWriter::on(const Battle& /*battle*/, event::Fainted e) {
  queue_faint(e.side);
  tell_faints();
}

void ProtocolWriter::begin_action(SideId user, Move chosen) {
  action_ = {.user = user, .chose_foe = aims_at_foe(chosen, {Type::Ghost, Type::Ghost})};
}

void ProtocolWriter::announce(const Battle& battle, SideId user, Move move, bool called) {
  const Move caller = called && action_.user == user ? action_.move : Move::None;
  if (caller == Move::None) begin_action(user, move);
  action_.move = move;
  say(user, aims_at_foe(move, battle.side(user).types) ? "|move|{0}|{2}|{1}" : "|move|{0}|{2}|{0}",
      showdown_name(move));
  const Effect calling = data(caller).effect;
  if (calling == Effect::Metronome || calling == Effect::MirrorMove || calling == Effect::SleepTalk) {
    out_.tag_move(fmt::format("[from] {}", showdown_name(caller)));
  } else if (told(user).pursuing) {
    out_.tag_move("[from] Pursuit");
  }
}

void ProtocolWriter::on(const Battle& battle, event::UsedMove e) {
  announce(battle, e.side, e.move, e.called);
  if (data(e.move).effect == Effect::Selfdestruct) queue_faint(e.side);
  const Side& foe = battle.side(other(e.side));
  if (e.move == Move::PerishSong && verbatim_ && mechanics::is_out_of_reach<Showdown>(battle.side(e.side), foe)) {
    say(e.side == SideId::P1 ? Part::LastEffect : Part::Effect, e.side, "|-miss|{0}|{1}");
  }
  if (e.move == Move::SolarBeam && !told(e.side).charging) {
    out_.tag_move("[still]");
    say(e.side, "|-prepare|{0}|Solar Beam");
    say(e.side, "|-anim|{0}|Solar Beam|{1}");
  }
}

void ProtocolWriter::on(const Battle& battle, event::BeganCharging e) {
  announce(battle, e.side, e.move, e.called);
  out_.tag_move("[still]");
  say(e.side, "|-prepare|{0}|{2}", showdown_name(e.move));
}

void ProtocolWriter::on(const Battle& battle, event::CouldNotMove e) {
  constexpr auto kReasons = std::to_array<std::string_view>(
      {"|cant|{0}|recharge", "|cant|{0}|slp", "|cant|{0}|frz", "|cant|{0}|flinch", "|cant|{0}|Attract",
       "|cant|{0}|Disable|{2}", "|cant|{0}|par", "|cant|{0}|nopp|{2}"});
  const Move chosen = battle.side(e.side).move;
  say(e.side, kReasons[index(e.hindrance)], showdown_name(chosen));
  lose_move(battle, e.side);
}

void ProtocolWriter::lose_move(const Battle& battle, SideId id) {
  begin_action(id, battle.side(id).move);
  if (std::exchange(told(id).biding, false)) say(Part::Last, id, "|-end|{0}|move: Bide|[silent]");
}

void ProtocolWriter::on(const Battle& battle, event::MoveFailed e) {
  const Side& user = battle.side(e.side);
  const Side& foe = battle.side(other(e.side));
  if (upkeep_ == Upkeep::Open) {  // Future Sight
    const bool is_here = seers_[index(e.side)] == user.active && out_.party(e.side).on_field;
    say(e.side, is_here ? "|-miss|{0}|{1}" : "|-miss|{2}|{1}", out_.benched(e.side, seers_[index(e.side)]));
    if (verbatim_) out_.tag_move("[miss]");  // whichever move came last
  } else if (verbatim_ && e.failure == Failure::Failed && action_.move == told(other(e.side)).countered_nothing &&
             !foe.has(Volatile::Substitute)) {
    out_.add(out_.line_with_hp(battle, other(e.side), "|-damage|{0}|{3}"));  // it returns the foe's own 0 damage
  } else if (!action_.unleashes_bide) {
    const bool counters = action_.move == Move::Counter || action_.move == Move::MirrorCoat;
    if (counters && e.failure == Failure::Failed) told(e.side).countered_nothing = action_.move;
    if (action_.move != user.move) announce(battle, e.side, user.move, user.move_called);  // it failed to charge
    tell_failure(battle, e.side, action_.move, e.failure);
  } else if (told(e.side).hurt_while_biding) {
    tell_failure(battle, e.side, Move::Tackle, foe.has(Volatile::Protect) ? Failure::Protect : Failure::Missed);
  } else {
    say(Part::Effect, e.side, "|-fail|{0}");
  }
  action_.failed = true;
}

void ProtocolWriter::tell_failure(const Battle& battle, SideId id, Move move, Failure failure) {
  const Side& foe = battle.side(other(id));
  const auto gender = [&](SideId of) { return out_.teams().team(of)[battle.side(of).active].gender(); };
  const Excuse excuse = excuse_for({.user = battle.side(id),
                                    .foe = foe,
                                    .move = move,
                                    .failure = failure,
                                    .genders_differ = opposite_genders(gender(id), gender(other(id))),
                                    .foe_badly_poisoned = out_.status(other(id), foe.active, foe.status) == "tox"});
  // Bide has no |move| line when it is unleashed, and Showdown tags whichever came last.
  if (!excuse.tag.empty() && (verbatim_ || !action_.unleashes_bide)) out_.tag_move(excuse.tag);
  if (excuse.line.empty() && verbatim_) return;
  say(Part::Effect, id, excuse.line.empty() ? "|-fail|{0}" : excuse.line, showdown_name(move));
}

void ProtocolWriter::on(const Battle& /*battle*/, event::NothingHappened e) {
  out_.add({"|-nothing"});
  if (verbatim_) say(e.side, "|-fail|{0}");
}

void ProtocolWriter::on(const Battle& /*battle*/, event::UpkeepBegan /*e*/) {
  if (std::exchange(upkeep_, Upkeep::Open) == Upkeep::Open) return;
  action_ = {};
  out_.add({"|"});
}

void ProtocolWriter::on(const Battle& /*battle*/, event::UpkeepEnded /*e*/) {
  if (std::exchange(upkeep_, Upkeep::Closed) == Upkeep::Open) out_.add({"|upkeep"});
}

}  // namespace thickclub
