#include <random>

#include "dex/names.hpp"
#include "formats/team_testing.hpp"
#include "formats/teams/json_team.hpp"
#include "formats/teams/write.hpp"
#include "formats/text.hpp"

namespace thickclub {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;
using enum Species;

Roster team(std::string_view text, std::string_view selector = {}) { return read_team(text, "file", selector); }
Pokemon one(std::string_view text) { return team(text).pokemon.at(0); }

constexpr std::string_view kClean =
    "Sparky (Zapdos) @ Never-Melt Ice\nLevel: 55\nIVs: 26 Def\n- Thunder\n- Hidden Power [Ice]\n\n"
    "Mr. Mime (M)\n- High Jump Kick\n";

TEST(ExportText, GivesEveryField) {
  const Roster roster = team(kClean);
  EXPECT_EQ(roster.pokemon[0], (Pokemon{.species = Zapdos,
                                        .level = 55,
                                        .item = Item::NeverMeltIce,
                                        .moves = {Move::Thunder, Move::HiddenPower},
                                        .pp_ups = {3, 3},
                                        .dvs = {15, 13, 15, 15},
                                        .stats = {215, 155, 147, 166, 193, 155}}));
  EXPECT_EQ(roster.pokemon[1].moves[0], Move::HiJumpKick);
  EXPECT_THAT(roster.nicknames, ElementsAre("Sparky", ""));
  EXPECT_THAT(roster.notes, ElementsAre());
}

TEST(TeamFiles, EveryWayOfWritingATeamGivesTheSameTeam) {
  for (
      const std::string_view text : {
          // Saved on Windows, with all that Showdown leaves lying about.
          "\ufeff\r\n=== [gen2ou] Folder/Mine ===\r\n\r\nSparky (Zapdos) @ NeverMeltIce  \r\nAbility: Pressure  \r\n"
          "Level: 55  \r\nTera Type: Ice\r\nSerious Nature\r\nIVs: 31 HP / 26 Def\r\n- Thunder  \r\n"
          "- Hidden Power Ice\r\n\r\nMr. Mime @ No Item\r\nAbility: none\r\n- Hi Jump Kick",
          // Typed.
          "My team, by @me\nzapdos@nevermeltice\nlevel:55\ndvs: 13 def\n-thunder\n-hp ice\nMR MIME\n\t* hi jump kick\n",
          // Copied from a web page, which loses bullets and doubles lines.
          "Baton Pass\n\nZapdos\u00a0@\u00a0Never-Melt Ice\n\nLevel: 55\n\nThunder\n\nHidden Power (Ice)\n\n"
          "Mr. Mime\n\n• High Jump Kick\n\n",
          "```\nZapdos @ Never-Melt Ice\rLevel: 55\r~ Thunder\r~ Hidden Power [Ice]\r---\rMr. Mime\r- Hi Jump "
          "Kick\n```",
          // The new client's layout.
          "Zapdos\n@ Never-Melt Ice\n- Thunder\n- Hidden Power [Ice]\n- \n- \nLevel: 55\n\n"
          "Mr. Mime\n[No Ability] @ (no item)\n- High Jump Kick\n",
          "Zapdos||NeverMeltIce|NoAbility|Thunder,HiddenPowerIce|||N|,,26,,,||55|,Ice,,,,]Mime|MrMime||-|HighJumpKick||"
          "|||||\n",
          "gen2ou]Folder/Mine|Zapdos||nevermeltice|0|thunder,hiddenpowerice||||||55|]Mr. Mime||||hijumpkick|||||||",
          R"([{"species": "Zapdos", "item": "Never-Melt Ice", "level": 55, "hpType": "Ice",
                "moves": ["Thunder", "Hidden Power"]}, {"name": "Mr. Mime", "species": "", "moves": ["hijumpkick", ""]}])",
          "```json\n"
          R"([{"name": "Mine", "data": [{"species": "Zapdos", "item": "Never-Melt Ice", "level": "55", "ivs": {"def": 27},
                "moves": ["Thunder", "Hidden Power Ice"]}, {"species": "Mr. Mime", "moves": ["Hi Jump Kick"]}]}])"
          "\n```\n",
          R"({"title": "A paste", "paste": "Zapdos @ Never-Melt Ice\r\nLevel: 55\r\n- Thunder\r\n- Hidden Power [Ice]\r\n\r\n)"
          R"(Mr. Mime\r\n- Hi Jump Kick"})",
      }) {
    const Roster roster = team(text);
    EXPECT_EQ(roster.pokemon, team(kClean).pokemon) << text;
    EXPECT_THAT(roster.notes, ElementsAre()) << text;
  }
}

