#include <filesystem>
#include <fstream>
#include <map>
#include <sstream>

#include "dex/names.hpp"
#include "formats/save_builder.hpp"
#include "formats/team_testing.hpp"
#include "formats/text.hpp"

namespace thickclub {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr Pokemon kMiltank = with_formula_stats({.species = Species::Miltank,
                                                 .level = 42,
                                                 .item = Item::MintBerry,
                                                 .moves = {Move::Rollout, Move::MilkDrink},
                                                 .pp_ups = {2, 1},
                                                 .dvs = {1, 2, 3, 4},
                                                 .stat_exp = {100, 2000, 30000, 400, 65535},
                                                 .friendship = 70});
constexpr Pokemon kTogepi = with_formula_stats({.species = Species::Togepi, .level = 5, .moves = {Move::Charm}});

class Save : public testing::TestWithParam<SaveLayout> {};
INSTANTIATE_TEST_SUITE_P(Games, Save, testing::ValuesIn(kSaveLayouts),
                         [](const auto& layout) { return std::string(layout.param.game); });

TEST_P(Save, GivesThePartyWithAnyFooter) {
  for (const std::size_t footer : {0, 16, 44, 48, 0x8030}) {
    const Roster party = read_team(save_of(GetParam(), {{kMiltank}, {kTogepi}}) + std::string(footer, '\7'), "file");
    EXPECT_THAT(party.pokemon, ElementsAre(kMiltank, kTogepi));
    EXPECT_THAT(party.notes, ElementsAre());
  }
}

TEST_P(Save, FallsBackOnTheBackupAndSaysSo) {
  std::string save = save_of(GetParam(), {{kMiltank}});
  save[GetParam().party + 8 + 31] = 99;
  const Roster party = read_team(save, "file");
  EXPECT_THAT(party.pokemon, ElementsAre(kMiltank));
  EXPECT_THAT(party.notes, ElementsAre(HasSubstr("backup")));
  ++save[GetParam().backup_checksum];
  EXPECT_THAT(refusal(save), HasSubstr("both wrong"));
}

TEST_P(Save, GivesEveryBoxWithoutItsEggs) {
  const std::size_t count = GetParam().is_japanese ? 9 : 14;
  const std::size_t capacity = GetParam().is_japanese ? 30 : 20;
  std::vector boxes(count, std::vector<Stored>(capacity, {kMiltank}));
  boxes[0] = {{kTogepi, "", true}};
  boxes[1] = {};
  boxes.back().front() = {kTogepi, "", true};
  boxes.back().back() = {kTogepi};
  const std::string save = save_of(GetParam(), {{kTogepi, "", true}, {kMiltank}}, boxes);

  const auto rosters = read_rosters(save, "file");
  ASSERT_EQ(rosters.size(), 1 + count - 2);
  EXPECT_EQ(rosters[1].name, "box 3");
  EXPECT_EQ(read_teams(save, "file").size(), 1);
  EXPECT_EQ(read_pool(save, "file", "2").name, "box 3");
  EXPECT_EQ(rosters.back().pokemon.back(), kTogepi);
  EXPECT_EQ(read_pool(save, "file").pokemon.size(), (count - 2) * capacity);
  EXPECT_EQ(read_pool(save, "file", "boxes").pokemon.size(), (count - 2) * capacity - 1);
  EXPECT_THAT(read_team(save, "file", "boxes:togepi,1").pokemon, ElementsAre(kTogepi, kMiltank));
  EXPECT_THAT(refusal(save, "box1"), HasSubstr("is empty"));
  EXPECT_THAT([&] { read_team(save, "file", "Box 3"); }, testing::ThrowsMessage<InputError>(HasSubstr("#Box 3:1,2,")));
}

TEST(Saves, StoredStatsCountOnlyInTheParty) {
  Pokemon lagging = kMiltank, zeroed = kMiltank;
  lagging.stats.spe -= 2;
  zeroed.stats = {};
  const std::string save = save_of(kSaveLayouts[0], {{lagging}, {zeroed}}, {{{lagging}}});
  EXPECT_THAT(read_pool(save, "file").pokemon, ElementsAre(lagging, kMiltank, kMiltank));
}

TEST(Saves, GlitchesAreLeftOutWithANote) {
  Pokemon no_species = kTogepi, too_high = kTogepi, no_move = kTogepi;
  no_species.species = static_cast<Species>(252);
  too_high.level = 101;
  no_move.moves[1] = static_cast<Move>(255);
  std::string save = save_of(kSaveLayouts[1], {{no_species}, {too_high}, {no_move}, {kMiltank}});
  save[0x4000] = 77;
  const Roster party = read_team(save, "file");
  EXPECT_THAT(party.pokemon, ElementsAre(kMiltank));
  EXPECT_THAT(party.notes, ElementsAre(HasSubstr("box 1 is damaged"), HasSubstr("number 252"),
                                       HasSubstr("level is 101"), HasSubstr("number 255")));
}

TEST(Saves, APk2FileIsOnePokemonWithItsNickname) {
  const auto read = [](const std::string& nickname, bool is_japanese) {
    const Roster roster = read_team(list_of({{kTogepi, nickname}}, 1, true, is_japanese), "file");
    EXPECT_THAT(roster.pokemon, ElementsAre(kTogepi));
    return roster.nicknames[0];
  };
  EXPECT_EQ(read("\x84\xA6\xA6\x7F\xF8\xF5", false), "Egg 2♀");
  EXPECT_EQ(read("\x93\x8E\x86\x84\x8F\x88", false), "");  // TOGEPI
  EXPECT_EQ(read("\x93\x08\x41\xE3", true), "トゲピー");
  EXPECT_THAT(refusal(list_of({{kTogepi, "", true}}, 1, true, false)), HasSubstr("eggs"));
}

TEST(Saves, OtherFilesAreRefusedWithTheCause) {
  EXPECT_THAT(refusal(save_of(kSaveLayouts[0], {{kMiltank}}).substr(0, 20000)), HasSubstr("truncated"));
  EXPECT_THAT(refusal(std::string(0x8000, '\xFF')), HasSubstr("blank"));
  EXPECT_THAT(refusal("\1" + std::string(0x1FFFF, '\0')), HasSubstr("later generation"));
  EXPECT_THAT(refusal(std::string(136, '\0')), HasSubstr("later generation"));
  std::string red(0x8000, '\0');
  red.replace(0x2F2C, 3, "\x01\x54\xFF");
  red[0x3523] = '\xAB';
  EXPECT_THAT(refusal(red), HasSubstr("Red, Blue or Yellow"));
}

// Other people's files, when they are beside the checkout.
class Samples : public testing::Test {
 protected:
  void SetUp() override {
    if (!std::filesystem::exists(folder)) GTEST_SKIP() << "there is no " << folder;
  }

