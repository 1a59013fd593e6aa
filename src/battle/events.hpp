// What the engine tells an observer. Each event is told just after it has changed the battle.
#pragma once

#include <variant>

#include "battle/state.hpp"

namespace thickclub {

enum class Entrance : std::uint8_t { Lead, Switch, Replacement, BatonPass, Dragged };

// Why a Pokémon did not get to use its move.
enum class Hindrance : std::uint8_t { Recharging, Sleep, Freeze, Flinch, Attract, Disable, Paralysis, NoPp };

// Why a move did nothing.
enum class Failure : std::uint8_t { Failed, Missed, Immune, Protect, Safeguard, Mist, Clause };

// Where a change of HP, status or condition came from.
enum class Cause : std::uint8_t {
  // clang-format off
  Attack,  // the foe's move hit
  Move,    // the direct effect of a move: Recover, Belly Drum, Substitute, Pain Split, Explosion
  Item, Time, Rest, Fatigue,
  Recoil, Crash, Drain, Confusion, DestinyBond,
  Poison, Burn, LeechSeed, Nightmare, Curse, Wrap, Sandstorm, Spikes, PerishSong,
  // clang-format on
};

namespace event {

// In each event, `side` is the side that it happens to, or that acts.
// clang-format off
struct TurnStarted {};
struct UpkeepBegan {};  // the effects at the end of a turn; told again if a replacement has stopped them
struct UpkeepEnded {};  // told only where replacements can still come between it and the next turn
struct BattleEnded {};
struct SentOut { SideId side; Entrance entrance; };
struct Arrived { SideId side; };  // after any Spikes; a lead does not arrive
struct Fainted { SideId side; };

struct UsedMove { SideId side; Move move; bool called; };  // called: by another move, so it reveals no move slot
struct BeganCharging { SideId side; Move move; bool called; };
struct CouldNotMove { SideId side; Hindrance hindrance; };
struct MoveFailed { SideId side; Failure failure; };
struct NothingHappened { SideId side; };

struct Damaged { SideId side; int amount; Cause cause; };
struct Healed { SideId side; int amount; Cause cause; };
struct PainShared { SideId side; };  // after any Damaged and Healed
struct SubstituteHit { SideId side; };
struct CriticalHit { SideId side; };
struct OneHitKo { SideId side; };
struct Effectiveness { SideId side; bool super_effective; };
struct HitCount { SideId side; int hits; };
struct Magnitude { SideId side; int magnitude; };
struct JoinedBeatUp { SideId side; int position; };

struct StatusInflicted { SideId side; Status status; Cause cause; };
struct FreezeForbidden { SideId side; };  // by the clause
struct StatusCured { SideId side; Status status; Cause cause; };
struct PartyCured { SideId side; };
struct StageChanged { SideId side; Stat stat; int by; };  // by is 0 when it can go no further
struct StagesCopied { SideId side; };
struct StagesReset {};

struct VolatileStarted { SideId side; Volatile condition; Cause cause; };
struct VolatileActed { SideId side; Volatile condition; };  // it is confused, it endured, its count fell, ...
struct VolatileEnded { SideId side; Volatile condition; };
struct TypeChanged { SideId side; };
struct MoveCopied { SideId side; Move move; };
struct PpChanged { SideId side; Move move; int by; int wanted; };  // Spite can want more than is left

struct ItemActed { SideId side; Item item; bool consumed; };  // told before what the item does
struct ItemStolen { SideId side; Item item; };

struct TimerStarted { SideId side; Timer timer; };
struct TimerEnded { SideId side; Timer timer; };  // for Future Sight, just before it strikes
struct SpikesChanged { SideId side; };
struct WeatherStarted {};
struct WeatherContinued {};
struct WeatherEnded { Weather weather; };
// clang-format on

}  // namespace event

using Event = std::variant<
    event::TurnStarted, event::BattleEnded, event::SentOut, event::Fainted, event::UsedMove, event::BeganCharging,
    event::CouldNotMove, event::MoveFailed, event::NothingHappened, event::Damaged, event::Healed, event::SubstituteHit,
    event::CriticalHit, event::OneHitKo, event::Effectiveness, event::HitCount, event::Magnitude, event::JoinedBeatUp,
    event::StatusInflicted, event::StatusCured, event::PartyCured, event::StageChanged, event::StagesCopied,
    event::StagesReset, event::VolatileStarted, event::VolatileActed, event::VolatileEnded, event::TypeChanged,
    event::MoveCopied, event::PpChanged, event::ItemActed, event::ItemStolen, event::TimerStarted, event::TimerEnded,
    event::SpikesChanged, event::WeatherStarted, event::WeatherContinued, event::WeatherEnded, event::UpkeepBegan,
    event::UpkeepEnded, event::Arrived, event::PainShared, event::FreezeForbidden>;

// The observer that compiles away.
struct Silence {
  static constexpr bool kListens = false;
  constexpr void observe(const Battle& /*battle*/, const auto& /*event*/) {}
};

// The base of observers that are chosen at run time. By itself it ignores everything.
class Observer {
 public:
  static constexpr bool kListens = true;
  virtual ~Observer() = default;
  virtual void observe(const Battle& /*battle*/, const Event& /*event*/) {}
};

}  // namespace thickclub