TEST(ExportText, NicknamesMayLookLikeAnything) {
  for (const std::string nickname : {"Level: 5", "- Surf", "a@b", "(x)", "Mew", "(M)", "カビゴン", "A | B"}) {
    for (const char* item : {"", " @ Berry"}) {
      const Roster roster = team("Abra\n- Psychic\n" + nickname + " (Snorlax) (M)" + item + "\n- Rest");
      EXPECT_THAT(species_in(roster), ElementsAre(Abra, Snorlax)) << nickname;
      EXPECT_THAT(roster.nicknames, ElementsAre("", nickname));
    }
  }
  EXPECT_EQ(team("\x1b[2J (Abra)\n- Psychic").nicknames[0], "\ufffd[2J");
}

TEST(ExportText, FormsAndGendersInNames) {
  EXPECT_EQ(one("Nidoran (F) @ Berry\n- Growl").species, NidoranF);
  EXPECT_EQ(one("Nidoran-M (M)\n- Leer").species, NidoranM);
  EXPECT_EQ(one("Unown-B\n- Hidden Power").species, Unown);
}

TEST(Sets, UnlistedEvsAreNoneUnlessAllAreUnlisted) {
  EXPECT_EQ(one("Mew\n- Pound").stat_exp, StatExp{});
  EXPECT_EQ(one("Mew\nEVs: 255 HP / 10 Def / 4 Spc\n- Pound").stat_exp, (StatExp{65535, 0, 100, 0, 16}));
  EXPECT_EQ(one("Mew\nEVs: 2 SAtk / 2 SDef / 3 Spd\n- Pound").stat_exp, (StatExp{0, 0, 0, 9, 4}));
  EXPECT_EQ(one("Mew\nEVs: 2 Spa / 2 Spd / 3 Spe\n- Pound").stat_exp, (StatExp{0, 0, 0, 9, 4}));
}

TEST(Packed, TheClientsOwnBackupIsRead) {
  const Roster roster = team("gen2ou]Empty|\n71[gen9ou]New|Mew||||Pound|||||||\n72[gen2ou]Old|Mew||||Pound||0|||||");
  EXPECT_EQ(std::tie(roster.name, roster.format), std::tuple("Old", "gen2ou"));
  EXPECT_EQ(roster.pokemon[0].stat_exp, (StatExp{0, 0, 0, 0, 0}));
}

TEST(Sets, SmogonListsOnlyTheEvsThatAreNotFull) {
  const std::string set = R"({"species": "Mew", "moves": ["Pound"], "evs": {"spe": 200}})";
  EXPECT_EQ(one(R"({"data": [)" + set + "]}").stat_exp, (StatExp{.spe = 40000}));
  EXPECT_EQ(one(set).stat_exp, (StatExp{0, 0, 0, 40000, 0}));
  EXPECT_THAT(team(set).notes, ElementsAre(HasSubstr("leave out")));
}

TEST(Sets, ANamedHiddenPowerGetsTheBestDvsForIt) {
  for (int i = index(Type::Fighting); i < kTypeCount; ++i) {
    const auto type = static_cast<Type>(i);
    if (type == Type::Unknown) continue;
    const Dvs dvs = one("Mew\n- Hidden Power " + std::string(name(type))).dvs;
    EXPECT_EQ(hidden_power_type(dvs), type);
    EXPECT_EQ(hidden_power_power(dvs), 70);
  }
}

TEST(Sets, StatedDvsWinAndEachContradictionIsNoted) {
  const Roster roster = team("Eevee (F)\nShiny: Yes\nIVs: 2 HP / 30 Atk / 30 Def\n- Hidden Power [Ice]");
  EXPECT_EQ(roster.pokemon[0].dvs, Dvs{});
  EXPECT_THAT(roster.notes, ElementsAre(HasSubstr("HP DV of 15"), StartsWith("file:1: Eevee has Hidden Power Dark"),
                                        HasSubstr("is male"), HasSubstr("not shiny")));
}

TEST(Sets, FrustrationGetsNoFriendshipUnlessItIsStated) {
  EXPECT_EQ(one("Mew\n- Frustration").friendship, 0);
  EXPECT_EQ(one("Mew\n- Frustration\nHappiness: 9").friendship, 9);
}

