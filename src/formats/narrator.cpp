#include "formats/narrator.hpp"

#include <fmt/core.h>

#include <utility>

#include "dex/names.hpp"

namespace thickclub {
namespace {

using Text = std::string_view;

// In these phrases {0} is the Pokémon and {1} a detail.
struct Phrases {
  Volatile condition;
  Text started;
  Text acted;
  Text ended;
};

constexpr auto kVolatilePhrases = std::to_array<Phrases>({
    {Volatile::Disable, "{0}'s {1} was disabled.", "", "{0} is no longer disabled."},
    {Volatile::Confusion, "{0} became confused.", "{0} is confused.", "{0} is no longer confused."},
    {Volatile::Attract, "{0} fell in love.", "{0} is in love.", ""},
    {Volatile::Bide, "{0} began to store energy.", "{0} is storing energy.", "{0} let its energy loose."},
    {Volatile::Encore, "{0} must repeat {1}.", "", "{0}'s encore is over."},
    {Volatile::Protect, "{0} is shielding itself.", "", ""},
    {Volatile::LockOn, "{0} is in its foe's sights.", "", ""},
    {Volatile::Foresight, "{0} was identified.", "", ""},
    {Volatile::Endure, "{0} braced itself.", "{0} endured the hit.", ""},
    {Volatile::Substitute, "{0} put up a Substitute.", "", "{0}'s Substitute broke."},
    {Volatile::DestinyBond, "{0} means to take its foe down with it.", "{0} took its foe down with it.", ""},
    {Volatile::Rage, "", "{0}'s rage grew.", ""},
    {Volatile::Mist, "{0} is wrapped in mist.", "", ""},
    {Volatile::LeechSeed, "{0} was seeded.", "", "{0} shook off the Leech Seed."},
    {Volatile::Nightmare, "{0} fell into a nightmare.", "", "{0}'s nightmare is over."},
    {Volatile::Curse, "{0} was cursed.", "", ""},
    {Volatile::Wrap, "{0} is caught by {1}.", "", "{0} got free."},
    {Volatile::PerishSong, "{0} will faint in three turns.", "{0}'s perish count is {1}.", ""},
    {Volatile::MeanLook, "{0} keeps its foe from leaving.", "", ""},
    {Volatile::FocusEnergy, "{0} is focused.", "", ""},
    {Volatile::Transform, "{0} transformed into {1}.", "", ""},
});

Text because_of(Cause cause) {
  switch (cause) {
    case Cause::Recoil: return " to recoil";
    case Cause::Crash: return " in the crash";
    case Cause::Confusion: return " by hitting itself";
    case Cause::Poison: return " to poison";
    case Cause::Burn: return " to its burn";
    case Cause::LeechSeed: return " to Leech Seed";
    case Cause::Nightmare: return " to its nightmare";
    case Cause::Curse: return " to the curse";
    case Cause::Wrap: return " to the trap";
    case Cause::Sandstorm: return " to the sandstorm";
    case Cause::Spikes: return " to Spikes";
    case Cause::PerishSong: return " to Perish Song";
    default: return "";
  }
}

// What is said when a status begins, and when it ends.
std::array<Text, 2> status_phrases(Status status) {
  switch (status) {
    case Status::Poison: return {"was poisoned", "is no longer poisoned"};
    case Status::Burn: return {"was burned", "is no longer burned"};
    case Status::Freeze: return {"was frozen", "thawed"};
    case Status::Paralysis: return {"was paralysed", "is no longer paralysed"};
    default: return {"fell asleep", "woke up"};
  }
}

template <class Enum, std::size_t Size>
Text by(Enum value, const Text (&texts)[Size]) {  // NOLINT(*-c-arrays): a braced list deduces only to this
  return texts[index(value)];
}

// One overload an event. An empty sentence is left out.
class Sentence {
 public:
  Sentence(const Teams& teams, const Battle& battle, const std::array<std::string, 2>& names)
      : teams_(teams), battle_(battle), names_(names) {}

