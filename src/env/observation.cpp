#include "env/observation.hpp"

#include "env/bits.hpp"

namespace thickclub::env {
namespace {

constexpr int kStageOffset = 6;

constexpr auto kAilments = [] {
  std::array<Ailment, index(Status::Paralysis) + 1> table{};
  table[index(kAsleep)] = Ailment::Sleep;
  table[index(Status::Poison)] = Ailment::Poison;
  table[index(Status::Burn)] = Ailment::Burn;
  table[index(Status::Freeze)] = Ailment::Freeze;
  table[index(Status::Paralysis)] = Ailment::Paralysis;
  return table;
}();

std::array<std::uint8_t, kMoveSlots> pp_left(const Member& member) {
  return std::bit_cast<std::array<std::uint8_t, kMoveSlots>>(std::bit_cast<std::uint32_t>(member.pp) &
                                                             Pp::kLeftBits * 0x01010101);
}

// The party positions at which two parties differ, as bits.
unsigned differences(const std::array<Member, kPartySize>& a, const std::array<Member, kPartySize>& b) {
  unsigned bits = 0;
#pragma GCC unroll 6
  for (int i = 0; i < kPartySize; ++i) {
    bits |= static_cast<unsigned>(std::bit_cast<std::uint64_t>(a[i]) != std::bit_cast<std::uint64_t>(b[i])) << i;
  }
  return bits;
}

template <bool IsOwn>
void write_row(const Perspective& perspective, const Side& side, SideId id, int member, ObservedPokemon& row) {
  const SeenPokemon seen = perspective.glance(id, member);
  row.species = seen.species;
  row.level = seen.level;
  row.gender = seen.gender;
  row.hp = IsOwn ? hp_percent(seen.hp, seen.max_hp) : seen.hp;
  row.status = kAilments[index(seen.status)];
  row.turns_slept = seen.turns_slept;
  row.resting = seen.resting ? 1 : 0;
  row.item = seen.item_known ? index(seen.item) : kUnknownItem;
  row.moves = perspective.moves(id, member);
  if constexpr (IsOwn) row.pp = pp_left(side.member(member));
}

void write_conditions(const Perspective& perspective, const Side& side, SideId id, ObservedSide& out) {
  spread_bits(index(perspective.volatiles(id)), out.volatiles);
#pragma GCC unroll 7
  for (int stat = 0; stat < kStageCount; ++stat) out.stages[stat] = side.stages[stat] + kStageOffset;
  out.types = side.types;
  out.timers = side.timers;
  out.spikes = side.spikes ? 1 : 0;
  constexpr Volatile kCounted = Volatile::Confusion | Volatile::Disable | Volatile::Encore | Volatile::Wrap |
                                Volatile::Thrashing | Volatile::Bide;
  out.elapsed = side.has(kCounted) ? perspective.elapsed(id) : Elapsed{};
  out.toxic = side.toxic;
  out.perish_song = side.perish_song;
  out.passing = side.passing ? 1 : 0;
}

// What only the viewer knows of its active Pokémon. Under Transform, the foe's stats and DVs stay secret.
void write_own_details(const Pokemon& pokemon, const Side& side, Observation& out) {
  out.own.active.moves = side.moves;
  out.own.active.pp = pp_left(side);
  const Type hidden_power = hidden_power_type(pokemon.dvs);
#pragma GCC unroll 4
  for (int slot = 0; slot < kMoveSlots; ++slot) {
    out.move_types[slot] = side.moves[slot] == Move::HiddenPower ? hidden_power : data(side.moves[slot]).type;
  }
  const auto stats = std::bit_cast<std::array<std::uint16_t, 6>>(pokemon.stats);
#pragma GCC unroll 6
  for (std::size_t i = 0; i < stats.size(); ++i) out.stats[i] = stats[i] / 4;
}

constexpr int kAny = 255;
constexpr int kLastType = kTypeCount - 1;

constexpr auto kPokemonFields = std::to_array<Field>({{"species", 1, kSpeciesCount},
                                                      {"level", 1, kMaxLevel},
                                                      {"gender", 1, index(Gender::Female)},
                                                      {"hp", 1, 100},
                                                      {"status", 1, index(Ailment::Paralysis)},
                                                      {"turns_slept", 1, kSleepBits},
                                                      {"resting", 1, 1},
                                                      {"item", 1, kUnknownItem},
                                                      {"moves", kMoveSlots, kMoveCount},
                                                      {"pp", kMoveSlots, Pp::kLeftBits}});
constexpr std::span<const Field> pokemon_fields() { return kPokemonFields; }

constexpr auto kSideFields = std::to_array<Field>({{"party", kPartySize, 0, pokemon_fields},
                                                   {"active", 1, 0, pokemon_fields},
                                                   {"volatiles", kVolatileCount, 1},
                                                   {"stages", kStageCount, 2 * kStageOffset},
                                                   {"member", 1, kPartySize - 1},
                                                   {"types", 2, kLastType},
                                                   {"timers", 4, 15},
                                                   {"spikes", 1, 1},
                                                   {"party_size", 1, kPartySize},
                                                   {"elapsed", sizeof(Elapsed), kAny},
                                                   {"toxic", 1, kAny},
                                                   {"perish_song", 1, 15},
                                                   {"passing", 1, 1}});
constexpr std::span<const Field> side_fields() { return kSideFields; }

constexpr auto kObservationFields = std::to_array<Field>({{"own", 1, 0, side_fields},
                                                          {"foe", 1, 0, side_fields},
                                                          {"move_types", kMoveSlots, kLastType},
                                                          {"stats", kBattleStatCount + 1, kMaxStat / 4},
                                                          {"turn", 1, kAny},
                                                          {"weather", 1, index(Weather::Sandstorm)},
                                                          {"weather_turns", 1, 15},
                                                          {"replacing", 1, 1},
                                                          {"unused", 2, 1}});

}  // namespace

template <bool IsOwn>
int Watcher::observe_side(const Teams& teams, const Battle& battle, const Revealed& revealed, SideId id,
                          ObservedSide& out) {
  const Perspective perspective(teams, battle, revealed, IsOwn ? id : other(id));
  const Side& side = battle.side(id);
  Memory& memory = memories_[IsOwn ? 1 : 0];
  const int known = perspective.known(id);
  const int active = perspective.active_member(id);

  // A row changes while its Pokémon is on the field, and when it is first seen. Anything else is rare: Heal Bell, or a
  // Pokémon that was hurt, or acted, in the turn in which it left.
  std::array<Member, kPartySize> party = side.party;
  party[side.active] = side;
  const std::uint8_t item_shown = revealed.side(id).item_shown;
  const bool bench_changed = (differences(party, memory.party) & ~(1U << side.active)) != 0;
  if (bench_changed || known != memory.known || item_shown != memory.item_shown) [[unlikely]] {
    for (int member = 0; member < known; ++member) write_row<IsOwn>(perspective, side, id, member, memory.rows[member]);
  } else {
    write_row<IsOwn>(perspective, side, id, active, memory.rows[active]);
  }
  memory.party = party;
  memory.known = known;
  memory.item_shown = item_shown;

  write_conditions(perspective, side, id, out);
  out.member = active;
  out.party_size = teams.team(id).size();
  return active;
}

[[gnu::flatten]] void Watcher::observe(const Teams& teams, const Battle& battle, const Revealed& revealed,
                                       SideId viewer, Observation& out) {
  const int own_member = observe_side<true>(teams, battle, revealed, viewer, out.own);
  const int foe_member = observe_side<false>(teams, battle, revealed, other(viewer), out.foe);
  // Last, because a wide load stalls on bytes that have only just been stored.
  out.own.party = memories_[1].rows;
  out.own.active = memories_[1].rows[own_member];
  const Side& own = battle.side(viewer);
  write_own_details(teams.team(viewer)[own.active], own, out);
  out.turn = std::min<int>(battle.turn, kAny);
  out.weather = battle.weather;
  out.weather_turns = battle.weather_turns;
  out.replacing = battle.phase == Phase::Replacing ? 1 : 0;
  out.unused = {};
  out.foe.party = memories_[0].rows;
  out.foe.active = memories_[0].rows[foe_member];
}

Observation observe(const Teams& teams, const Battle& battle, const Revealed& revealed, SideId viewer) {
  Observation observation;
  Watcher().observe(teams, battle, revealed, viewer, observation);
  return observation;
}

std::span<const Field> observation_fields() { return kObservationFields; }

}  // namespace thickclub::env