TEST(Sets, MarowakIsKeptFromWrappingAsShowdownKeepsIt) {
  const Roster roster = team("Marowak @ Thick Club\n- Swords Dance");
  EXPECT_EQ(roster.pokemon[0].stats.atk, 255);
  EXPECT_THAT(roster.notes, ElementsAre(HasSubstr("lowered")));
  EXPECT_EQ(one("Marowak @ Thick Club\n- Earthquake").stats.atk, 258);
  EXPECT_EQ(one(R"({"species": "Marowak", "item": "Thick Club", "moves": ["Swords Dance"], "stat_exp": {}})").stats.atk,
            258);
}

TEST(JsonSet, AGenderBesideGivenStatsNeverChangesHiddenPower) {
  const auto female = [](const std::string& move) {
    return team(R"({"species": "Snorlax", "gender": "F", "stats": {"atk": 318}, "moves": [")" + move + "\"]}");
  };
  EXPECT_EQ(female("Rest").pokemon[0].gender(), Gender::Female);
  EXPECT_THAT(female("Rest").notes, testing::Each(testing::Not(HasSubstr("male"))));
  EXPECT_EQ(hidden_power_type(female("Hidden Power Ice").pokemon[0].dvs), Type::Ice);
  EXPECT_THAT(female("Hidden Power Ice").notes, testing::Contains(HasSubstr("is male")));
}

TEST(JsonSet, MeansWhatTheSameTextMeans) {
  EXPECT_EQ(one(R"({"species": "Mew", "moves": ["Cut", "Fly"], "pp_ups": [0]})"), one("Mew\nPP Ups: 0\n- Cut\n- Fly"));
  EXPECT_THAT(team(R"({"species": "Mew", "moves": ["Cut"], "dvs": {"hp": 3}})").notes, ElementsAre(HasSubstr("HP DV")));
}

TEST(TeamFiles, AnEmptyTeamIsNotPassedOverInSilence) {
  EXPECT_THAT(team("=== Stall ===\n=== Stall old ===\nMew\n- Cut", "Stall").notes,
              ElementsAre(HasSubstr("\"Stall\" has no Pokémon")));
}

