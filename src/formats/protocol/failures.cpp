#include "formats/protocol/failures.hpp"

#include <optional>

#include "battle/mechanics/accuracy.hpp"
#include "battle/mechanics/damage.hpp"
#include "battle/rules/showdown.hpp"
#include "dex/move_set.hpp"
#include "formats/protocol/words.hpp"

namespace thickclub {
namespace {

constexpr Excuse kUnsaid{""};
constexpr Excuse kUserFails{"|-fail|{0}"};
constexpr Excuse kFoeUnmoved{"|-fail|{1}"};
constexpr Excuse kMiss{"|-miss|{0}", "[miss]"};
constexpr Excuse kImmune{"|-immune|{1}"};

Excuse excuse_without_target(const FailedMove& failed) {
  switch (data(failed.move).effect) {
    case Effect::Substitute:
      return {failed.user.has(Volatile::Substitute) ? "|-fail|{0}|move: Substitute"
                                                    : "|-fail|{0}|move: Substitute|[weak]"};
    case Effect::Bide: return kMiss;  // Showdown checks its accuracy against its own user
    case Effect::BatonPass: return {kUserFails.line, "[still]"};
    case Effect::SleepTalk: return is_asleep(failed.user.status) ? kUserFails : kUnsaid;
    case Effect::Teleport:
    case Effect::WeatherHeal: return kUnsaid;
    default: return kUserFails;
  }
}

bool is_out_of_reach(const FailedMove& failed) {
  using enum Move;
  constexpr MoveSet kNotCarriedByLockOn{Attract, Curse, Foresight, MeanLook, Mimic, Nightmare, SpiderWeb, Transform};
  const bool locked_on = mechanics::is_locked_on<Showdown>(failed.user, failed.foe);
  if (locked_on && failed.failure != Failure::Missed && !kNotCarriedByLockOn.contains(failed.move)) return false;
  return (failed.foe.has(Volatile::Flying) && !mechanics::reaches_the_sky(failed.move)) ||
         (failed.foe.has(Volatile::Underground) && !mechanics::reaches_underground(failed.move));
}

bool is_immune(const FailedMove& failed) {
  const Side& foe = failed.foe;
  const MoveData& move = data(failed.move);
  const bool by_type = mechanics::matchup_of(move.type, foe).is_immune();
  switch (move.effect) {
    using enum Effect;
    case Poison:
    case Toxic:
    case Paralyze: return by_type;
    case LeechSeed: return has_type(foe.types, Type::Grass);
    case Attract: return !failed.genders_differ;
    case DreamEater: return by_type || !is_asleep(foe.status) || foe.has(Volatile::Substitute);
    case OneHitKo: return by_type;
    case HiddenPower: return failed.failure == Failure::Immune;
    case BeatUp:
    case FutureSight: return false;
    default: return by_type && move.power > 0 && failed.move != Move::Struggle;
  }
}

bool is_blocked_by_substitute(Effect effect) {
  switch (effect) {
    using enum Effect;
      // clang-format off
    case Sleep: case Poison: case Toxic: case Paralyze: case Confuse: case Lower: case LeechSeed: case LockOn:
    case Nightmare: case PainSplit: case Sketch: return true;
    // clang-format on
    default: return false;
  }
}

std::optional<Excuse> excuse_for_status(const FailedMove& failed) {
  const Status status = failed.foe.status;
  const auto either = [&](bool has_this_one, std::string_view line) -> std::optional<Excuse> {
    if (status == Status::None) return std::nullopt;
    return has_this_one ? Excuse{line} : Excuse{kUserFails.line, "[still]"};
  };
  switch (data(failed.move).effect) {
    case Effect::Sleep: return either(is_asleep(status), "|-fail|{1}|slp");
    case Effect::Paralyze: return either(status == Status::Paralysis, "|-fail|{1}|par");
    case Effect::Poison: return either(status == Status::Poison && !failed.foe_badly_poisoned, "|-fail|{1}|psn");
    case Effect::Toxic: return either(status == Status::Poison && failed.foe_badly_poisoned, "|-fail|{1}|tox");
    default: return std::nullopt;
  }
}

// The move has passed the check of accuracy.
Excuse excuse_on_arrival(const FailedMove& failed) {
  const Effect effect = data(failed.move).effect;
  if (failed.foe.has(Volatile::Substitute)) {
    if (is_blocked_by_substitute(effect)) return {"|-activate|{1}|Substitute|[block] {2}"};
    if (effect == Effect::Counter || effect == Effect::MirrorCoat || effect == Effect::Present) return kUnsaid;
    if (effect == Effect::Drain) return {kMiss.line};
  }
  if (const auto excuse = excuse_for_status(failed)) return *excuse;
  if ((effect == Effect::Poison || effect == Effect::Toxic) && has_type(failed.foe.types, Type::Poison)) return kImmune;
  if (effect == Effect::Confuse && failed.foe.has(Volatile::Confusion)) return kFoeUnmoved;
  if (effect == Effect::Swagger) return {kMiss.line};
  if (effect == Effect::BeatUp) return kUnsaid;
  if (effect == Effect::Sketch) return {"|-nothing"};
  switch (failed.failure) {
    case Failure::Immune: return kImmune;
    case Failure::Safeguard: return {"|-activate|{1}|move: Safeguard"};
    case Failure::Mist: return {"|-activate|{1}|move: Mist"};
    case Failure::Clause: return effect == Effect::Sleep ? Excuse{"|-message|Sleep Clause Mod activated."} : kUserFails;
    default: return kFoeUnmoved;
  }
}

}  // namespace

Excuse excuse_for(const FailedMove& failed) {
  const Effect effect = data(failed.move).effect;
  if (!aims_at_foe(failed.move, failed.user.types)) return excuse_without_target(failed);
  if (effect == Effect::Spikes) return kFoeUnmoved;
  if (effect == Effect::Snore && !is_asleep(failed.user.status)) return kUnsaid;
  if (effect == Effect::FutureSight && failed.failure == Failure::Failed) return kUnsaid;
  if (is_out_of_reach(failed)) return kMiss;
  if (is_immune(failed)) return kImmune;
  if (failed.failure == Failure::Protect) return {"|-activate|{1}|Protect"};
  if (effect == Effect::OneHitKo && failed.user.level < failed.foe.level) return {"|-immune|{1}|[ohko]"};
  const bool only_for_substitute = effect == Effect::Drain && failed.foe.has(Volatile::Substitute);
  return failed.failure == Failure::Missed && !only_for_substitute ? kMiss : excuse_on_arrival(failed);
}

}  // namespace thickclub
