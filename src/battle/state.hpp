// Everything that changes in a battle, in one plain value. docs/state.md maps each field.
#pragma once

#include "battle/conditions.hpp"
#include "dex/pokemon.hpp"

namespace thickclub {

// A move's PP byte. The cartridge keeps PP Ups in its top two bits, and Disable reads them by mistake.
class Pp {
 public:
  static constexpr unsigned kLeftBits = 63;

  constexpr Pp() = default;
  constexpr explicit Pp(int left, int ups = 0) : byte_(static_cast<std::uint8_t>(ups << 6 | left)) {}

  constexpr int left() const { return static_cast<int>(byte_ & kLeftBits); }
  constexpr int ups() const { return byte_ >> 6; }
  constexpr bool byte_is_zero() const { return byte_ == 0; }
  constexpr void add(int amount) { byte_ = static_cast<std::uint8_t>(byte_ + amount); }

  bool operator==(const Pp&) const = default;

 private:
  std::uint8_t byte_ = 0;
};

// What a Pokémon takes with it to the bench.
struct Member {
  std::uint16_t hp = 0;
  Status status = Status::None;
  Item item = Item::None;
  std::array<Pp, kMoveSlots> pp{};

  bool operator==(const Member&) const = default;
};

// What a Pokémon gets afresh each time that it enters.
struct Profile {
  std::uint16_t max_hp = 0;
  std::array<std::uint16_t, kBattleStatCount> stats{};  // with stages, burn and paralysis, as last computed
  Types types{};
  Moves moves{};
  std::uint8_t level = 0;
  std::uint8_t form = 0;  // whose species, DVs and bare stats it has: see Teams::form

  bool operator==(const Profile&) const = default;
};

// What ends when a Pokémon leaves, unless by Baton Pass. A counter is 0 while its condition is off.
struct Transient {
  Volatile volatiles = Volatile::None;
  std::array<std::int8_t, kStageCount> stages{};
  std::uint8_t borrowed_slots = 0;  // bits: slots whose own PP waits in the party, under Transform or Mimic

  Move move = Move::None;               // the move of this turn, or the one that it is locked into
  bool move_called = false;             // by Metronome, Mirror Move or Sleep Talk: it costs no PP and is not remembered
  std::uint8_t slot = 0;                // the last slot chosen, which Encore charges
  std::uint8_t lock = 0;                // turns left of what it is locked into, or Rollout's hits so far
  Move last_move = Move::None;          // for Encore
  Move last_counter_move = Move::None;  // for Counter, Disable and the like; forgotten when either side switches

  std::uint8_t fury_cutter = 0;
  std::uint8_t protect_streak = 0;
  std::uint8_t rage = 0;
  std::uint8_t confusion = 0;  // outlives the confusion if someone holds a Berserk Gene, which reads it
  std::uint8_t toxic = 0;
  std::uint8_t substitute = 0;
  std::uint8_t disable = 0;
  std::uint8_t disabled_slot = 0;
  std::uint8_t encore = 0;
  std::uint8_t perish_song = 0;
  std::uint8_t wrap = 0;
  Move wrap_move = Move::None;
  std::uint16_t bide_damage = 0;
  bool passing = false;  // must choose who receives its Baton Pass

  // Only under Showdown's rules:
  std::uint8_t marks = 0;
  std::uint8_t lock_on : 4 = 0;         // turns left of its own Lock-On, which takes the place of Volatile::LockOn
  std::uint8_t lock_on_target : 4 = 0;  // a party position of the foe's
  Move stray_disabled = Move::None;     // a disabled move that no slot has held since Transform

  constexpr bool has(Volatile any) const { return (index(volatiles) & index(any)) != 0; }
  constexpr bool has_stages() const {
    return (stages[0] | stages[1] | stages[2] | stages[3] | stages[4] | stages[5] | stages[6]) != 0;
  }
  constexpr void set(Volatile all) { volatiles = volatiles | all; }
  constexpr void clear(Volatile all) { volatiles = static_cast<Volatile>(index(volatiles) & ~index(all)); }
  constexpr bool is(Mark which) const { return (marks & index(which)) != 0; }
  constexpr void mark(Mark which) { marks |= index(which); }
  constexpr void unmark(Mark which) { marks &= ~index(which); }