TEST(TeamFiles, AFaultIsRefusedWithItsLineAndCause) {
  struct Case {
    std::string_view text, place, cause;
  };
  for (const auto& [text, place, cause] : std::initializer_list<Case>{
           {"", "file: ", "no team found"},
           {"\xFF\xFEM", "file: ", "UTF-16"},
           {"Mew\r\n- Pound\r\n- Serf", "file:3: ", "did you mean Surf?"},
           {"\n\nSnorlx\n- Rest\n\nMew\n- Pound", "file:3: ", "did you mean Snorlax?"},
           {"Snorlx\nRest\n\nMew\nPound", "file:1: ", "did you mean Snorlax?"},
           {"Garchomp @ Life Orb\n- Dragon Claw\n\nMew\n- Pound", "file:1: ", "not a Generation II Pokémon"},
           {"Mew\n- Pound\n\nSnorlx\n\nAbra\n- Psychic", "file:4: ", "did you mean Snorlax?"},
           {"Mew\n- Pound\n\nBaton Pass\n\nAbra\n- Psychic", "file:4: ", "Baton Pass"},
           {"Mew @ Life Orb\n- Pound", "file:1: ", "not a Generation II item"},
           {"Mew\nLevle: 50\n- Pound", "file:2: ", "did you mean Level?"},
           {"Mew\nLevel: 101\n- Pound", "file:2: ", "from 1 to 100"},
           {"Mew\nLevel: 5\n- Pound\n\nLevel: 6\n- Surf", "file:5: ", "name missing"},
           {"Mew\n\nAbra\n- Psychic", "file:1: ", "no moves"},
           {"- Pound", "file:1: ", "before any Pokémon"},
           {"Mew\n- Pound\n- pound", "file:3: ", "twice"},
           {"Mew\n- Cut\n- Fly\n- Surf\n- Dig\n- Rest", "file:6: ", "fifth move"},
           {"Mew\n[Level 50]\n- Pound", "file:2: ", "cannot read"},
           {"Zapdos\n- Rest\n\n[OU] Snorlax @ Berry\n- Curse", "file:4: ", "[OU] Snorlax"},
           {"Mew @ Leftovers\nItem: Berry\n- Pound", "file:2: ", "given as both"},
           {"Mew\nGender: woman\n- Pound", "file:2: ", "not a gender"},
           {"Mew\nShiny: very\n- Pound", "file:2: ", "neither yes nor no"},
           {R"({"species": "Mew", "moves": ["Cut"], "ivs": {}, "dvs": {}})", "file:1: ", "not both"},
           {R"({"species": "Mew", "moves": ["Cut"], "happiness": 1, "friendship": 2})", "file:1: ", "not both"},
           {R"({"species": "Mew", "moves": ["Cut"], "pp_ups": [0, 1]})", "file:1: ", "PP Ups for 2"},
           {R"({"species": "Mew", "moves": ["Cut"], "held_item": "Berry"})", "file:1: ", "did you mean item"},
           {"Mew\n- Roar / Toxic", "file:2: ", "several moves"},
           {"Mew\n- Hidden Power [Fairy]", "file:2: ", "cannot have the type"},
           {"Mew\nIVs: 32 Atk\n- Pound", "file:2: ", "from 0 to 31"},
           {"Mew\nIVs: 2 SpA / 30 SpD\n- Pound", "file:2: ", "one Special DV"},
           {"Mew\nEVs: 252 SpA / 4 SpD / 252 Spe\n- Pound", "file:2: ", "later generation"},
           {"Mew\nEVs: 4 HP / 252 Atk / 252 Spe\nJolly Nature\n- Pound", "file:2: ", "later generation"},
           {"\n=== [gen9ou] New ===\nMew\n- Pound", "file:2: ", "later generation"},
           {"\nMew||||Pound|||||||]Abra||||Psychic||", "file:2: ", "Pokémon 2 of this packed team"},
           {"Mew||||Pound||1,2,3|||||", "file:1: ", "six stats"},
           {"[{\"species\": \"Mew\",\n\"moves\": [\"Pound\",\n\"Serf\"]}]", "file:3: ", "did you mean Surf?"},
           {"[{\"species\": \"Mew\", \"moves\": [\"Pound\"],\n\"level\": 0\n}]", "file:2: ", "from 1 to 100"},
           {"[{\"species\": \"Mew\",\n\"moves\": [", "file:2: ", "not valid JSON"},
           {R"({"species": "Mew", "species": "Abra"})", "file:1: ", "twice"},
           {R"({"species": "Mew", "moves": ["Cut"], "ivs": {"atk": 1, "Atk": 2}})", "file:1: ", "twice"},
           {R"({"species": "Mew", "moves": ["Cut"], "dvs": [1, 2, 3, 16]})", "file:1: ", R"("dvs" should be)"},
           {"Mew\nPP Ups: 1 / 2\n- Pound", "file:1: ", "PP Ups for 2"},
           {"Mew\nPP Ups: 4\n- Pound", "file:2: ", "from 0 to 3"},
           {R"({"version": 2, "pokemon": []})", "file:1: ", "newer"},
           {R"({"colour": "red"})", "file:1: ", "not a team"},
       }) {
    EXPECT_THAT(refusal(text), AllOf(StartsWith(std::string(place)), HasSubstr(std::string(cause)))) << text;
  }
}

