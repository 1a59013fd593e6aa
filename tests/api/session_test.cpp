#include "api/session.hpp"

#include <gmock/gmock.h>

#include "api/views.hpp"
#include "dex/names.hpp"
#include "formats/labels.hpp"
#include "formats/positions/possible.hpp"
#include "formats/view_json.hpp"
#include "formats/view_text.hpp"
#include "search/random_play.hpp"
#include "search/sample_teams.hpp"

namespace thickclub {
namespace {

using enum SideId;
using testing::Contains;
using testing::HasSubstr;
using testing::ThrowsMessage;

Session random_session(std::uint64_t seed, bool aloud = true) {
  Random random(seed);
  const Team p1 = random_team(random);
  const Format format{static_cast<RuleSet>(seed % kRuleSetLabels.size())};
  return {p1, random_team(random), format, {.seed = seed, .protocol = aloud, .narration = aloud}};
}

void play(Session& session, Random& random, int updates = 2 * kTurnLimit) {
  for (; updates > 0 && !session.battle().is_over(); --updates) {
    const Choice p1 = random_choice(session.choices(P1), random);
    session.update(p1, random_choice(session.choices(P2), random));
  }
}

TEST(Session, PlaysTheSameBattleAloudOrInSilence) {
  for (int seed = 0; seed < 60; ++seed) {
    Session aloud = random_session(seed);
    Session silent = random_session(seed, false);
    Random one(seed);
    Random two(seed);
    play(aloud, one);
    play(silent, two);
    ASSERT_EQ(aloud.battle(), silent.battle());
    EXPECT_EQ(aloud.view(P2), silent.view(P2));
    EXPECT_THAT(aloud.protocol().back(), testing::MatchesRegex("\\|(win\\|Player .|tie)"));
    EXPECT_THROW(silent.protocol(), InputError);
    EXPECT_THROW(silent.narration(), InputError);
  }
}

TEST(Session, ACopyOutlivesItsOriginalAndPartsWithItOnlyWhenReseeded) {
  auto original = std::make_unique<Session>(random_session(1));
  Session copy = *original;
  Session reseeded = copy;
  reseeded.reseed(99);
  std::array randoms{Random(1), Random(1), Random(1)};
  play(*original, randoms[0]);
  const auto lines = original->protocol();
  original.reset();
  play(copy, randoms[1]);
  play(reseeded, randoms[2]);
  EXPECT_EQ(copy.protocol(), lines);
  EXPECT_NE(reseeded.protocol(), lines);
}

TEST(Session, NeverChangesALineThatItHasGivenOut) {
  for (int seed = 0; seed < 60; ++seed) {
    Session session = random_session(seed);
    std::vector<std::string> read;
    for (Random random(seed); !session.battle().is_over();) {
      play(session, random, 1);
      std::ranges::move(session.protocol(Audience::P1, read.size()), std::back_inserter(read));
    }
    ASSERT_EQ(read, session.protocol(Audience::P1));
  }
}

TEST(Session, RefusesAnIllegalChoiceAndStaysAsItWas) {
  Session session = random_session(1);
  const std::string before = session.save();
  EXPECT_THAT([&] { session.update(Choice::Move1, Choice::Switch1); },
              ThrowsMessage<InputError>(HasSubstr("p2 cannot choose switch 1")));
  EXPECT_EQ(session.save(), before);
}

TEST(Session, LoadsWhatItSaved) {
  for (int seed = 0; seed < 30; ++seed) {
    Random random(seed);
    Session session = random_session(seed);
    play(session, random, 20);
    if (seed % 2 == 0) session = Session(session.teams(), session.battle(), session.options());
    session.reseed(~std::uint64_t{0});
    play(session, random, 20);
    Session loaded = Session::load(session.save());
    Random twin = random;
    play(session, random);
    play(loaded, twin);
    EXPECT_EQ(loaded.protocol(), session.protocol());
    EXPECT_EQ(loaded.narration(), session.narration());
    EXPECT_EQ(loaded.view(P1), session.view(P1));
  }
}

TEST(Session, RefusesASaveWhoseStepsLeadElsewhere) {
  Session session = random_session(3);
  Random random(1);
  play(session, random, 8);
  std::string text = session.save();
  text.replace(text.find(R"("seed":"3")"), 10, R"("seed":"4")");
  EXPECT_THROW(Session::load(text), InputError);
  EXPECT_THROW(Session::load("{}"), InputError);
}

TEST(Session, SavesNothingTooLargeToLoad) {
  const std::string huge(1UZ << 20, 'x');
  Random random(1);
  const Team team = competitive_team(random);
  EXPECT_THROW(Session(team, team, {}, {.names = {{huge, "Blue"}}}).save(), InputError);
  EXPECT_THAT([&] { Session::load(huge + "x"); }, testing::ThrowsMessage<InputError>(HasSubstr("1 MiB")));
}

TEST(Session, KeepsNamesInTheirFields) {
  Random random(1);
  const Team team = competitive_team(random);
  const Names names{{"[from] a|b\n|win|c", " \t"}, {{{"x|y\r\n{0}"}, {}}}};
  const auto lines = Session(team, team, {}, {.protocol = true, .names = names}).protocol();
  EXPECT_THAT(lines, Contains("|player|p1|from] ab\uFFFDwinc||"));
  EXPECT_THAT(lines, Contains("|player|p2|Player 2||"));
  EXPECT_THAT(lines, Contains(testing::StartsWith("|switch|p1a: xy\uFFFD\uFFFD{0}|")));
}

TEST(Session, CreditsABerserkGeneWithOnlyItsOwnBoost) {
  const auto mew = [](Moves moves, Item item) {
    return with_formula_stats({.species = Species::Mew, .item = item, .moves = moves});
  };
  const Teams teams({mew({Move::SwordsDance}, Item::BerserkGene)}, {mew({Move::Agility}, Item::None)});
  Battle battle = teams.line_up();
  battle.turn = 1;
  battle.side(P1).set(Volatile::Confusion);
  battle.side(P1).confusion = 5;
  Session session(teams, battle, {.protocol = true});
  for (int turn = 0; turn < 2; ++turn) session.update(Choice::Move1, Choice::Move1);
  EXPECT_THAT(session.protocol(), Contains(HasSubstr("[from] item: Berserk Gene")).Times(1));
}

TEST(Session, ShowsAPlayerOnlyPercentagesOfTheFoe) {
  for (int seed = 0; seed < 12; ++seed) {
    Session session = random_session(seed);
    Random random(seed);
    play(session, random);
    for (const std::string& line : session.protocol(Audience::P1)) {
      if (line.find("|p2a: ") != line.find('|', 1) || !line.contains('/')) continue;
      EXPECT_THAT(line, testing::ContainsRegex("/100($|[ |])"));
    }
  }
}

TEST(Views, DrawOnlyPositionsThatTheGameCouldBeIn) {
  for (int seed = 0; seed < 150; ++seed) {
    Session session = random_session(seed, false);
    for (Random random(seed); !session.battle().is_over(); play(session, random, 1)) {
      const Position drawn = draw_positions(session.view(kSides[seed % 2]), competitive_sets(), 1, random.next32())[0];
      const auto fault = positions::find_contradiction(drawn.teams, drawn.battle);
      ASSERT_FALSE(fault) << fault.value_or(positions::Contradiction{}).reason << position_text(drawn);
    }
  }
}

TEST(Views, NameNoneOfTheFoesUnseenPokemonAsJsonOrText) {
  const std::span sets = competitive_sets();
  const auto of = [&](Species species) { return *std::ranges::find(sets, species, &Pokemon::species); };
  const View view = Session({of(Species::Snorlax)}, {of(Species::Zapdos), of(Species::Cloyster)}).view(P1);
  for (const std::string& text : {JsonWriter().value(view).text(), view_text(view)}) {
    EXPECT_THAT(text, HasSubstr("Zapdos"));
    EXPECT_THAT(text, testing::Not(testing::ContainsRegex("Cloyster|Thunder")));
  }
}

TEST(Views, RefuseAPreviewWithoutTheFoe) {
  Random random(1);
  const Team team = competitive_team(random);
  const SessionOptions options{.displays = {Display::stadium({team[0]})}};
  EXPECT_THAT([&] { Session(team, team, {}, options); }, ThrowsMessage<InputError>(HasSubstr("the preview lacks")));
  EXPECT_THROW(draw_positions(Session(team, team).view(P1), std::array{Pokemon{}}, 1, 0), InputError);
}

}  // namespace
}  // namespace thickclub
