#include "formats/teams/stored_list.hpp"

#include <fmt/core.h>

#include "battle/teams.hpp"
#include "dex/names.hpp"
#include "formats/teams/game_text.hpp"

namespace thickclub {
namespace {

constexpr std::uint8_t kEgg = 0xFD;
constexpr std::uint8_t kEndOfList = 0xFF;

// Offsets in a record.
constexpr std::size_t kSpecies = 0, kItem = 1, kMoves = 2, kStatExp = 11, kDvs = 21, kPp = 23, kFriendship = 27,
                      kLevel = 31, kStats = 36;

std::uint8_t byte(std::string_view bytes, std::size_t at) { return static_cast<std::uint8_t>(bytes[at]); }

Pokemon decode(std::string_view record, bool has_stats) {
  const auto word = [&](std::size_t start, std::size_t i) {
    return static_cast<std::uint16_t>(byte(record, start + 2 * i) << 8 | byte(record, start + 2 * i + 1));
  };
  const auto dv = [&](int i) { return static_cast<std::uint8_t>(word(kDvs, 0) >> (12 - 4 * i) & kMaxDv); };
  Pokemon pokemon{
      .species = static_cast<Species>(byte(record, kSpecies)),
      .level = byte(record, kLevel),
      .item = static_cast<Item>(byte(record, kItem)),
      .dvs = {dv(0), dv(1), dv(2), dv(3)},
      .stat_exp = {word(kStatExp, 0), word(kStatExp, 1), word(kStatExp, 2), word(kStatExp, 3), word(kStatExp, 4)},
      .friendship = byte(record, kFriendship),
  };
  for (std::size_t slot = 0, known = 0; slot < kMoveSlots; ++slot) {
    const auto move = static_cast<Move>(byte(record, kMoves + slot));
    if (move == Move::None) continue;
    pokemon.moves[known] = move;
    pokemon.pp_ups[known++] = byte(record, kPp + slot) >> 6;
  }
  if (has_stats) {
    pokemon.stats = {word(kStats, 0), word(kStats, 1), word(kStats, 2),
                     word(kStats, 3), word(kStats, 4), word(kStats, 5)};
  }
  return pokemon;
}

// Why the engine cannot take this Pokémon, if it cannot.
std::string flaw(const Pokemon& pokemon) {
  if (name(pokemon.species).empty()) return fmt::format("no species has the number {}", index(pokemon.species));
  if (pokemon.level < 1 || pokemon.level > kMaxLevel) return fmt::format("its level is {}", pokemon.level);
  if (pokemon.moves[0] == Move::None) return "it has no moves";
  const Move highest = std::ranges::max(pokemon.moves);
  return index(highest) > kMoveCount ? fmt::format("no move has the number {}", index(highest)) : "";
}

bool are_usable(const Stats& s) {
  const auto [least, most] = std::minmax({s.hp, s.atk, s.def, s.spe, s.spa, s.spd});
  return least > 0 && most <= kMaxStat;
}

}  // namespace

bool StoredList::is_at(std::string_view bytes) const {
  const std::size_t count = byte(bytes, 0);
  if (count == 0 || count > capacity || byte(bytes, 1 + count) != kEndOfList) return false;
  for (std::size_t i = 0; i < count; ++i) {  // glitches can leave some at odds with their records, but not all
    const std::uint8_t species = byte(bytes, 1 + i);
    if (species == kEgg || (species != 0 && species == byte(bytes, 2 + capacity + i * record_size()))) return true;
  }
  return false;
}

void StoredList::read(std::string_view bytes, Place file, Roster& roster) const {
  const std::string_view records = bytes.substr(2 + capacity);
  const std::string_view nicknames = records.substr(capacity * (record_size() + name_size()));
  for (std::size_t i = 0; i < byte(bytes, 0); ++i) {
    if (byte(bytes, 1 + i) == kEgg) continue;
    const auto note = [&](std::string_view what) {
      roster.notes.push_back(
          file.say(fmt::format("Pokémon {}{}{} {}", i + 1, roster.name.empty() ? "" : " of ", roster.name, what)));
    };
    Pokemon pokemon = decode(records.substr(i * record_size()), has_stats);
    if (const std::string why = flaw(pokemon); !why.empty()) {
      note("is left out: " + why);
      continue;
    }
    if (pokemon.item != Item::None && name(pokemon.item).empty()) {
      note(fmt::format("holds the unused item {}, which is left out", index(pokemon.item)));
      pokemon.item = Item::None;
    }
    if (!are_usable(pokemon.stats)) {
      if (pokemon.stats != Stats{}) note("has impossible stats, so it gets the formula's");
      pokemon.stats = pokemon.formula_stats();
    }
    const std::string nickname = decode_game_text(nicknames.substr(i * name_size(), name_size()), is_japanese);
    roster.add(pokemon, find_species(nickname) == pokemon.species ? "" : nickname);
  }
}

}  // namespace thickclub