  std::string operator()(event::TurnStarted /*e*/) const { return fmt::format("Turn {}", battle_.turn); }
  std::string operator()(event::UpkeepBegan /*e*/) const { return {}; }
  std::string operator()(event::UpkeepEnded /*e*/) const { return {}; }
  std::string operator()(event::BattleEnded /*e*/) const {
    if (battle_.phase == Phase::Tie) return "The battle is a tie.";
    return trainer(battle_.won_by(SideId::P1) ? SideId::P1 : SideId::P2) + " won.";
  }
  std::string operator()(event::SentOut e) const {
    const Text verb = by(e.entrance, {"led with", "switched to", "sent out", "passed the baton to", "was left with"});
    return fmt::format("{} {} {} {}.", trainer(e.side), verb, species(e.side), health(e.side));
  }
  std::string operator()(event::Arrived /*e*/) const { return {}; }
  std::string operator()(event::Fainted e) const { return say(e.side, "{0} fainted."); }

  std::string operator()(event::UsedMove e) const { return say(e.side, "{0} used {1}.", name(e.move)); }
  std::string operator()(event::BeganCharging e) const {
    if (e.move == Move::Fly) return say(e.side, "{0} flew out of reach.");
    return say(e.side, e.move == Move::Dig ? "{0} dug out of reach." : "{0} began to charge {1}.", name(e.move));
  }
  std::string operator()(event::CouldNotMove e) const {
    return say(e.side, "{0} {1}.",
               by(e.hindrance, {"had to recharge", "is asleep", "is frozen", "flinched", "was too smitten to move",
                                "could not use its disabled move", "was fully paralysed", "had no PP left"}));
  }
  std::string operator()(event::MoveFailed e) const {
    return say(other(e.side),
               by(e.failure, {"It failed.", "It missed.", "{0} is not affected.", "{0} was shielded.",
                              "Safeguard kept {0} safe.", "Mist kept {0} safe.", "The rules forbid it."}));
  }
  std::string operator()(event::NothingHappened /*e*/) const { return "Nothing happened."; }

  std::string operator()(event::Damaged e) const {
    return say(e.side, "{0} lost {1}.", fmt::format("{} HP{} {}", e.amount, because_of(e.cause), health(e.side)));
  }
  std::string operator()(event::Healed e) const {
    return say(e.side, "{0} regained {1}.", fmt::format("{} HP {}", e.amount, health(e.side)));
  }
  std::string operator()(event::PainShared /*e*/) const { return "The two shared their pain."; }
  std::string operator()(event::SubstituteHit e) const { return say(e.side, "{0}'s Substitute took the hit."); }
  std::string operator()(event::CriticalHit /*e*/) const { return "It was a critical hit."; }
  std::string operator()(event::OneHitKo /*e*/) const { return "It was a one-hit knock-out."; }
  std::string operator()(event::Effectiveness e) const {
    return e.super_effective ? "It was super effective." : "It was not very effective.";
  }
  std::string operator()(event::HitCount e) const {
    return e.hits == 1 ? "It hit once." : fmt::format("It hit {} times.", e.hits);
  }
  std::string operator()(event::Magnitude e) const { return fmt::format("Its magnitude was {}.", e.magnitude); }
  std::string operator()(event::JoinedBeatUp e) const {
    return fmt::format("{} joined in.", name(teams_.team(e.side)[e.position].species));
  }

  std::string operator()(event::StatusInflicted e) const {
    const bool toxic = e.status == Status::Poison && side(e.side).has(Volatile::Toxic);
    return say(e.side, "{0} {1}.", toxic ? "was badly poisoned" : status_phrases(e.status)[0]);
  }
  std::string operator()(event::FreezeForbidden e) const { return say(e.side, "The rules kept {0} from freezing."); }
  std::string operator()(event::StatusCured e) const { return say(e.side, "{0} {1}.", status_phrases(e.status)[1]); }
  std::string operator()(event::PartyCured e) const { return trainer(e.side) + "'s party was cured."; }
  std::string operator()(event::StageChanged e) const {
    const Text change = e.by > 0 ? "rose to" : e.by < 0 ? "fell to" : "stayed at";
    return say(e.side, "{0}'s {1}.", fmt::format("{} {} {:+}", name(e.stat), change, side(e.side).stage(e.stat)));
  }
  std::string operator()(event::StagesCopied e) const { return say(e.side, "{0} copied its foe's stat stages."); }
  std::string operator()(event::StagesReset /*e*/) const { return "All stat stages were reset."; }

