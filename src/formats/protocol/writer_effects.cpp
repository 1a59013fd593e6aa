// What moves, items and the field do to a Pokémon.
#include <fmt/core.h>

#include <utility>

#include "dex/names.hpp"
#include "formats/positions/fields.hpp"
#include "formats/protocol/writer.hpp"

namespace thickclub {
namespace {

using Text = std::string_view;

// {0} is the Pokémon that has the condition, {1} its foe and {2} a move.
struct Wording {
  Volatile condition;
  Text started;
  Text acted = {};
  Text ended = {};
};

constexpr auto kWordings = std::to_array<Wording>({
    {Volatile::Recharging, "|-mustrecharge|{0}"},
    {Volatile::Disable, "|-start|{0}|Disable|{2}", "", "|-end|{0}|Disable"},
    {Volatile::Confusion, "|-start|{0}|confusion", "|-activate|{0}|confusion", "|-end|{0}|confusion"},
    {Volatile::Attract, "|-start|{0}|Attract", "|-activate|{0}|move: Attract|[of] {1}"},
    {Volatile::Bide, "|-start|{0}|move: Bide", "|-activate|{0}|move: Bide", "|-end|{0}|move: Bide"},
    {Volatile::Encore, "|-start|{0}|Encore", "", "|-end|{0}|Encore"},
    {Volatile::Protect, "|-singleturn|{0}|Protect"},
    {Volatile::LockOn, "|-activate|{1}|move: {2}|[of] {0}"},
    {Volatile::Foresight, "|-start|{0}|Foresight"},
    {Volatile::Endure, "|-singleturn|{0}|move: Endure"},
    {Volatile::Substitute, "|-start|{0}|Substitute", "", "|-end|{0}|Substitute"},
    {Volatile::DestinyBond, "|-singlemove|{0}|Destiny Bond"},
    {Volatile::Mist, "|-start|{0}|Mist"},
    {Volatile::LeechSeed, "|-start|{0}|move: Leech Seed", "", "|-end|{0}|Leech Seed|[from] move: Rapid Spin|[of] {0}"},
    {Volatile::Nightmare, "|-start|{0}|Nightmare", "", "|-end|{0}|Nightmare|[silent]"},
    {Volatile::Curse, "|-start|{0}|Curse|[of] {1}"},
    {Volatile::Wrap, "|-activate|{0}|move: {2}|[of] {1}"},
    {Volatile::PerishSong, "|-start|{0}|perish3|[silent]"},
    {Volatile::MeanLook, "|-activate|{1}|trapped"},
    {Volatile::FocusEnergy, "|-start|{0}|move: Focus Energy"},
    {Volatile::Transform, "|-transform|{0}|{1}"},
});

Wording wording(Volatile condition) {
  const auto found = std::ranges::find(kWordings, condition, &Wording::condition);
  return found == kWordings.end() ? Wording{condition, ""} : *found;
}

Text source_of(Cause cause) {
  switch (cause) {
    case Cause::Recoil: return "|[from] Recoil|[of] {1}";
    case Cause::Confusion: return "|[from] confusion";
    case Cause::Poison: return "|[from] psn";
    case Cause::Burn: return "|[from] brn";
    case Cause::LeechSeed: return "|[from] Leech Seed|[of] {1}";
    case Cause::Nightmare: return "|[from] Nightmare";
    case Cause::Curse: return "|[from] Curse";
    case Cause::Wrap: return "|[from] move: {2}|[partiallytrapped]";
    case Cause::Sandstorm: return "|[from] Sandstorm";
    case Cause::Spikes: return "|[from] Spikes";
    default: return "";
  }
}

bool follows_move(Cause cause) {
  return cause == Cause::Poison || cause == Cause::Burn || cause == Cause::Nightmare || cause == Cause::Curse;
}

bool is_kept_from_confusion(const Side& side) {
  return side.timer(Timer::Safeguard) != 0 && !side.has(Volatile::Substitute | Volatile::Confusion);
}

Text stat_word(Stat stat) { return positions::kStageKeys[index(stat)]; }

std::string screen_of(Text player, Timer timer) {
  return fmt::format("{}|{}", player, std::array<Text, 3>{"Reflect", "move: Light Screen", "Safeguard"}[index(timer)]);
}

Text weather_word(Weather weather) {
  return std::array<Text, 4>{"none", "RainDance", "SunnyDay", "Sandstorm"}[index(weather)];
}

}  // namespace

void ProtocolWriter::on(const Battle& battle, event::Damaged e) {
  const Side& side = battle.side(e.side);
  const Effect effect = data(action_.move).effect;
  if (side.hp == 0) queue_faint(e.side);
  if (e.cause == Cause::DestinyBond || e.cause == Cause::PerishSong) return;
  if (e.cause == Cause::Move && (effect == Effect::Selfdestruct || effect == Effect::PainSplit)) return;
  if (e.cause == Cause::Attack && action_.failed) return;  // the 0 damage of a failed Bide

  std::string pattern = std::string("|-damage|{0}|{3}").append(source_of(e.cause));
  // Showdown names the target of the move just chosen as the source, but for Toxic.
  const bool is_toxic = e.cause == Cause::Poison && out_.status(e.side, side.active, side.status) == "tox";
  if (verbatim_ && follows_move(e.cause) && !is_toxic && action_.chose_foe) {
    pattern += action_.dragged_out.empty() ? "|[of] {1}" : "|[of] {2}";
  }
  const Text detail = e.cause == Cause::Wrap ? showdown_name(side.wrap_move) : Text(action_.dragged_out);
  ProtocolLine line = out_.line_with_hp(battle, e.side, pattern, detail);
  if (e.cause == Cause::Recoil) return out_.add(std::move(line), Part::Recoil);
  e.cause == Cause::Attack ? out_.add(std::move(line), Part::Effect) : out_.add(std::move(line));
  if (e.cause == Cause::Confusion) lose_move(battle, e.side);
  told(e.side).hurt_while_biding |= e.amount > 0 && (e.cause == Cause::Attack || e.cause == Cause::Crash);
  if (e.cause != Cause::Attack) return;
  if (effect == Effect::PayDay) out_.add({"|-fieldactivate|move: Pay Day"});
  after_hit(e.side);
}

void ProtocolWriter::on(const Battle& battle, event::SubstituteHit e) {
  if (battle.side(e.side).substitute > 0) say(Part::Effect, e.side, "|-activate|{0}|Substitute|[damage]");
  after_hit(e.side);
}

void ProtocolWriter::after_hit(SideId target) {
  if (data(action_.move).effect == Effect::OneHitKo) say(Part::Count, target, "|-ohko");
  if (action_.move == Move::Rage) say(Part::LastEffect, target, "|-singlemove|{1}|Rage");
}

void ProtocolWriter::on(const Battle& battle, event::PainShared e) {
  out_.add(out_.line_with_hp(battle, other(e.side), "|-sethp|{0}|{3}|[from] move: Pain Split|[silent]"));
  out_.add(out_.line_with_hp(battle, e.side, "|-sethp|{0}|{3}|[from] move: Pain Split"));
}

void ProtocolWriter::on(const Battle& battle, event::Healed e) {
  if (e.cause == Cause::Move && action_.move == Move::PainSplit) return;
  const Text pattern = e.cause == Cause::Move    ? "|-heal|{0}|{3}"
                       : e.cause == Cause::Item  ? "|-heal|{0}|{3}|[from] item: {2}"
                       : e.cause == Cause::Drain ? "|-heal|{0}|{3}|[from] drain|[of] {1}"
                                                 : "|-heal|{0}|{3}|[silent]";
  out_.add(out_.line_with_hp(battle, e.side, pattern, showdown_name(acting_item_)));
}

void ProtocolWriter::on(const Battle& /*battle*/, event::CriticalHit e) { say(e.side, "|-crit|{0}"); }
void ProtocolWriter::on(const Battle& /*battle*/, event::OneHitKo /*e*/) {}  // after_hit() has said it

void ProtocolWriter::on(const Battle& /*battle*/, event::Effectiveness e) {
  say(e.side, e.super_effective ? "|-supereffective|{0}" : "|-resisted|{0}");
}

void ProtocolWriter::on(const Battle& /*battle*/, event::HitCount e) {
  say(Part::Count, e.side, "|-hitcount|{0}|{2}", std::to_string(e.hits));
}

void ProtocolWriter::on(const Battle& /*battle*/, event::Magnitude e) {
  say(e.side, "|-activate|{0}|move: Magnitude|{2}", std::to_string(e.magnitude));
}

void ProtocolWriter::on(const Battle& /*battle*/, event::JoinedBeatUp e) {
  say(e.side, "|-activate|{0}|move: Beat Up|[of] {2}", out_.party(e.side).names[e.position]);
}

void ProtocolWriter::on(const Battle& battle, event::StatusInflicted e) {
  const int position = battle.side(e.side).active;
  std::uint8_t& badly_poisoned = out_.party(e.side).badly_poisoned;
  badly_poisoned = (badly_poisoned & ~(1U << position)) | (action_.move == Move::Toxic ? 1U << position : 0);
  if (is_asleep(e.status)) return say(e.side, "|-status|{0}|slp|[from] move: {2}", showdown_name(action_.move));
  say(Part::Effect, e.side, "|-status|{0}|{2}", out_.status(e.side, position, e.status));
}

void ProtocolWriter::on(const Battle& /*battle*/, event::FreezeForbidden /*e*/) {
  out_.add({"|-message|Freeze Clause activated."});
}

void ProtocolWriter::on(const Battle& battle, event::StatusCured e) {
  ProtocolLine line =
      out_.line(e.side, "|-curestatus|{0}|{2}|[msg]", out_.status(e.side, battle.side(e.side).active, e.status));
  if (e.cause == Cause::Item) return add_berry_line(std::move(line));
  if (e.cause == Cause::Attack) return out_.add(std::move(line), Part::Thaw);
  const bool by_own_hit = e.cause == Cause::Move && action_.user == e.side && action_.move != Move::None;
  by_own_hit ? out_.add(std::move(line), Part::OwnThaw) : out_.add(std::move(line));
}

void ProtocolWriter::on(const Battle& /*battle*/, event::PartyCured e) {
  say(e.side, "|-cureteam|{0}|[from] move: Heal Bell");
}

void ProtocolWriter::on(const Battle& battle, event::StageChanged e) {
  const int stage = battle.side(e.side).stage(e.stat);
  const std::string change = fmt::format("{}|{}", stat_word(e.stat), std::abs(e.by));
  if (std::exchange(acting_item_, Item::None) == Item::BerserkGene) {
    return say(e.side, e.by == 0 ? "|-boost|{0}|{2}" : "|-boost|{0}|{2}|[from] item: Berserk Gene", change);
  }
  if (action_.move == Move::BellyDrum) return drum_up(e.side, e.by, stage);
  if (action_.move == Move::Swagger && e.by == 0) return say(e.side, "|-miss|{1}");
  const bool is_last = data(action_.move).effect == Effect::RaiseAllHit && e.stat == Stat::Speed;
  say(is_last ? Part::LastEffect : Part::Effect, e.side,
      e.by < 0 || stage == -6 ? "|-unboost|{0}|{2}" : "|-boost|{0}|{2}", change);
  if (action_.move == Move::Swagger && is_kept_from_confusion(battle.side(e.side))) {
    say(e.side, "|-activate|{0}|move: Safeguard");
  }
}

// The cartridge climbs in steps, which become one line.
void ProtocolWriter::drum_up(SideId id, int by, int stage) {
  const std::span lines = out_.lines();
  const Text last = lines.back().text;
  const bool has_paid = last.starts_with("|-damage|");
  ProtocolLine line = out_.line(id, "|-setboost|{0}|atk|{2}|[from] move: Belly Drum", std::to_string(stage));
  if (last.starts_with("|-setboost|")) return out_.replace_last(std::move(line));
  if (by != 0 && has_paid) return out_.add(std::move(line));
  if (by != 0) return say(id, "|-boost|{0}|atk|{2}|[silent]", std::to_string(by));
  if (!has_paid || stage != 5) say(id, "|-boost|{0}|atk|0");  // at +5, Showdown has found no stage to add
}

void ProtocolWriter::on(const Battle& /*battle*/, event::StagesCopied e) {
  say(e.side, "|-copyboost|{0}|{1}|[from] move: Psych Up");
}

void ProtocolWriter::on(const Battle& /*battle*/, event::StagesReset /*e*/) { out_.add({"|-clearallboost"}); }

void ProtocolWriter::on(const Battle& battle, event::VolatileStarted e) {
  const Side& side = battle.side(e.side);
  const Text pattern = wording(e.condition).started;
  if (e.cause == Cause::Fatigue) return say(Part::Last, e.side, "|-start|{0}|confusion|[silent]");
  if (e.condition == Volatile::Wrap) told(e.side).wrap = side.wrap_move;
  if (e.condition == Volatile::Attract) told(e.side).attracted = true;

  const Move move = e.condition == Volatile::Disable ? side.disabled_move() : action_.move;
  if (e.condition == Volatile::Bide) {
    told(e.side).biding = true;
    told(e.side).hurt_while_biding = false;
  }
  if (e.condition == Volatile::PerishSong && !out_.lines().back().text.starts_with("|-fieldactivate")) {
    say(Part::Last, e.side, "|-fieldactivate|move: Perish Song");
  }
  if (pattern.empty()) return;
  ProtocolLine line = out_.line(e.side, pattern, showdown_name(move));
  // Rage's boost comes after a trap, and before the need to recharge.
  if (e.condition == Volatile::Wrap) return out_.add_before("|-boost|", std::move(line));
  out_.add(std::move(line), e.condition == Volatile::Recharging ? Part::LastEffect : Part::Effect);
}

void ProtocolWriter::on(const Battle& battle, event::VolatileActed e) {
  switch (e.condition) {
    case Volatile::Endure: return out_.add_before("|-damage|", out_.line(e.side, "|-activate|{0}|move: Endure"));
    case Volatile::DestinyBond: told(e.side).takes_foe_down = true; return;
    case Volatile::PerishSong:
      return say(e.side, "|-start|{0}|perish{2}", std::to_string(battle.side(e.side).perish_song));
    case Volatile::Bide: begin_action(e.side, Move::Bide); break;
    default: break;
  }
  if (const Text pattern = wording(e.condition).acted; !pattern.empty()) say(e.side, pattern);
}

void ProtocolWriter::on(const Battle& battle, event::VolatileEnded e) {
  if (e.condition == Volatile::Wrap) return end_wrap(battle, e.side);
  const Text pattern = wording(e.condition).ended;
  if (e.condition == Volatile::Substitute) return say(Part::Effect, e.side, pattern);
  if (e.condition == Volatile::LeechSeed) return say(Part::LastEffect, e.side, pattern);
  if (!pattern.empty()) say(e.side, pattern);
  if (e.condition != Volatile::Bide) return;
  lose_move(battle, e.side);
  action_.unleashes_bide = true;
}

void ProtocolWriter::end_wrap(const Battle& battle, SideId id) {
  const Side& side = battle.side(id);
  const bool is_silent =
      upkeep_ == Upkeep::Open ? side.is(Mark::LooseWrap) && side.wrap > 1 : action_.move == Move::Substitute;
  ProtocolLine line =
      out_.line(id, is_silent ? "|-end|{0}|{2}|[partiallytrapped]|[silent]" : "|-end|{0}|{2}|[partiallytrapped]",
                showdown_name(std::exchange(told(id).wrap, Move::None)));
  if (action_.move == Move::Substitute) return out_.add_before("|-damage|", std::move(line));
  action_.move == Move::RapidSpin ? out_.add(std::move(line), Part::LastEffect) : out_.add(std::move(line));
}

void ProtocolWriter::on(const Battle& battle, event::TypeChanged e) {
  say(e.side, "|-start|{0}|typechange|{2}", name(battle.side(e.side).types[0]));
}

void ProtocolWriter::on(const Battle& /*battle*/, event::MoveCopied e) {
  say(e.side, "|-activate|{0}|move: Mimic|{2}", showdown_name(e.move));
}

void ProtocolWriter::on(const Battle& /*battle*/, event::PpChanged e) {
  if (e.by > 0) return say(e.side, "|-activate|{0}|item: Mystery Berry|{2}", showdown_name(e.move));
  say(e.side, "|-activate|{0}|move: Spite|{2}",
      fmt::format("{}|{}", normalise(showdown_name(e.move)), verbatim_ ? -e.wanted : -e.by));
}

void ProtocolWriter::on(const Battle& /*battle*/, event::ItemActed e) {
  acting_item_ = e.item;
  if (e.item == Item::FocusBand) {
    return out_.add_before("|-damage|", out_.line(e.side, "|-activate|{0}|item: Focus Band"));
  }
  if (!e.consumed) return;
  const bool is_eaten = e.item != Item::BerserkGene && e.item != Item::BerryJuice;
  add_berry_line(out_.line(e.side, is_eaten ? "|-enditem|{0}|{2}|[eat]" : "|-enditem|{0}|{2}", showdown_name(e.item)));
}

// A berry cures Twineedle's poison before its hits are counted.
void ProtocolWriter::add_berry_line(ProtocolLine line) {
  action_.move == Move::Twineedle ? out_.add(std::move(line), Part::Effect) : out_.add(std::move(line));
}

void ProtocolWriter::on(const Battle& /*battle*/, event::ItemStolen e) {
  say(e.side, "|-item|{0}|{2}|[from] move: Thief|[of] {1}", showdown_name(e.item));
}

void ProtocolWriter::on(const Battle& battle, event::TimerStarted e) {
  if (e.timer != Timer::FutureSight) return say(e.side, "|-sidestart|{2}", screen_of(out_.player(e.side), e.timer));
  seers_[index(e.side)] = battle.side(e.side).active;
  say(e.side, "|-start|{0}|Future Sight");
}

void ProtocolWriter::on(const Battle& /*battle*/, event::TimerEnded e) {
  if (e.timer != Timer::FutureSight) return say(e.side, "|-sideend|{2}", screen_of(out_.player(e.side), e.timer));
  action_ = {.user = e.side, .move = Move::FutureSight};
  say(e.side, "|-end|{1}|move: Future Sight");
}

void ProtocolWriter::on(const Battle& battle, event::SpikesChanged e) {
  say(Part::LastEffect, e.side,
      battle.side(e.side).spikes ? "|-sidestart|{2}|Spikes" : "|-sideend|{2}|Spikes|[from] move: Rapid Spin|[of] {0}",
      out_.player(e.side));
}

void ProtocolWriter::on(const Battle& battle, event::WeatherStarted /*e*/) {
  out_.add({fmt::format("|-weather|{}", weather_word(battle.weather))});
}

void ProtocolWriter::on(const Battle& battle, event::WeatherContinued /*e*/) {
  out_.add({fmt::format("|-weather|{}|[upkeep]", weather_word(battle.weather))});
}

void ProtocolWriter::on(const Battle& /*battle*/, event::WeatherEnded /*e*/) { out_.add({"|-weather|none"}); }

}  // namespace thickclub
