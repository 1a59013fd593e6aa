// The 251 moves.
#pragma once

#include "dex/stats.hpp"
#include "dex/type.hpp"

namespace thickclub {

enum class Move : std::uint8_t {
  None = 0,
#include "dex/move_ids.inc"
};
inline constexpr int kMoveCount = 251;

// What a move does. Moves that share an effect differ only in their data.
enum class Effect : std::uint8_t {
  // clang-format off
  // One hit, and perhaps a secondary effect
  Hit, PoisonHit, BurnHit, FreezeHit, ParalyzeHit, ConfuseHit, FlinchHit, LowerHit, RaiseHit, RaiseAllHit,
  ThawingBurnHit, TriAttack, Thunder, Earthquake, Gust, Twister, Stomp,
  // One hit with a twist
  SureHit, Drain, DreamEater, Recoil, JumpKick, Selfdestruct, HyperBeam, PayDay, FalseSwipe, Thief, RapidSpin, Wrap,
  Rage, Pursuit, Snore, FuryCutter, Return, Frustration, HiddenPower, Magnitude, Present, Reversal,
  // Several hits
  MultiHit, DoubleHit, Twineedle, TripleKick, BeatUp,
  // Several turns
  RazorWind, SkyAttack, SkullBash, SolarBeam, Fly, Thrash, Rollout, Bide, FutureSight,
  // Damage without the formula
  FixedDamage, LevelDamage, Psywave, SuperFang, OneHitKo, Counter, MirrorCoat,
  // Stages
  Raise, Lower, DefenseCurl, Curse, BellyDrum, Swagger, Haze, PsychUp,
  // Conditions of the target
  Sleep, Poison, Toxic, Paralyze, Confuse, Attract, LeechSeed, Nightmare, Disable, Encore, Spite, Foresight, LockOn,
  MeanLook, PerishSong,
  // Healing
  Heal, Rest, WeatherHeal, HealBell, PainSplit,
  // Guards and other conditions of the user
  Protect, Endure, Substitute, Mist, FocusEnergy, DestinyBond,
  // The field
  Reflect, LightScreen, Safeguard, Spikes, RainDance, SunnyDay, Sandstorm,
  // Copying
  Metronome, MirrorMove, SleepTalk, Mimic, Sketch, Transform, Conversion, Conversion2,
  // Switching, and doing nothing
  Roar, BatonPass, Teleport, Splash,
  // clang-format on
};

// Whether the move takes a turn to get ready. Solar Beam counts, though the sun spares it that turn.
constexpr bool charges_first(Effect effect) { return effect >= Effect::RazorWind && effect <= Effect::Fly; }

struct MoveData {
  Effect effect;
  Type type;
  std::uint8_t power;
  std::uint8_t accuracy;  // in 256, but 255 never misses
  std::uint8_t chance;    // of the secondary effect, in 256
  std::uint8_t pp;
  std::int8_t priority;
  bool high_critical : 1;
  Stat stat : 3;  // what a Raise or Lower effect changes, and by how many stages
  std::uint8_t stages : 2;
};
static_assert(sizeof(MoveData) == 8, "one scaled index reaches it");

inline constexpr std::array<MoveData, kMoveCount + 1> kMoveData{{
    {},
#include "dex/move_data.inc"
}};

constexpr const MoveData& data(Move move) { return kMoveData[index(move)]; }

inline constexpr int kMaxPpUps = 3;

// Each PP Up adds a fifth, but never more than 7.
constexpr int max_pp(Move move, int pp_ups) { return data(move).pp + pp_ups * std::min(data(move).pp / 5, 7); }

constexpr Type hidden_power_type(Dvs dvs) {
  const int type = 1 + (dvs.atk & 3) * 4 + (dvs.def & 3);  // neither Normal nor ???
  return static_cast<Type>(type + (type >= index(Type::Unknown) ? 1 : 0));
}

constexpr int hidden_power_power(Dvs dvs) {
  const int top_bits = (dvs.atk & 8) | (dvs.def & 8) >> 1 | (dvs.spe & 8) >> 2 | (dvs.spc & 8) >> 3;
  return (5 * top_bits + (dvs.spc & 3)) / 2 + 31;
}

constexpr int return_power(int friendship) { return friendship * 10 / 25; }
constexpr int frustration_power(int friendship) { return return_power(255 - friendship); }

}  // namespace thickclub