TEST(TeamFiles, InputPastALimitIsRefused) {
  EXPECT_THAT(refusal(std::string(100'000, '[')), HasSubstr("nested over 32"));
  EXPECT_THAT(refusal(std::string(2 << 20, '|')), HasSubstr("longer than the limit"));
  EXPECT_THAT(refusal(R"({"teams": [], "name": ")" + std::string(501, 'x') + "\"}"), HasSubstr("too long"));
  EXPECT_THAT(refusal("=== " + std::string(501, 'x') + " ===\nMew\n- Pound"), HasSubstr("too long"));
  EXPECT_THAT(refusal(std::string(40, '\x80') + " (Mew)\n- Pound"), HasSubstr("too long"));
  std::string crowd;
  for (int i = 0; i < 1001; ++i) crowd += "Mew\n- Pound\n";
  EXPECT_THAT(refusal(crowd), HasSubstr("over 1000"));
}

constexpr std::string_view kBackup = R"(My teams
=== [gen9ou] Rain ===
Pelipper
- Hurricane
=== [gen1ou] Old ===
Tauros
- Stomp
=== [gen2ou] Rain ===
Politoed
- Rain Dance
=== [gen2ou] Untitled 1 ===
=== [gen2ou] Sun: fast ===
Sunny (Sunflora)
- Sunny Day
Houndoom
- Ember
=== [gen2ou] Sun unfinished ===
Moltres
)";

TEST(Selectors, PickATeamByNumberOrName) {
  EXPECT_THAT(species_in(team(kBackup, "1")), ElementsAre(Politoed));
  EXPECT_THAT(species_in(team(kBackup, "RAIN")), ElementsAre(Politoed));
  EXPECT_THAT(species_in(team(kBackup, "Sun: fast")), ElementsAre(Sunflora, Houndoom));
  EXPECT_THAT(species_in(team(kBackup, "fast:houndoom, sunny")), ElementsAre(Houndoom, Sunflora));
  EXPECT_THAT(team(kBackup, "2").notes,
              ElementsAre(HasSubstr("has no Pokémon"), HasSubstr("other generations are left out (2)")));
}

TEST(Selectors, AFaultInOneJsonTeamLeavesTheOthers) {
  const std::string_view teams =
      R"([[{"species": "Mew", "moves": ["Serf"]}], [{"species": "Abra", "moves": ["Cut"]}]])";
  EXPECT_THAT(species_in(team(teams, "2")), ElementsAre(Abra));
  EXPECT_THAT(refusal(teams), AllOf(HasSubstr("did you mean Surf?"), HasSubstr("team 1 of 2")));
}

TEST(Selectors, SayHowToPick) {
  EXPECT_THAT([] { team(kBackup); }, testing::ThrowsMessage<InputError>(HasSubstr("file#2 or file#NAME\n  #1  Rain")));
  EXPECT_THAT(refusal(kBackup), AllOf(StartsWith("file:18: Moltres has no moves"), HasSubstr("team 3 of 3")));
  EXPECT_THAT(refusal(kBackup, "sun"), HasSubstr("#2 (Sun: fast) or #3 (Sun unfinished)"));
  EXPECT_THAT(refusal(kBackup, "4"), HasSubstr("from 1 to 3"));
  EXPECT_THAT(refusal(kBackup, "2:Mew"), HasSubstr("there is no Mew"));
}

std::vector<Roster> random_rosters() {
  std::mt19937 random(1);
  const auto below = [&](unsigned limit) { return static_cast<std::uint8_t>(random() % limit); };
  const auto exp = [&] { return static_cast<std::uint16_t>(random() >> (random() % 2 * 28)); };
  std::vector<Roster> rosters(100);
  for (Roster& roster : rosters) {
    roster = {.name = "Team \"" + std::to_string(random()) + "\"", .format = "gen2ou"};
    for (int i = below(kPartySize); i >= 0; --i) {
      Pokemon pokemon{.species = static_cast<Species>(1 + below(kSpeciesCount)),
                      .level = static_cast<std::uint8_t>(1 + below(kMaxLevel)),
                      .item = static_cast<Item>(73 + below(17)),
                      .moves = {static_cast<Move>(1 + below(200)), below(2) ? Move::HiddenPower : Move::Frustration},
                      .pp_ups = {below(4), below(4)},
                      .dvs = {below(16), below(16), below(16), below(16)},
                      .stat_exp = {exp(), exp(), exp(), exp(), exp()},
                      .friendship = below(2) ? below(256) : std::uint8_t{255}};
      roster.add(with_formula_stats(pokemon), below(2) ? "Né (e) @ 1" : "");
    }
  }
  return rosters;
}

TEST(Writers, OurJsonKeepsEverything) {
  auto rosters = random_rosters();
  rosters[0].pokemon[0].stats.spe = 999;
  const auto read = read_rosters(JsonWriter().value(rosters).text(), "file");
  ASSERT_EQ(read.size(), rosters.size());
  for (std::size_t i = 0; i < read.size(); ++i) {
    EXPECT_EQ(std::tie(read[i].name, read[i].pokemon, read[i].nicknames),
              std::tie(rosters[i].name, rosters[i].pokemon, rosters[i].nicknames));
    EXPECT_EQ(read[i].notes.size(), i == 0 ? 1 : 0);
  }
}

TEST(Writers, ShowdownsFormsKeepAllButPpUpsAndSpareStatExperience) {
  const auto rosters = random_rosters();
  for (const auto write : {to_export_text, to_packed, to_showdown_json}) {
    auto read = read_rosters(write(rosters), "file");
    ASSERT_EQ(read.size(), rosters.size());
    for (std::size_t i = 0; i < read.size(); ++i) {
      ASSERT_EQ(read[i].pokemon.size(), rosters[i].pokemon.size());
      for (std::size_t j = 0; j < read[i].pokemon.size(); ++j) {
        read[i].pokemon[j].pp_ups = rosters[i].pokemon[j].pp_ups;
        read[i].pokemon[j].stat_exp = rosters[i].pokemon[j].stat_exp;
      }
      EXPECT_EQ(std::tie(read[i].name, read[i].pokemon, read[i].nicknames, read[i].notes),
                std::tie(rosters[i].name, rosters[i].pokemon, rosters[i].nicknames, rosters[i].notes));
    }
  }
}

TEST(Writers, ExportTextKeepsPpUps) {
  const std::string text = "Mew\nPP Ups: 0 / 3\n- Pound\n- Surf\n";
  EXPECT_THAT(one(text).pp_ups, ElementsAre(0, 3, 0, 0));
  EXPECT_EQ(to_export_text(std::array{team(text)}), text);
  EXPECT_THAT(one("Mew\n- Pound\n- Surf\npp ups: 1").pp_ups, ElementsAre(1, 1, 0, 0));
}

TEST(Writers, AMoveThatAGlitchRepeatedStaysInOurJsonAlone) {
  std::vector<Roster> rosters{team("Mew\n- Pound\n- Surf")};
  rosters[0].pokemon[0].moves[2] = Move::Pound;
  EXPECT_EQ(one(JsonWriter().value(rosters).text()).moves, rosters[0].pokemon[0].moves);
  EXPECT_EQ(to_export_text(rosters), "Mew\n- Pound\n- Surf\n");
}

TEST(Writers, ANicknameOrALabelStaysText) {
  for (const char* nickname : {"a|b]c", "=== x ===", "// x", "one\n- Surf", "{\"", "# x", "# // x"}) {
    std::vector<Roster> rosters{team(kClean)};
    rosters[0].nicknames = {nickname, nickname};
    rosters[0].name = rosters[0].format = nickname;
    for (const auto write : {to_export_text, to_packed, to_showdown_json}) {
      EXPECT_EQ(team(write(rosters)).pokemon, rosters[0].pokemon) << nickname;
      EXPECT_EQ(read_rosters(write(std::array{rosters[0], rosters[0]}), "file").size(), 2) << nickname;
    }
  }
}

TEST(Text, PrintableLeavesOnlyValidHarmlessUtf8) {
  EXPECT_EQ(printable("é\tか\x1b\n\xC2\x9B\xFF\xC0\x80\xE3\x81"), "é か\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd");
  EXPECT_EQ(display_width("aéか"), 4);
}

TEST(JsonReader, OffersValuesAtTheTopUntilOneIsDeclined) {
  std::string offered;
  const auto left = read_json_values(R"([1, [2], "no", 3] {"a": 4} "no" 5)", {"file"}, [&](const JsonValue& value) {
    offered += JsonWriter().value(value).text() + ' ';
    return !value.is_text();
  });
  EXPECT_EQ(offered, R"(1 [2] "no" ["no",3] {"a":4} "no" )");
  EXPECT_EQ(JsonWriter().value(left).text(), R"(["no",5])");
}

TEST(JsonReader, LimitsOnlyTheValuesThatItHolds) {
  std::string zeros = "[0";
  for (std::size_t i = 0; i < kMaxJsonValues; ++i) zeros += ",0";
  zeros += ']';
  EXPECT_THAT([&] { read_json(zeros, {"file"}); }, testing::ThrowsMessage<InputError>(HasSubstr("values, the limit")));
  EXPECT_TRUE(read_json_values(zeros, {"file"}, [](const JsonValue&) { return true; }).empty());
}

TEST(JsonWriter, EscapesAndSeparates) {
  JsonWriter out;
  out.begin_object().field("a\"", std::vector{"x:", "\n"}).field("b", std::optional<int>()).field("c", 0.5);
  EXPECT_EQ(out.key("d").begin_array().end_array().field("e", true).end_object().text(),
            R"({"a\"":["x:","\n"],"b":null,"c":0.5,"d":[],"e":true})");
}

}  // namespace
}  // namespace thickclub
