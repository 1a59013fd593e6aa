// The frame of a turn: entrances, moves, faints and the upkeep.
#include <fmt/core.h>

#include <utility>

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
  out_.add({"|"});
  told(SideId::P1).switching = is_switch(p1) && p2 != Choice::Pass && !is_switch(p2);
  told(SideId::P2).switching = is_switch(p2) && p1 != Choice::Pass && !is_switch(p1);
}

void ProtocolWriter::observe(const Battle& battle, const Event& event) {
  const auto* damage = std::get_if<event::Damaged>(&event);
  const bool is_entering = std::holds_alternative<event::SentOut>(event);
  if (!is_entering && (damage == nullptr || damage->cause != Cause::Spikes)) tell_entry_effects(battle);
  if (!is_entering) tell_pursuit(battle);
  std::visit([&](auto e) { on(battle, e); }, event);
}

void ProtocolWriter::end_update(const Battle& battle) {
  tell_entry_effects(battle);
  if (upkeep_ == Upkeep::Open && !battle.is_over()) close_upkeep(battle);
}

void ProtocolWriter::join(const Battle& battle) {
  for (const SideId id : kSides) on(battle, event::SentOut{id, Entrance::Lead});
  for (const SideId id : kSides) {
    using enum Volatile;
    const Side& side = battle.side(id);
    action_.user = other(id);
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
  close_upkeep(battle);
  upkeep_ = Upkeep::Ahead;
  for (const SideId id : kSides) told(id).charging = battle.side(id).has(Volatile::Charging);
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
    close_upkeep(battle);
    out_.add({fmt::format("|message|It is turn {}. You have hit the turn limit!", kTurnLimit)});
  }
  out_.add({"|"});
  if (battle.phase == Phase::Tie) return out_.add({"|tie"});
  out_.add({"|win|" + out_.party(battle.won_by(SideId::P1) ? SideId::P1 : SideId::P2).player});
}

void ProtocolWriter::on(const Battle& battle, event::SentOut e) {
  if (e.entrance != Entrance::Replacement) tell_entry_effects(battle);
  const Side& side = battle.side(e.side);
  Transcript::Party& party = out_.party(e.side);
  std::swap(party.order[0], *std::find(party.order.begin(), party.order.end(), side.active));
  party.on_field = true;
  const bool passed = e.entrance == Entrance::BatonPass;
  told(e.side) = {.wrap = passed ? told(e.side).wrap : Move::None,
                  .poison_eases = out_.status(e.side, side.active, side.status) == "tox"};
  const std::string_view pattern = e.entrance == Entrance::Dragged ? "|drag|{0}|{2}|{3}"
                                   : passed                        ? "|switch|{0}|{2}|{3}|[from] Baton Pass"
                                                                   : "|switch|{0}|{2}|{3}";
  out_.add(out_.line_with_hp(battle, e.side, pattern, details_of(out_.teams().team(e.side)[side.active])));
  if (e.entrance != Entrance::Dragged) action_ = {.user = e.side};
  if (std::exchange(told(other(e.side)).attracted, false) && !battle.side(other(e.side)).has(Volatile::Attract)) {
    say(e.side, "|-end|{1}|Attract|[silent]");
  }
}

void ProtocolWriter::tell_entry_effects(const Battle& battle) {
  for (const SideId id : kSides) {
    if (!std::exchange(told(id).poison_eases, false)) continue;
    out_.party(id).badly_poisoned &= ~(1U << battle.side(id).active);
    if (battle.side(id).hp > 0) say(id, "|-status|{0}|psn|[silent]");
  }
}

void ProtocolWriter::tell_pursuit(const Battle& battle) {
  for (const SideId id : kSides) {
    if (!told(id).switching || battle.side(other(id)).move != Move::Pursuit) continue;
    told(id).switching = false;
    say(id, "|-activate|{0}|move: Pursuit");
  }
}

void ProtocolWriter::queue_faint(SideId id) {
  if (out_.party(id).on_field && std::find(fainting_.begin(), fainting_.end(), id) == fainting_.end()) {
    fainting_.push_back(id);
  }
}

