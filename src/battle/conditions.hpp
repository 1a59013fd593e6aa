// The named conditions that a Pokémon, a side or the field can be in.
#pragma once

#include "dex/basics.hpp"

namespace thickclub {

enum class SideId : std::uint8_t { P1, P2 };
inline constexpr std::array kSides{SideId::P1, SideId::P2};

constexpr SideId other(SideId side) { return static_cast<SideId>(index(side) ^ 1); }

// The cartridge's status byte. Values 1 to 7 are the sleep counter: the Pokémon wakes, and acts, when it reaches 0.
enum class Status : std::uint8_t { None = 0, Poison = 8, Burn = 16, Freeze = 32, Paralysis = 64 };
inline constexpr unsigned kSleepBits = 7;

constexpr Status sleep(int counter) { return static_cast<Status>(counter); }
constexpr int sleep_counter(Status status) { return static_cast<int>(index(status) & kSleepBits); }
constexpr bool is_asleep(Status status) { return sleep_counter(status) != 0; }

// Conditions that end when a Pokémon leaves the field. They are bits, so that one test covers many.
enum class Volatile : std::uint32_t {
  None = 0,
  // Before a move
  Recharging = 1U << 0,
  Flinch = 1U << 1,
  Disable = 1U << 2,
  Confusion = 1U << 3,
  Attract = 1U << 4,
  // Instead of the move menu
  Charging = 1U << 5,
  Thrashing = 1U << 6,
  Rollout = 1U << 7,
  Bide = 1U << 8,
  Encore = 1U << 9,
  // When attacked
  Flying = 1U << 10,
  Underground = 1U << 11,
  Protect = 1U << 12,
  LockOn = 1U << 13,  // on the target
  Foresight = 1U << 14,
  Endure = 1U << 15,
  Substitute = 1U << 16,
  DestinyBond = 1U << 17,
  Rage = 1U << 18,
  Mist = 1U << 19,
  Minimize = 1U << 20,
  // After a move, or at the end of the turn
  Toxic = 1U << 21,
  LeechSeed = 1U << 22,
  Nightmare = 1U << 23,
  Curse = 1U << 24,
  Wrap = 1U << 25,
  PerishSong = 1U << 26,
  // Others
  MeanLook = 1U << 27,  // on the trapper
  FocusEnergy = 1U << 28,
  DefenseCurl = 1U << 29,
  Transform = 1U << 30,
  UnfinishedBeatUp = 1U << 31,  // the cartridge believes that it is still between the hits of one move
};

constexpr Volatile operator|(Volatile a, Volatile b) { return static_cast<Volatile>(index(a) | index(b)); }

// The Pokémon repeats its move, and cannot switch.
inline constexpr Volatile kLockedIn =
    Volatile::Recharging | Volatile::Charging | Volatile::Thrashing | Volatile::Rollout;
inline constexpr Volatile kOutOfReach = Volatile::Flying | Volatile::Underground;

// What only Showdown's rules note about the Pokémon on the field.
enum class Mark : std::uint8_t {
  Renewed = 1U << 0,     // this turn's move has begun or kept up a lock or a streak, which the turn's end then spares
  CuredToxic = 1U << 1,  // Toxic has gone, but its count goes on with any later poison or burn
  LooseWrap = 1U << 2,   // the user of its Wrap has left: it is free, and the Wrap ends with the turn
};

// What lasts a number of turns on one side, whoever is on the field.
enum class Timer : std::uint8_t { Reflect, LightScreen, Safeguard, FutureSight };

enum class Weather : std::uint8_t { None, Rain, Sun, Sandstorm };

}  // namespace thickclub
