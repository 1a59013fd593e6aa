#include "api/draft.hpp"

#include <gmock/gmock.h>

#include "dex/input_error.hpp"

namespace thickclub::stadium {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Optional;

std::vector<Pokemon> rentals_found(std::string_view query) {
  const Cup& cup = cup_named("poke-cup-poke-r1");
  const auto offer = on_offer(cup);
  std::vector<Pokemon> found;
  for (const std::size_t i : search_draftees(cup, offer, query)) found.push_back(as_entered(cup, offer[i]));
  return found;
}

template <class Holds>
std::vector<Pokemon> rentals_that(Holds holds) {
  std::vector<Pokemon> found;
  std::ranges::copy_if(rentals(Pool::PokeCup), std::back_inserter(found), holds);
  EXPECT_FALSE(found.empty());
  return found;
}

TEST(Draft, SearchesByNameTypeAndMove) {
  const auto is_named = [](Species species) { return ::testing::Field(&Pokemon::species, species); };
  EXPECT_EQ(rentals_found(" ").size(), rentals(Pool::PokeCup).size());
  EXPECT_THAT(rentals_found("MR. MIME"), ElementsAre(is_named(Species::MrMime)));
  EXPECT_THAT(rentals_found("zap"), Contains(is_named(Species::Zapdos)));
  EXPECT_EQ(rentals_found("ice"), rentals_that([](const Pokemon& p) { return has_type(p.types(), Type::Ice); }));
  EXPECT_EQ(rentals_found("water ice beam"),
            rentals_that([](const Pokemon& p) { return has_type(p.types(), Type::Water) && p.knows(Move::IceBeam); }));
  EXPECT_TRUE(rentals_found("pikablu").empty());
}

TEST(Draft, BlamesEachMemberThatBreaksARule) {
  const Cup& cup = cup_named("poke-cup-poke-r1");
  const std::vector<Draftee> draft{{Species::Abra, Item::Berry}, {Species::Mew}, {Species::Onix, Item::Berry}};
  EXPECT_EQ(member_fault(cup, draft, 0), std::nullopt);
  EXPECT_THAT(member_fault(cup, draft, 1), Optional(HasSubstr("banned")));
  EXPECT_THAT(member_fault(cup, draft, 2), Optional(HasSubstr("no item may repeat")));
  EXPECT_THAT(team_fault(cup, std::span(draft).first(1)), Optional(HasSubstr("needs six")));
  EXPECT_THAT(member_fault(cup_named("prime-cup-r1"), std::vector<Draftee>{{Species::Lugia}}, 0),
              Optional(HasSubstr("no rental")));
  EXPECT_THROW(player_team(*opponents(cup).front(), draft), InputError);
}

TEST(Draft, KnowsOnlyTheSpeciesOfAChallengeCupTeam) {
  const Cup& cup = cup_named("challenge-cup-poke-r1");
  const auto offer = on_offer(cup);
  EXPECT_FALSE(player_team(*opponents(cup).front(), std::span(offer).first(kPartySize)).is_exact());
}

}  // namespace
}  // namespace thickclub::stadium
