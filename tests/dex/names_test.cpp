#include "dex/names.hpp"

#include <gmock/gmock.h>

#include "dex/input_error.hpp"

namespace thickclub {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

TEST(Names, IgnoreCaseSpacingPunctuationAndAccents) {
  EXPECT_EQ(find_species("mr mime"), Species::MrMime);
  EXPECT_EQ(find_species(" FARFETCH’D "), Species::Farfetchd);
  EXPECT_EQ(find_species("Nidoran-F"), Species::NidoranF);
  EXPECT_EQ(find_species("nidoran ♂\ufe0f"), Species::NidoranM);
  EXPECT_EQ(find_item("POKÉ BALL"), Item::PokeBall);
  EXPECT_EQ(find_item("Poke\u0301\u00a0Ball"), Item::PokeBall);
  EXPECT_EQ(find_type("ice"), Type::Ice);
}

TEST(Names, TakeEveryEra) {
  EXPECT_EQ(find_move("High Jump Kick"), Move::HiJumpKick);
  EXPECT_EQ(find_move("Hi Jump Kick"), Move::HiJumpKick);
  EXPECT_EQ(find_move("visegrip"), Move::ViceGrip);
  EXPECT_EQ(find_item("Leek"), Item::Stick);
  EXPECT_EQ(find_item("Mail"), Item::FlowerMail);
  EXPECT_EQ(showdown_name(Move::FaintAttack), "Feint Attack");
  EXPECT_EQ(showdown_name(Item::Stick), "Stick");
}

TEST(Names, EveryNameFindsItsOwner) {
  for (int i = 1; i <= kSpeciesCount; ++i) {
    const auto species = static_cast<Species>(i);
    const auto move = static_cast<Move>(i);
    const auto item = static_cast<Item>(i);
    EXPECT_EQ(find_species(name(species)), species);
    EXPECT_EQ(find_species(showdown_name(species)), species);
    EXPECT_EQ(find_move(name(move)), move);
    EXPECT_EQ(find_move(showdown_name(move)), move);
    EXPECT_EQ(find_item(name(item)), name(item).empty() ? std::nullopt : std::optional(item));
  }
}

TEST(Names, NeverGuess) {
  for (const char* typed : {"", "?", "Nidoran", "Pika", "Mewツー", "Porygon-Z"})
    EXPECT_FALSE(find_species(typed)) << typed;
  EXPECT_FALSE(find_type(""));
  EXPECT_FALSE(find_item("Lum Berry"));
}

TEST(Names, AnUnknownNameSuggestsTheNearest) {
  EXPECT_THAT([] { move_named("Thunderblot"); }, ThrowsMessage<InputError>(HasSubstr("did you mean Thunderbolt?")));
  EXPECT_THAT([] { species_named("Nidoran"); }, ThrowsMessage<InputError>(HasSubstr("Nidoran♀ or Nidoran♂?")));
  EXPECT_THAT([] { species_named("Xerneas"); },
              ThrowsMessage<InputError>(testing::StrEq("\"Xerneas\" is not a Generation II Pokémon")));
}

constexpr auto kTrainers = std::to_array<Candidate>({{"poke-cup-r1/chen", "Super Nerd Chen"},
                                                     {"poke-cup-r2/chen", "Super Nerd Chen"},
                                                     {"castle/red", "Red"},
                                                     {"castle/red-r2", "Red again"},
                                                     {"castle/alfred", "Alfred"}});

TEST(Pick, AnExactIdOrNameBeatsAPart) {
  EXPECT_EQ(pick("Castle/Red", kTrainers, "trainer"), 2);
  EXPECT_EQ(pick("red", kTrainers, "trainer"), 2);
}

TEST(Pick, AnUnambiguousPartIsEnough) {
  EXPECT_EQ(pick("alf", kTrainers, "trainer"), 4);
  EXPECT_EQ(pick("r2/chen", kTrainers, "trainer"), 1);
  EXPECT_EQ(pick("nerd r1", kTrainers, "trainer"), 0);
}

TEST(Pick, OtherwiseListsOrSuggests) {
  EXPECT_THAT([] { pick("chen", kTrainers, "trainer"); },
              ThrowsMessage<InputError>(HasSubstr("could be poke-cup-r1/chen or poke-cup-r2/chen")));
  EXPECT_THAT([] { pick("alfrde", kTrainers, "trainer"); },
              ThrowsMessage<InputError>(HasSubstr("unknown trainer \"alfrde\"; did you mean castle/alfred?")));
  EXPECT_THROW(pick("", kTrainers, "trainer"), InputError);
}

}  // namespace
}  // namespace thickclub
