#include "formats/share_link.hpp"

#include <gmock/gmock.h>

#include "dex/input_error.hpp"
#include "search/sample_teams.hpp"

namespace thickclub::stadium {
namespace {

using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

constexpr int kLinks = 200;

Link random_link(Random& random) {
  const auto any_of = [&](const auto& things) -> auto& { return things[random.below(std::size(things))]; };
  const std::array<std::string, 4> nicknames{"", "<b>Lax</b>", "a&sum=1-.", "カビゴン"};
  Link link{&any_of(cups())};
  const Team team = random_team(random);
  for (const Pokemon& pokemon : std::span(team).first(random.below(team.size() + 1))) {
    const bool is_own = random.below(2) == 0;
    link.team.push_back(is_own ? own_draftee(pokemon, any_of(nicknames)) : Draftee{pokemon.species, pokemon.item});
  }
  link.view = any_of(kLinkViews);
  const auto foes = opponents(*link.cup);
  link.foe = any_of(foes)->order;
  if (link.cup->mode == Mode::ChallengeCup) link.versus[any_of(foes)->order] = lineup_of(random_team(random));
  return link;
}

auto is_refused(const std::string& why) { return ThrowsMessage<InputError>(HasSubstr(why)); }

TEST(ShareLink, ReadsALinkOfVersionOne) {
  const Link link = read_link("v=1&cup=little-cup-r1&team=abra.mintberry-onix&view=opponent&foe=3&sum=b60967");
  EXPECT_EQ(link.cup->id, "little-cup-r1");
  EXPECT_EQ(link.team, (std::vector<Draftee>{{Species::Abra, Item::MintBerry}, {Species::Onix}}));
  EXPECT_EQ(link.view, "opponent");
  EXPECT_EQ(link.foe, 3);
}

TEST(ShareLink, ComesBackAsItWent) {
  Random random(1);
  for (int i = 0; i < kLinks; ++i) {
    const Link link = random_link(random);
    const std::string text = write_link(link);
    EXPECT_EQ(text.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789=&-."), std::string::npos) << text;
    EXPECT_TRUE(read_link(text) == link) << text;
  }
}

TEST(ShareLink, HoldsEverySpeciesAndItem) {
  for (int number = 1; number <= UINT8_MAX; ++number) {
    const auto item = static_cast<Item>(number);
    const auto species = static_cast<Species>(std::min(number, kSpeciesCount));
    const Link link{cups().data(), {{species, name(item).empty() ? Item::None : item}}};
    EXPECT_TRUE(read_link(write_link(link)) == link) << write_link(link);
  }
}

TEST(ShareLink, IsRefusedOnceCutOrChanged) {
  Random random(2);
  for (int i = 0; i < kLinks; ++i) {
    const std::string text = write_link(random_link(random));
    const std::size_t at = random.below(text.size());
    std::string changed = text;
    changed[at] = static_cast<char>(changed[at] + 1 + random.below(255));
    for (const std::string& damaged : {text.substr(0, at), std::string(text).erase(at, 1), changed, text + ")"}) {
      EXPECT_THAT([&] { read_link(damaged); }, is_refused("this link")) << damaged;
    }
  }
}

TEST(ShareLink, SaysWhatIsWrong) {
  const auto reading = [](const std::string& fields) { return [=] { read_link(seal_link(fields)); }; };
  EXPECT_THAT(reading("v=2&cup=little-cup-r1"), is_refused("reads version 1"));
  EXPECT_THAT(reading("v=1&cup=huge-cup"), is_refused("no cup"));
  EXPECT_THAT(reading("v=1&foe=2"), is_refused("names no cup"));
  EXPECT_THAT(reading("v=1&cup=rival-r1&foe=2"), is_refused("opponent"));
  EXPECT_THAT(reading("v=1&cup=rival-r1&team=mew-mew-mew-mew-mew-mew-mew"), is_refused("more than six"));
  EXPECT_THAT(reading("v=1&cup=rival-r1&team=0ff"), is_refused("unreadable"));
  EXPECT_THAT(reading("v=1&cup=rival-r1&vs1=mew"), is_refused("fixed teams"));
  EXPECT_THAT(reading("v=1&cup=rival-r1&colour=red"), is_refused("not as this page writes"));
  EXPECT_THAT(reading("v=1&cup=" + std::string(kMaxLinkBytes, 'x')), is_refused("longer than"));
}

TEST(ShareLink, CutsALongNicknameBetweenCharacters) {
  Random random(3);
  std::string nickname = "x";
  for (int i = 0; i < 500; ++i) nickname += "カ";
  const Draftee draftee = own_draftee(random_team(random)[0], nickname);
  EXPECT_TRUE(draftee.nickname.size() < 100 && draftee.nickname.ends_with("カ"));
  EXPECT_EQ(read_draftee_id(draftee_id(draftee)).nickname, draftee.nickname);
}

}  // namespace
}  // namespace thickclub::stadium
