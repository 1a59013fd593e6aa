// Finds the party and boxes in a Gold, Silver or Crystal save, or the Pokémon in a .pk2 file.
// The offsets are facts from the pret disassemblies and from PKHeX.
#include <fmt/core.h>

#include <functional>
#include <span>

#include "formats/teams/contents.hpp"
#include "formats/teams/stored_list.hpp"

namespace thickclub {
namespace {

// Whatever follows this much is the clock, padding, or the Japanese Crystal's mobile data.
constexpr std::size_t kSaveSize = 0x8000;
constexpr std::size_t kBankSize = 0x2000;
constexpr std::size_t kFirstBox = 0x4000;

struct Range {
  std::size_t first = 0, last = 0;
};

// One of the two copies that a game keeps of its party.
struct Copy {
  bool is_japanese;
  std::size_t party;
  std::size_t checksum;
  FixedVector<Range, 3> summed;
};

constexpr auto kMainCopies = std::to_array<Copy>({
    {false, 0x288A, 0x2D69, {{0x2009, 0x2D68}}},  // Gold and Silver
    {false, 0x2865, 0x2D0D, {{0x2009, 0x2B82}}},  // Crystal
    {true, 0x283E, 0x2D0D, {{0x2009, 0x2C8B}}},   // Gold and Silver
    {true, 0x281A, 0x2D0D, {{0x2009, 0x2AE2}}},   // Crystal
});

constexpr auto kBackupCopies = std::to_array<Copy>({
    {false, 0x10E8, 0x7E6D, {{0x0C6B, 0x17EC}, {0x3D96, 0x3F3F}, {0x7E39, 0x7E6C}}},
    {false, 0x1A65, 0x1F0D, {{0x1209, 0x1D82}}},
    {true, 0x7A3E, 0x7F0D, {{0x7209, 0x7E8B}}},
    {true, 0x7A1A, 0x7F0D, {{0x7209, 0x7CE2}}},
});

StoredList party_of(const Copy& copy) { return {kPartySize, true, copy.is_japanese}; }

bool has_party(std::string_view save, const Copy& copy) { return party_of(copy).is_at(save.substr(copy.party)); }

bool is_sound(std::string_view save, const Copy& copy) {
  const auto byte = [&](std::size_t at) { return static_cast<std::uint8_t>(save[at]); };
  std::uint16_t sum = 0;
  for (const Range range : copy.summed) {
    for (std::size_t at = range.first; at <= range.last; ++at) sum += byte(at);
  }
  return sum == (byte(copy.checksum) | byte(copy.checksum + 1) << 8) && has_party(save, copy);
}

const Copy* find_sound(std::string_view save, std::span<const Copy> copies) {
  const auto found = std::ranges::find_if(copies, [&](const Copy& copy) { return is_sound(save, copy); });
  return found == copies.end() ? nullptr : &*found;
}

Entry entry_for(std::string name, StoredList list, std::string_view bytes, Place file) {
  return {std::move(name), "", file, [=](Roster& roster) { list.read(bytes, file, roster); }};
}

// The game also keeps a working copy of the open box, but loads it from here.
void add_boxes(std::string_view save, bool is_japanese, Place file, Contents& contents) {
  const StoredList box{is_japanese ? 30U : 20U, false, is_japanese};
  const std::size_t count = is_japanese ? 9 : 14;
  const std::size_t per_bank = is_japanese ? 6 : 7;
  for (std::size_t i = 0; i < count; ++i) {
    const std::string_view bytes = save.substr(kFirstBox + i / per_bank * kBankSize + i % per_bank * (box.size() + 2));
    if (box.is_at(bytes)) {
      Roster roster{.name = fmt::format("box {}", i + 1)};
      box.read(bytes, file, roster);
      if (!roster.pokemon.empty()) contents.add(entry_for(roster.name, box, bytes, file));  // not only eggs
      if (roster.pokemon.empty()) contents.notes.append_range(roster.notes);
    } else if (bytes[0] != '\0' && bytes[0] != '\xFF') {
      contents.notes.push_back(file.say(fmt::format("box {} is damaged, and is left out", i + 1)));
    }
  }
}

bool is_first_generation(std::string_view save) {
  const auto has_checksum_at = [&](std::size_t at) {
    const std::string_view summed = save.substr(0x2598, at + 1 - 0x2598);
    return static_cast<std::uint8_t>(std::ranges::fold_left(summed, 0, std::plus{})) == 0xFF;
  };
  const auto has_party_at = [&](std::size_t at) {
    return save[at] >= 1 && save[at] <= kPartySize && save[at + 1 + save[at]] == '\xFF';
  };
  return (has_party_at(0x2F2C) && has_checksum_at(0x3523)) || (has_party_at(0x2ED5) && has_checksum_at(0x3594));
}

std::string why_no_save(std::string_view save) {
  if (save.find_first_not_of(save[0]) >= kSaveSize) return "this save is blank: the game has not been saved in it";
  if (is_first_generation(save))
    return "this is a Red, Blue or Yellow save; only Gold, Silver and Crystal saves are read";
  if (std::ranges::any_of(kMainCopies, [&](const Copy& copy) { return has_party(save, copy); })) {
    return "this save is damaged: the checksums of its main copy and of its backup are both wrong";
  }
  if (save.size() >= 0x20000 || save.substr(0xFF8, 4) == "\x25\x20\x01\x08") {
    return "this is not a Gold, Silver or Crystal save; it may be a later generation's, or a game's ROM";
  }
  return "this is not a Gold, Silver or Crystal save with a party (Korean saves and emulator states are not read)";
}

std::string why_too_short(std::size_t size) {
  if (size == 59 || size == 69) return "this looks like a .pk1 file, from Generation I; only .pk2 files are read";
  for (const std::size_t later : {80, 100, 136, 220, 232, 236, 260, 328, 344, 360, 376}) {
    if (size == later) return "this looks like a Pokémon from a later generation; only .pk2 files are read";
  }
  return fmt::format(
      "this is not plain text, and its {} bytes are neither a .pk2 file (63 or 73) nor a whole save ({} or "
      "more); is it truncated?",
      size, kSaveSize);
}

Contents list_pk2(std::string_view bytes, Place file) {
  for (const bool is_japanese : {false, true}) {
    const StoredList list{1, true, is_japanese};
    if (bytes.size() != list.size()) continue;
    if (!list.is_at(bytes)) file.fail("this has the size of a .pk2 file, but holds no Pokémon");
    return {.entries = {entry_for("", list, bytes, file)}};
  }
  file.fail(why_too_short(bytes.size()));
}

}  // namespace

Contents list_binary(std::string_view bytes, Place file) {
  if (bytes.size() < kSaveSize) return list_pk2(bytes, file);
  Contents contents{.is_save = true};
  const Copy* copy = find_sound(bytes, kMainCopies);
  if (copy == nullptr) {
    copy = find_sound(bytes, kBackupCopies);
    contents.notes.push_back(file.say("the main checksum is wrong, so the backup copy is read, as the game would"));
  }
  if (copy == nullptr) file.fail(why_no_save(bytes));
  contents.add(entry_for("party", party_of(*copy), bytes.substr(copy->party), file));
  add_boxes(bytes, copy->is_japanese, file, contents);
  return contents;
}

}  // namespace thickclub
