// Writes save files as the games lay them out.
#pragma once

#include <ostream>
#include <string>
#include <vector>

#include "dex/pokemon.hpp"

namespace thickclub {

struct SaveLayout {
  struct Block {
    std::size_t start, end, backup;
  };

  std::string_view game;
  bool is_japanese;
  std::size_t party, checksum, backup_checksum;
  FixedVector<Block, 5> blocks;  // what is summed, and copied to the backup
};

inline constexpr auto kSaveLayouts = std::to_array<SaveLayout>({
    // clang-format off
    {"Gold", false, 0x288A, 0x2D69, 0x7E6D, {{0x2009, 0x222F, 0x15C7}, {0x222F, 0x23D9, 0x3D96}, {0x23D9, 0x2856, 0x0C6B},
                                             {0x2856, 0x288A, 0x7E39}, {0x288A, 0x2D69, 0x10E8}}},
    {"Crystal", false, 0x2865, 0x2D0D, 0x1F0D, {{0x2009, 0x2B83, 0x1209}}},
    {"JapaneseGold", true, 0x283E, 0x2D0D, 0x7F0D, {{0x2009, 0x2C8C, 0x7209}}},
    {"JapaneseCrystal", true, 0x281A, 0x2D0D, 0x7F0D, {{0x2009, 0x2AE3, 0x7209}}},
    // clang-format on
});

inline std::ostream& operator<<(std::ostream& out, const SaveLayout& layout) { return out << layout.game; }

struct Stored {
  Pokemon pokemon;
  std::string nickname;  // in the game's characters
  bool is_egg = false;
};

inline std::string record_of(const Pokemon& p, bool has_stats) {
  std::string record;
  const auto put = [&](auto... values) { ((record += static_cast<char>(values)), ...); };
  const auto put_words = [&](auto... values) { (put(values >> 8, values), ...); };
  put(p.species, p.item, p.moves[0], p.moves[1], p.moves[2], p.moves[3], 0x30, 0x39, 0, 0, 0);
  put_words(p.stat_exp.hp, p.stat_exp.atk, p.stat_exp.def, p.stat_exp.spe, p.stat_exp.spc);
  put(p.dvs.atk << 4 | p.dvs.def, p.dvs.spe << 4 | p.dvs.spc);
  for (const int ups : p.pp_ups) put(ups << 6 | 5);
  put(p.friendship, 0, 0, 0, p.level);
  if (has_stats) put_words(0, 1, p.stats.hp, p.stats.atk, p.stats.def, p.stats.spe, p.stats.spa, p.stats.spd);
  return record;
}

inline std::string list_of(const std::vector<Stored>& members, std::size_t capacity, bool has_stats, bool is_japanese) {
  const std::size_t name_size = is_japanese ? 6 : 11;
  std::string species, records, nicknames;
  for (const Stored& member : members) {
    species += member.is_egg ? '\xFD' : static_cast<char>(member.pokemon.species);
    records += record_of(member.pokemon, has_stats);
    nicknames += (member.nickname + std::string(name_size, '\x50')).substr(0, name_size);
  }
  species.resize(capacity + 1, '\xFF');
  records.resize(capacity * (has_stats ? 48 : 32));
  nicknames.resize(capacity * name_size);
  return static_cast<char>(members.size()) + species + records + std::string(capacity * name_size, '\x50') + nicknames;
}

// Sets the checksums and writes the backup, as saving the game does.
inline void seal(std::string& save, const SaveLayout& layout) {
  unsigned sum = 0;
  for (const auto& [start, end, backup] : layout.blocks) {
    for (std::size_t at = start; at < end; ++at) sum += static_cast<std::uint8_t>(save[backup + at - start] = save[at]);
  }
  for (const std::size_t at : {layout.checksum, layout.backup_checksum}) {
    save[at] = static_cast<char>(sum);
    save[at + 1] = static_cast<char>(sum >> 8);
  }
}

inline std::string save_of(const SaveLayout& layout, const std::vector<Stored>& party,
                           const std::vector<std::vector<Stored>>& boxes = {}) {
  std::string save(0x8000, '\0');
  const auto write = [&](std::size_t at, const std::string& bytes) { save.replace(at, bytes.size(), bytes); };
  write(layout.party, list_of(party, kPartySize, true, layout.is_japanese));
  const std::size_t in_first_bank = layout.is_japanese ? 6 : 7;
  const std::size_t stride = layout.is_japanese ? 0x54A : 0x450;
  for (std::size_t i = 0; i < boxes.size(); ++i) {
    write(i < in_first_bank ? 0x4000 + i * stride : 0x6000 + (i - in_first_bank) * stride,
          list_of(boxes[i], layout.is_japanese ? 30 : 20, false, layout.is_japanese));
  }
  seal(save, layout);
  return save;
}

}  // namespace thickclub