  std::string bytes_of(const std::filesystem::path& name) const {
    return (std::ostringstream() << std::ifstream(folder / name, std::ios::binary).rdbuf()).str();
  }

  const std::filesystem::path folder = THICKCLUB_SOURCE_DIR "/../shared/samples";
};

// A Pokémon as a row of the samples' own table gives it, with the spaces and punctuation gone.
std::string as_listed(const Pokemon& p) {
  std::ostringstream row;
  row << name(p.species) << 'L' << +p.level << name(p.item) << std::hex << +p.dvs.atk << +p.dvs.def << +p.dvs.spe
      << +p.dvs.spc << std::dec;
  for (const Move move : p.moves) row << name(move);
  row << p.stats.hp << p.stats.atk << p.stats.def << p.stats.spe << p.stats.spa << p.stats.spd;
  return normalise(row.str());
}

TEST_F(Samples, PartiesAreAsListed) {
  const std::string sources = bytes_of("SOURCES.md");
  std::map<std::string, std::vector<std::string>> expected;
  std::string file;
  for (const auto line : split(std::string_view(sources).substr(sources.find("## Expected parties")), '\n')) {
    const auto cells = split(line, '|');
    if (cells.size() != 8 || !cells[6].contains('/')) continue;
    if (!trim(cells[1]).empty()) file = split(cells[1], '`')[1];
    std::string_view stats = cells[6].substr(0, cells[6].find('('));
    stats.remove_prefix(stats.find_first_of("0123456789"));
    expected[file].push_back(normalise(std::string(cells[2].begin(), cells[6].begin()).append(stats)));
  }
  ASSERT_GE(expected.size(), 14);
  for (const auto& [save, party] : expected) {
    std::vector<std::string> actual;
    for (const Pokemon& pokemon : read_team(bytes_of("saves/" + save), save).pokemon)
      actual.push_back(as_listed(pokemon));
    EXPECT_EQ(actual, party) << save;
  }
}

TEST_F(Samples, BoxesAreWhole) {
  EXPECT_EQ(read_pool(bytes_of("saves/gold.sav"), "file", "boxes").pokemon.size(), 161);
  EXPECT_EQ(read_pool(bytes_of("saves/crystal-rtc44.sav"), "file", "boxes").pokemon.size(), 140);
  EXPECT_EQ(read_pool(bytes_of("saves/silver-rtc48.sav"), "file", "boxes").pokemon.size(), 260);
}

TEST_F(Samples, BackupsHoldTheSameParty) {
  for (const std::string save : {"gold.sav", "crystal-rtc48.sav", "crystal-japanese.sav"}) {
    std::string bytes = bytes_of("saves/" + save);
    const Roster party = read_team(bytes, save);
    bytes.replace(0x2009, 0xD00, 0xD00, '\1');
    EXPECT_EQ(read_team(bytes, save).pokemon, party.pokemon) << save;
  }
}

TEST_F(Samples, EveryTeamHasSixAndNeedsNoNote) {
  for (const auto& file : std::filesystem::directory_iterator(folder / "teams")) {
    for (const Roster& roster : read_rosters(bytes_of(file.path()), file.path().string())) {
      EXPECT_EQ(roster.pokemon.size(), 6) << file;
      EXPECT_THAT(roster.notes, ElementsAre());
    }
  }
}

TEST_F(Samples, OneTeamIsTheSameInEveryForm) {
  const Roster packed = read_team(bytes_of("teams/nc2000-sample-01.packed.txt"), "file");
  EXPECT_EQ(read_team(bytes_of("teams/nc2000-sample-01.json"), "file").pokemon, packed.pokemon);
  EXPECT_EQ(read_team(bytes_of("teams/nc2000-samples.txt"), "file", "sample 01").pokemon, packed.pokemon);
}

}  // namespace
}  // namespace thickclub
