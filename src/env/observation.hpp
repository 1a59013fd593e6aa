// A player's view as a fixed row of bytes, for a network to read. docs/environment.md describes each field.
#pragma once

#include <span>
#include <string_view>

#include "view/perspective.hpp"

namespace thickclub::env {

inline constexpr std::uint8_t kUnknownItem = 255;
inline constexpr int kVolatileCount = 32;

enum class Ailment : std::uint8_t { None, Sleep, Poison, Burn, Freeze, Paralysis };

// All zeros for a Pokémon that has not been seen, or does not exist.
struct ObservedPokemon {
  Species species{};
  std::uint8_t level = 0;
  Gender gender{};
  std::uint8_t hp = 0;  // percent
  Ailment status{};
  std::uint8_t turns_slept = 0;
  std::uint8_t resting = 0;
  std::uint8_t item = 0;
  Moves moves{};
  std::array<std::uint8_t, kMoveSlots> pp{};  // the viewer's own only

  bool operator==(const ObservedPokemon&) const = default;
};

using ObservedParty = std::array<ObservedPokemon, kPartySize>;

struct ObservedSide {
  ObservedParty party;     // numbered as in SeenSide::party
  ObservedPokemon active;  // the viewer's has the moves that it can use now, borrowed ones too
  std::array<std::uint8_t, kVolatileCount> volatiles{};
  std::array<std::uint8_t, kStageCount> stages{};  // plus 6
  std::uint8_t member = 0;                         // which of the party is active
  Types types{};
  std::array<std::uint8_t, 4> timers{};
  std::uint8_t spikes = 0;
  std::uint8_t party_size = 0;
  Elapsed elapsed;
  std::uint8_t toxic = 0;
  std::uint8_t perish_song = 0;
  std::uint8_t passing = 0;

  bool operator==(const ObservedSide&) const = default;
};

struct Observation {
  ObservedSide own;
  ObservedSide foe;
  std::array<Type, kMoveSlots> move_types{};  // of own.active.moves, with Hidden Power's real one
  // A quarter of each of own.active's, HP first, with no stages.
  std::array<std::uint8_t, kBattleStatCount + 1> stats{};
  std::uint8_t turn = 0;  // stays at 255 from then on
  Weather weather{};
  std::uint8_t weather_turns = 0;
  std::uint8_t replacing = 0;
  std::array<std::uint8_t, 2> unused{};

  bool operator==(const Observation&) const = default;
};

static_assert(alignof(Observation) == 1 && std::has_unique_object_representations_v<Observation>);
static_assert(sizeof(Observation) % 16 == 0);

// Makes one player's observations through one battle. It keeps the rows of the bench, which seldom change.
class Watcher {
 public:
  // For the first observation of a battle.
  void forget() { *this = {}; }

  void observe(const Teams& teams, const Battle& battle, const Revealed& revealed, SideId viewer, Observation& out);

 private:
  struct Memory {
    ObservedParty rows;
    std::array<Member, kPartySize> party{};  // as it was when the rows were made
    std::uint8_t known = 0;
    std::uint8_t item_shown = 0;
  };

  // All but the rows. Returns which of them is active.
  template <bool IsOwn>
  int observe_side(const Teams& teams, const Battle& battle, const Revealed& revealed, SideId id, ObservedSide& out);

  std::array<Memory, 2> memories_;  // the foe's, then the viewer's
};

Observation observe(const Teams& teams, const Battle& battle, const Revealed& revealed, SideId viewer);

// The layout, for other languages. A field is `count` bytes from 0 to `greatest`, or `count` of a record.
struct Field {
  std::string_view name;
  int count = 1;
  int greatest = 0;
  std::span<const Field> (*record)() = nullptr;
};
std::span<const Field> observation_fields();

}  // namespace thickclub::env
