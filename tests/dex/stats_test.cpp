#include <gtest/gtest.h>

#include <cmath>

#include "dex/pokemon.hpp"

namespace thickclub {
namespace {

TEST(Stats, StatExpRootRoundsUpAndStopsAt255) {
  for (int exp = 0; exp <= kMaxStatExp; ++exp) {
    ASSERT_EQ(stat_exp_root(exp), std::min(255, static_cast<int>(std::ceil(std::sqrt(exp))))) << exp;
  }
}

TEST(Stats, APerfectRaticate) {
  EXPECT_EQ(Pokemon{.species = Species::Raticate}.formula_stats(), (Stats{313, 260, 218, 292, 198, 238}));
}

TEST(Stats, HiddenPowerFollowsTheDvs) {
  EXPECT_EQ(hidden_power_type({15, 13, 15, 15}), Type::Ice);
  EXPECT_EQ(hidden_power_type({12, 12, 15, 15}), Type::Fighting);
  EXPECT_EQ(hidden_power_type({}), Type::Dark);
  EXPECT_EQ(hidden_power_power({}), 70);
  EXPECT_EQ(hidden_power_power({0, 0, 0, 0}), 31);
}

TEST(Stats, PpUpsAddAtMostSevenEach) {
  EXPECT_EQ(max_pp(Move::BatonPass, 3), 61);
  EXPECT_EQ(max_pp(Move::HydroPump, 3), 8);
}

}  // namespace
}  // namespace thickclub
