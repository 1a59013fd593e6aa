// Chance would never make a save whose checksums are right, so the input is a list of edits to one.
#pragma once

#include "formats/save_builder.hpp"
#include "fuzz/team_checks.hpp"

namespace thickclub::fuzz {

// Of the input's first byte. Its two lowest bits pick the game, and the second byte picks a selector.
enum SaveOption : std::uint8_t { AsPk2 = 4, SpoilMain = 8, SpoilBackup = 16, CutShort = 32 };

// Each edit has three bytes: which part, where in it, and the new value.
inline void edit(std::string& file, std::span<const std::size_t> parts, std::string_view edits) {
  for (; edits.size() >= 3; edits.remove_prefix(3)) {
    const auto byte = [&](int i) { return static_cast<std::uint8_t>(edits[i]); };
    const std::size_t page = byte(0) / parts.size() % 4;
    file[(parts[byte(0) % parts.size()] + 256 * page + byte(1)) % file.size()] = edits[2];
  }
}

inline bool check_edited_save(std::string_view input) {
  constexpr auto kSelectors =
      std::to_array<std::string_view>({"", "", "party", "box1", "box 8", "boxes", "all", "2", ":2,1", "box1:mew"});
  if (input.size() < 2) return false;
  const auto options = static_cast<std::uint8_t>(input[0]);
  const SaveLayout& layout = kSaveLayouts[options % kSaveLayouts.size()];
  const Stored mew{with_formula_stats({.species = Species::Mew, .moves = {Move::Pound, Move::Metronome}}), "\x80\xD8"};
  const Stored egg{mew.pokemon, "", true};

  std::string file;
  if ((options & AsPk2) != 0) {
    file = list_of({mew}, 1, true, layout.is_japanese);
    edit(file, std::array<std::size_t, 1>{}, input.substr(2));
  } else {
    file = save_of(layout, {mew, egg, mew}, {{mew, mew}, {egg}, {}, {}, {}, {}, {mew}, {mew}});
    edit(file, std::to_array<std::size_t>({layout.party, layout.party, 0x4000, 0x4400, 0x6000, 0x2E00}),
         input.substr(2));
    seal(file, layout);
    if ((options & SpoilMain) != 0) ++file[layout.checksum];
    if ((options & SpoilBackup) != 0) ++file[layout.backup_checksum];
  }
  if ((options & CutShort) != 0) file.resize(input.size() % file.size());
  return check_team_file(file.append("\f").append(kSelectors[static_cast<std::uint8_t>(input[1]) % kSelectors.size()]));
}

inline std::string with_another_edit(std::string input, Random& random) {
  for (int i = 0; i < 3; ++i) input += static_cast<char>(random.below(i == 0 ? 12 : 256));
  return input;
}

}  // namespace thickclub::fuzz
