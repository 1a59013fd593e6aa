#include "api/practice.hpp"

#include <gtest/gtest.h>

#include <set>

#include "api/stadium.hpp"
#include "dex/input_error.hpp"

namespace thickclub::stadium {
namespace {

Practice against_chen(std::uint64_t seed, const Pick& pick = {0, 2, 3}) {
  const Trainer& chen = trainer_named("poke-cup-great-r1/chen");
  const KnownTeam player = player_team(chen, std::vector<std::string>{"Zapdos,Onix,Kadabra,Quagsire,Fearow,Haunter"});
  return {chen, fixed_opponent(chen, player), player, pick, seed};
}

std::vector<std::string> follow_the_hints(Practice practice) {
  while (!practice.session().battle().is_over()) {
    EXPECT_NE(practice.hint(), Choice::Pass);
    practice.play(practice.hint());
  }
  EXPECT_THROW(practice.play(Choice::Move1), InputError);
  return practice.session().narration();
}

TEST(Practice, ASeedGivesOneBattleWhateverWasRefusedOnTheWay) {
  std::set<Species> leads;
  for (std::uint64_t seed = 0; seed < 30; ++seed) {
    Practice fumbled = against_chen(seed);
    leads.insert(fumbled.session().teams().team(SideId::P2)[0].species);
    EXPECT_THROW(fumbled.play(Choice::Switch1), InputError);
    EXPECT_EQ(follow_the_hints(std::move(fumbled)), follow_the_hints(against_chen(seed)));
  }
  EXPECT_GT(leads.size(), 1U);
}

TEST(Practice, RefusesWhatIsNotATrio) {
  EXPECT_THROW(against_chen(1, {0, 0, 1}), InputError);
  EXPECT_THROW(against_chen(1, {0, 1}), InputError);
  EXPECT_THROW(against_chen(1, {0, 1, 6}), InputError);
}

}  // namespace
}  // namespace thickclub::stadium