  std::string operator()(event::VolatileStarted e) const { return condition(e.side, e.condition, &Phrases::started); }
  std::string operator()(event::VolatileActed e) const { return condition(e.side, e.condition, &Phrases::acted); }
  std::string operator()(event::VolatileEnded e) const { return condition(e.side, e.condition, &Phrases::ended); }
  std::string operator()(event::TypeChanged e) const {
    return say(e.side, "{0} became the {1} type.", name(side(e.side).types[0]));
  }
  std::string operator()(event::MoveCopied e) const { return say(e.side, "{0} learned {1} for now.", name(e.move)); }
  std::string operator()(event::PpChanged e) const {
    return say(e.side, "{0}'s {1}.",
               fmt::format("{} {} {} PP", name(e.move), e.by < 0 ? "lost" : "regained", std::abs(e.by)));
  }

  std::string operator()(event::ItemActed e) const {
    if (e.item == Item::FocusBand) return say(e.side, "{0} hung on with its Focus Band.");
    return say(e.side, e.consumed ? "{0} used up its {1}." : "{0} ate some {1}.", name(e.item));
  }
  std::string operator()(event::ItemStolen e) const { return say(e.side, "{0} stole its foe's {1}.", name(e.item)); }

  std::string operator()(event::TimerStarted e) const {
    if (e.timer == Timer::FutureSight) return say(e.side, "{0} foresaw an attack.");
    return fmt::format("{} now guards {}'s side.", screen(e.timer), trainer(e.side));
  }
  std::string operator()(event::TimerEnded e) const {
    if (e.timer == Timer::FutureSight) return say(other(e.side), "Future Sight came for {0}.");
    return fmt::format("{}'s {} wore off.", trainer(e.side), screen(e.timer));
  }
  std::string operator()(event::SpikesChanged e) const {
    return fmt::format("Spikes {} {}'s side.", side(e.side).spikes ? "now lie on" : "were swept from", trainer(e.side));
  }
  std::string operator()(event::WeatherStarted /*e*/) const { return weather(battle_.weather, "began"); }
  std::string operator()(event::WeatherContinued /*e*/) const { return weather(battle_.weather, "went on"); }
  std::string operator()(event::WeatherEnded e) const { return weather(e.weather, "ended"); }

 private:
  const Side& side(SideId id) const { return battle_.side(id); }
  const std::string& trainer(SideId id) const { return names_[index(id)]; }
  Text species(SideId id) const { return name(teams_.team(id)[side(id).active].species); }
  std::string health(SideId id) const { return fmt::format("({}/{})", side(id).hp, side(id).max_hp); }
  static Text screen(Timer timer) { return by(timer, {"Reflect", "Light Screen", "Safeguard"}); }
  static std::string weather(Weather which, Text verb) {
    return fmt::format("The {} {}.", by(which, {"", "rain", "harsh sunlight", "sandstorm"}), verb);
  }

  std::string say(SideId id, Text phrase, Text detail = {}) const {
    return fmt::format(fmt::runtime(phrase), fmt::format("{}'s {}", trainer(id), species(id)), detail);
  }

  std::string detail_of(const Side& of, Volatile which) const {
    switch (which) {
      case Volatile::Disable: return std::string(name(of.disabled_move()));
      case Volatile::Encore: return std::string(name(of.last_move));
      case Volatile::Wrap: return std::string(name(of.wrap_move));
      case Volatile::Transform: return std::string(name(teams_.form(of.form).species));
      case Volatile::PerishSong: return std::to_string(of.perish_song);
      default: return {};
    }
  }

  std::string condition(SideId id, Volatile which, Text Phrases::* moment) const {
    for (const Phrases& phrases : kVolatilePhrases) {
      if (phrases.condition == which) return say(id, phrases.*moment, detail_of(side(id), which));
    }
    return {};
  }

  const Teams& teams_;
  const Battle& battle_;
  const std::array<std::string, 2>& names_;
};

}  // namespace

Narrator::Narrator(const Teams& teams, std::array<std::string, 2> names) : teams_(&teams), names_(std::move(names)) {}

void Narrator::observe(const Battle& battle, const Event& event) {
  std::string line = std::visit(Sentence(*teams_, battle, names_), event);
  if (!line.empty()) lines_.push_back(std::move(line));
}

std::vector<std::string> Narrator::take_lines() { return std::exchange(lines_, {}); }

}  // namespace thickclub