  bool operator==(const Transient&) const = default;
};

// One player's half of the battle. The three bases are the Pokémon on the field.
struct Side : Member, Profile, Transient {
  // By original position. The active Pokémon's entry is blank, but for the own PP of its borrowed slots.
  std::array<Member, kPartySize> party{};
  std::array<std::uint8_t, 4> timers{};  // turns left, by Timer
  std::uint16_t future_sight_damage = 0;
  // These three only under Showdown's rules, and only while they can matter:
  std::uint16_t order : 7 = 0;   // of the bench, for Beat Up: see party_order.hpp
  std::uint16_t rested : 6 = 0;  // bits: the party positions asleep from Rest, which the sleep clause overlooks
  std::uint16_t seer : 3 = 0;    // the party position that used Future Sight
  std::uint8_t active = 0;       // party position
  std::uint8_t bench = 0;        // bits: the other party positions that can still fight
  bool spikes = false;
  bool just_frozen = false;  // cannot thaw at the end of this turn

  // A party member as the party screen would show it, active or not.
  constexpr Member member(int position) const {
    if (position != active) return party[position];
    Member own = *this;
    if (borrowed_slots != 0) [[unlikely]] {
      for (int i = 0; i < kMoveSlots; ++i) {
        if (is_borrowed(i)) own.pp[i] = party[active].pp[i];
      }
    }
    return own;
  }

  constexpr bool is_borrowed(int move_slot) const { return (borrowed_slots >> move_slot & 1) != 0; }
  constexpr bool is_defeated() const { return hp == 0 && bench == 0; }
  constexpr int stat(Stat which) const { return stats[index(which)]; }
  constexpr int stage(Stat which) const { return stages[index(which)]; }
  constexpr int timer(Timer which) const { return timers[index(which)]; }
  constexpr std::uint8_t& timer(Timer which) { return timers[index(which)]; }

  // The first slot that holds a move, or kMoveSlots.
  constexpr int slot_of(Move wanted) const {
    return static_cast<int>(std::find(moves.begin(), moves.end(), wanted) - moves.begin());
  }
  constexpr bool knows(Move wanted) const { return slot_of(wanted) < kMoveSlots; }
  // While it has Volatile::Disable.
  constexpr Move disabled_move() const { return stray_disabled == Move::None ? moves[disabled_slot] : stray_disabled; }

  bool operator==(const Side&) const = default;
};

// What the battle is waiting for.
enum class Phase : std::uint8_t {
  Choosing,       // both sides, at the start of a turn
  Replacing,      // each side whose Pokémon has fainted
  PassingFirst,   // a Baton Pass; the other side has yet to act
  PassingSecond,  // a Baton Pass; the other side has acted
  P1Won,
  P2Won,
  Tie,
};

inline constexpr int kTurnLimit = 1000;  // a battle still going after this turn is a tie

struct Battle {
  std::array<Side, 2> sides{};
  Phase phase = Phase::Choosing;
  std::uint8_t resume_at = 0;  // while a turn has stopped half way: where it goes on, as its rules' Order reads it
  Weather weather = Weather::None;
  std::uint8_t weather_turns = 0;
  bool stale_critical = false;    // a critical hit that was rolled and never dealt
  Move loaded_move = Move::None;  // the last move of either side, under rules where a self-hit reads it
  std::uint16_t turn = 0;         // from 1; last, so that a position is the bytes before it

  // Through a pointer, because GCC works out sides[i] afresh for every field.
  constexpr Side& side(SideId id) { return *(sides.data() + index(id)); }
  constexpr const Side& side(SideId id) const { return *(sides.data() + index(id)); }
  constexpr bool is_over() const { return phase >= Phase::P1Won; }
  constexpr bool won_by(SideId id) const { return phase == (id == SideId::P1 ? Phase::P1Won : Phase::P2Won); }

  bool operator==(const Battle&) const = default;
};

static_assert(sizeof(Battle) <= 256);
static_assert(std::is_trivially_copyable_v<Battle>);
static_assert(std::has_unique_object_representations_v<Battle>, "no padding, so that equal positions have equal bytes");

}  // namespace thickclub