void ProtocolWriter::tell_faints() {
  for (const SideId id : std::exchange(fainting_, {})) {
    say(id, "|faint|{0}");
    out_.party(id).on_field = false;
    told(id) = {};
  }
}

void ProtocolWriter::on(const Battle& /*battle*/, event::Fainted e) {
  queue_faint(e.side);
  tell_faints();
}

void ProtocolWriter::begin_action(const Battle& /*battle*/, SideId user, Move chosen) {
  action_ = {.user = user, .chose_foe = aims_at_foe(chosen, {Type::Ghost, Type::Ghost})};
}

void ProtocolWriter::announce(const Battle& battle, SideId user, Move move, bool called) {
  const Move caller = called && action_.user == user ? action_.move : Move::None;
  if (caller == Move::None) begin_action(battle, user, move);
  action_.move = move;
  say(user, aims_at_foe(move, battle.side(user).types) ? "|move|{0}|{2}|{1}" : "|move|{0}|{2}|{0}",
      showdown_name(move));
  const Effect calling = data(caller).effect;
  if (calling == Effect::Metronome || calling == Effect::MirrorMove || calling == Effect::SleepTalk) {
    out_.tag_move(fmt::format("[from] {}", showdown_name(caller)));
  } else if (move == Move::Pursuit && out_.lines().rbegin()[1].text.ends_with("|move: Pursuit")) {
    out_.tag_move("[from] Pursuit");
  }
}

void ProtocolWriter::on(const Battle& battle, event::UsedMove e) {
  announce(battle, e.side, e.move, e.called);
  if (data(e.move).effect == Effect::Selfdestruct) queue_faint(e.side);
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
  begin_action(battle, e.side, chosen);
  say(e.side, kReasons[index(e.hindrance)], showdown_name(chosen));
}

void ProtocolWriter::on(const Battle& battle, event::MoveFailed e) {
  const Side& user = battle.side(e.side);
  const Side& foe = battle.side(other(e.side));
  // A move that charges can fail before it is announced.
  if (action_.move != user.move && upkeep_ != Upkeep::Open && user.move != Move::Bide) {
    announce(battle, e.side, user.move, user.move_called);
  }
  const auto gender = [&](SideId id) { return out_.teams().team(id)[battle.side(id).active].gender(); };
  const Move move = action_.move == Move::Bide ? Move::Tackle : action_.move;  // once unleashed, it is an attack
  const Excuse excuse = excuse_for({.user = user,
                                    .foe = foe,
                                    .move = move,
                                    .failure = e.failure,
                                    .genders_differ = opposite_genders(gender(SideId::P1), gender(SideId::P2)),
                                    .foe_badly_poisoned = out_.status(other(e.side), foe.active, foe.status) == "tox"});
  if (!excuse.tag.empty() && action_.move != Move::Bide) out_.tag_move(excuse.tag);
  if (!excuse.line.empty() || !verbatim_) {
    say(e.side, excuse.line.empty() ? "|-fail|{0}" : excuse.line, showdown_name(action_.move));
  }
}

void ProtocolWriter::on(const Battle& /*battle*/, event::NothingHappened /*e*/) { out_.add({"|-nothing"}); }

void ProtocolWriter::open_upkeep(const Battle& /*battle*/) {
  if (upkeep_ != Upkeep::Ahead) return;
  upkeep_ = Upkeep::Open;
  action_ = {};
  out_.add({"|"});
}

// A trap ends when the trapper leaves, which Showdown notices only during the upkeep.
void ProtocolWriter::tell_broken_wraps(const Battle& battle) {
  for (const SideId id : kSides) {
    if (told(id).wrap == Move::None || battle.side(id).has(Volatile::Wrap)) continue;
    say(id, "|-end|{0}|{2}|[partiallytrapped]|[silent]", showdown_name(std::exchange(told(id).wrap, Move::None)));
  }
}

void ProtocolWriter::close_upkeep(const Battle& battle) {
  open_upkeep(battle);
  if (upkeep_ == Upkeep::Done) return;
  tell_broken_wraps(battle);
  upkeep_ = Upkeep::Done;
  out_.add({"|upkeep"});
}

}  // namespace thickclub
