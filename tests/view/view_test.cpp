#include <gmock/gmock.h>

#include <map>
#include <set>

#include "search/random_play.hpp"
#include "search/sample_teams.hpp"
#include "view/draw.hpp"

namespace thickclub {
namespace {

using enum SideId;
using enum Choice;
using testing::ElementsAre;

constexpr std::array kRuleSets{RuleSet::Crystal, RuleSet::Stadium2, RuleSet::Showdown};

struct Game {
  Teams teams;
  FastDice dice;
  Revealed revealed;
  Battle battle = start(teams, dice, revealed);

  Game(const Team& p1, const Team& p2, Format format = {}, std::uint64_t seed = 1)
      : teams(p1, p2, format), dice(seed) {}

  void play(Choice p1, Choice p2) { update(teams, battle, p1, p2, dice, revealed); }
  void play_at_random() {
    const Choice p1 = random_choice(choices(teams, battle, P1), dice.random());
    play(p1, random_choice(choices(teams, battle, P2), dice.random()));
  }
  View view(SideId viewer = P1, const Display& display = {}) const {
    return view_of(teams, battle, revealed, viewer, display);
  }
};

Pokemon set(Species species, Moves moves, Item item = Item::None) {
  return with_formula_stats({.species = species, .item = item, .moves = moves});
}

Pokemon idler() { return set(Species::Snorlax, {Move::Splash, Move::Tackle, Move::Thief}); }

// Calls `check` at every choice of many random battles.
void in_many_positions(int battles, auto check) {
  for (int seed = 0; seed < battles && !testing::Test::HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const auto team = [&] { return seed % 4 == 0 ? competitive_team(random) : random_team(random); };
    const Team p1 = team();
    Game game(p1, team(), {kRuleSets[seed / 4 % kRuleSets.size()]}, seed);
    for (; !game.battle.is_over() && !testing::Test::HasFailure(); game.play_at_random()) check(game, random);
  }
}

TEST(Revealed, TrackingLeavesTheBattleAsItWas) {
  in_many_positions(50, [](const Game& game, Random& random) {
    Game tracked = game;
    Game silent = game;
    const Choice p1 = random_choice(choices(game.teams, game.battle, P1), random);
    const Choice p2 = random_choice(choices(game.teams, game.battle, P2), random);
    tracked.play(p1, p2);
    update(silent.teams, silent.battle, p1, p2, silent.dice);
    EXPECT_EQ(tracked.battle, silent.battle);
  });
}

TEST(View, ShowsTheFoeBitByBit) {
  Game game({idler()}, {set(Species::Zapdos, {Move::Thunder, Move::Growl, Move::Agility}, Item::Leftovers),
                        set(Species::Golem, {Move::Splash}), set(Species::Starmie, {Move::Splash})});
  ASSERT_EQ(game.view().foe.party.size(), 1);
  EXPECT_EQ(game.view().foe.party_size, 3);
  EXPECT_EQ(game.view().foe.party[0].moves, Moves{});
  EXPECT_FALSE(game.view().foe.party[0].item_known);

  game.play(Move1, Move3);
  game.play(Move1, Move3);
  game.play(Move2, Move2);
  const SeenPokemon zapdos = game.view().foe.party[0];
  EXPECT_EQ(zapdos.moves, (Moves{Move::Growl, Move::Agility}));
  EXPECT_THAT(zapdos.pp_used, ElementsAre(1, 2, 0, 0));
  EXPECT_EQ(zapdos.item, Item::Leftovers);
  EXPECT_EQ(zapdos.max_hp, 100);
  EXPECT_LT(zapdos.hp, 100);

  game.play(Move2, Switch3);
  ASSERT_EQ(game.view().foe.party.size(), 2);
  EXPECT_EQ(game.view().foe.party[1].species, Species::Starmie);
  EXPECT_TRUE(game.view().foe.party[1].lacks_leftovers);
  EXPECT_EQ(game.view().foe.active.member, 1);
}

TEST(View, SleepTalkShowsAMoveAndMetronomeDoesNot) {
  Game talker({idler()}, {set(Species::Raikou, {Move::Rest, Move::SleepTalk, Move::Growl})});
  talker.play(Move2, Move3);
  talker.revealed.side(P2).slots = {};
  talker.play(Move1, Move1);
  while (talker.view().foe.party[0].moves[0] != Move::Growl) {
    talker.battle.side(P2).status = sleep(3);
    talker.play(Move1, Move2);
    ASSERT_LT(talker.battle.turn, 15);
  }
  EXPECT_EQ(talker.view().foe.party[0].pp_used[0], 1);

  Game waggler({idler()}, {set(Species::Clefable, {Move::Metronome, Move::Growl})});
  waggler.play(Move1, Move1);
  EXPECT_EQ(waggler.view().foe.party[0].moves, Moves{Move::Metronome});
}

TEST(View, ThiefShowsBothItemsAndTransformAllMoves) {
  Game theft({idler()}, {set(Species::Skarmory, {Move::Splash}, Item::QuickClaw)});
  theft.play(Move3, Move1);
  EXPECT_EQ(theft.view().foe.party[0].brought_item, Item::QuickClaw);
  EXPECT_EQ(theft.view(P2).foe.party[0].item, Item::QuickClaw);

  Game copy({set(Species::Ditto, {Move::Transform})}, {idler()});
  copy.play(Move1, Move1);
  EXPECT_TRUE(copy.view().foe.party[0].all_moves_known);
  copy.play(Move2, Move1);
  EXPECT_EQ(copy.view(P2).foe.party[0].moves, Moves{Move::Transform});
}

TEST(View, HidesTheChoiceThatWaitsOnABatonPass) {
  const auto view_after = [](Choice secret) {
    Game game({set(Species::Jolteon, {Move::BatonPass, Move::Splash}), idler()},
              {set(Species::Scizor, {Move::FuryCutter, Move::Rage, Move::Splash})});
    game.play(Move2, Move1);
    game.play(Move1, secret);
    EXPECT_EQ(game.battle.phase, Phase::PassingFirst);
    return game.view();
  };
  EXPECT_EQ(view_after(Move1), view_after(Move2));
  EXPECT_EQ(view_after(Move1), view_after(Move3));
}

TEST(View, HidesAQuickClawThatShowdownHasRolledFor) {
  const auto view_with = [](Item item) {
    Game game({set(Species::Jolteon, {Move::BatonPass}), idler()}, {set(Species::Slowpoke, {Move::Roar}, item)},
              {RuleSet::Showdown});
    game.play(Move1, Move1);
    return std::pair(game.view(), game.battle.resume_at);
  };
  EXPECT_EQ(view_with(Item::QuickClaw).first, view_with(Item::None).first);
  EXPECT_NE(view_with(Item::QuickClaw).second, view_with(Item::None).second);
}

TEST(View, HidesHowLongSleepAndConfusionWillLast) {
  std::set<std::pair<Status, int>> counters;
  std::vector<View> views;
  for (int seed = 0; seed < 60; ++seed) {
    Game game({idler()}, {set(Species::Parasect, {Move::Spore, Move::ConfuseRay})}, {}, seed);
    game.play(Move1, Move1);
    game.play(Move1, Move2);
    if (game.view().own.party[0].turns_slept != 2) continue;
    counters.emplace(game.battle.side(P1).status, game.battle.side(P1).confusion);
    views.push_back(game.view());
  }
  EXPECT_GT(counters.size(), 10);
  EXPECT_THAT(views, testing::Each(views.front()));
}

// Changes all that p1 has not been shown of p2's team, with no help from the code under test but Revealed.
Game with_other_secrets(const Game& game, Random& random) {
  const Disclosure& shown = game.revealed.side(P2);
  const Side& side = game.battle.side(P2);
  Team team = game.teams.team(P2);
  const Team others = random_team(random);
  for (int position = 0; position < kPartySize; ++position) {
    Pokemon& pokemon = team[position];
    if ((shown.seen >> position & 1) == 0) pokemon = others[position];
    if ((shown.item_shown >> position & 1) == 0) pokemon.item = others[position].item;
    pokemon.friendship = others[position].friendship;
    pokemon.stats.def = others[position].stats.def;
    for (int slot = 0; slot < kMoveSlots; ++slot) {
      if ((shown.slots[position] >> slot & 1) == 0) pokemon.moves[slot] = others[position].moves[slot];
    }
  }
  Game changed = game;
  changed.teams = Teams(game.teams.team(P1), team, game.teams.format());
  Side& now = changed.battle.side(P2);
  for (int position = 0; position < kPartySize; ++position) {
    Member& member = position == side.active ? now : now.party[position];
    const int max_hp = team[position].stats.hp;
    if ((shown.seen >> position & 1) == 0) member.hp = max_hp;
    if ((shown.item_shown >> position & 1) == 0) member.item = team[position].item;
    if (member.hp > 0 && hp_percent(member.hp - 1, max_hp) == hp_percent(member.hp, max_hp)) --member.hp;
  }
  for (int slot = 0; slot < kMoveSlots; ++slot) {
    if (!now.is_borrowed(slot)) now.moves[slot] = team[side.active].moves[slot];
  }
  now.slot = random.below(kMoveSlots);
  for (Side& either : changed.battle.sides) {
    either.substitute /= 2;
    either.future_sight_damage /= 2;
  }
  changed.battle.stale_critical = !changed.battle.stale_critical;
  return changed;
}

TEST(View, IsTheSameForPositionsThatDifferOnlyInSecrets) {
  in_many_positions(200, [](const Game& game, Random& random) {
    const Game changed = with_other_secrets(game, random);
    EXPECT_EQ(changed.view(), game.view());
    EXPECT_NE(changed.view(P2), game.view(P2));
  });
}

TEST(View, HidesTheOrderOfTheFoesPartyAndMoves) {
  const Pokemon lead = set(Species::Zapdos, {Move::Agility, Move::Growl});
  const Pokemon reversed = set(Species::Zapdos, {Move::Growl, Move::Agility});
  const Pokemon golem = set(Species::Golem, {Move::Splash});
  Game one({idler()}, {lead, golem, idler()});
  Game two({idler()}, {reversed, idler(), golem});
  for (const Choice choice : {Move1, Move1, Move2, Switch2}) one.play(Move1, choice);
  for (const Choice choice : {Move2, Move2, Move1, Switch3}) two.play(Move1, choice);
  EXPECT_EQ(one.view(), two.view());
}

void expect_faithful(const View& view, DrawnPosition drawn, Random& random) {
  EXPECT_EQ(view_of(drawn.teams, drawn.battle, drawn.revealed, view.viewer, view.display), view);
  if (random.below(8) != 0) return;
  FastDice dice(random.next32());
  play_at_random(drawn.teams, drawn.battle, dice);
  EXPECT_TRUE(drawn.battle.is_over());
}

TEST(Draw, GivesTheViewBackAndPlaysToTheEnd) {
  in_many_positions(400, [](const Game& game, Random& random) {
    const SideId viewer = kSides[random.below(2)];
    const View view = game.view(viewer, {.exact_hp = random.below(2) == 0});
    const auto pool = random.below(4) == 0 ? std::span<const Pokemon>() : competitive_sets();
    expect_faithful(view, draw_position(view, pool, random), random);
  });
}

TEST(Draw, TheTrueTeamAlwaysFits) {
  in_many_positions(200, [](const Game& game, Random& random) {
    const View view = game.view(P1, Display::stadium(game.teams.team(P2)));
    const auto fitted = fitted_team(view, game.teams.team(P2));
    ASSERT_TRUE(fitted.has_value());
    const DrawnPosition drawn = draw_position(view, fitted.value_or(Team{}), random);
    for (const SideId id : kSides) EXPECT_EQ(drawn.battle.side(id).stats, game.battle.side(id).stats);
    expect_faithful(view, drawn, random);
    Team other_levels = game.teams.team(P2);
    for (Pokemon& pokemon : other_levels) --pokemon.level;
    EXPECT_FALSE(fitted_team(view, other_levels).has_value());
  });
}

TEST(Draw, WorksForAPositionWithNoHistory) {
  in_many_positions(100, [](const Game& game, Random& random) {
    const View view = view_of(game.teams, game.battle, Revealed::proved_by(game.teams, game.battle), P1);
    EXPECT_LE(view.foe.party.size(), game.view().foe.party.size());
    expect_faithful(view, draw_position(view, competitive_sets(), random), random);
  });
}

TEST(Draw, PrefersSetsThatFit) {
  const std::array pool{set(Species::Zapdos, {Move::Thunder, Move::Rest}, Item::Leftovers),
                        set(Species::Zapdos, {Move::Agility, Move::Growl}, Item::Leftovers),
                        set(Species::Zapdos, {Move::Agility, Move::DrillPeck}, Item::MiracleBerry)};
  Game game({idler()}, {pool[2]});
  while (game.view().foe.party[0].hp == 100) game.play(Move2, Move1);
  const TeamSampler sampler(game.view(), pool);
  Random random(1);
  for (int i = 0; i < 20; ++i) EXPECT_EQ(sampler.draw(random)[0], pool[2]);
}

TEST(Draw, BringsTheUnseenEvenlyFromThePreview) {
  Random random(1);
  const Team six = competitive_team(random);
  const Game game({idler()}, {six[4], six[0], six[2]});
  const TeamSampler sampler(game.view(P1, Display::stadium(six)), {six.begin(), six.end()});
  std::map<Species, int> counts;
  for (int i = 0; i < 2000; ++i) {
    for (const Pokemon& pokemon : sampler.draw(random)) ++counts[pokemon.species];
  }
  EXPECT_EQ(counts.size(), 6);
  for (const auto& [species, count] : counts) EXPECT_NEAR(count, species == six[4].species ? 2000 : 800, 80);
}

TEST(Draw, BringsStrangersByTheirShareOfThePoolButNoSpeciesTwice) {
  std::vector pool(1000, set(Species::Gengar, {Move::Lick}));
  for (const Species species : {Species::Mew, Species::Abra, Species::Mew, Species::Mew}) {
    pool.push_back(set(species, {Move::Pound}));
  }
  const Game game({idler()}, {pool[0], pool.back()});
  const TeamSampler sampler(game.view(), pool);
  Random random(1);
  std::map<Species, int> counts;
  for (int i = 0; i < 2000; ++i) ++counts[sampler.draw(random)[1].species];
  EXPECT_EQ(counts.size(), 2);
  EXPECT_NEAR(counts[Species::Abra], 500, 80);
}

TEST(Draw, GivesSleepCountersTheirTrueOdds) {
  std::array<int, 8> real{};
  std::array<int, 8> drawn{};
  for (int seed = 0; seed < 6000; ++seed) {
    Game game({idler()}, {set(Species::Jolteon, {Move::Spore, Move::Splash})}, {}, seed);
    game.play(Move1, Move1);
    game.play(Move1, Move2);
    ++real[sleep_counter(game.battle.side(P1).status)];
    ++drawn[sleep_counter(draw_position(game.view(), competitive_sets(), game.dice.random()).battle.side(P1).status)];
  }
  for (int counter = 0; counter < 8; ++counter) EXPECT_NEAR(drawn[counter], real[counter], 130) << counter;
}

TEST(Draw, EveryHpShowsAsAPercentageThatGivesItBack) {
  for (int max_hp = 1; max_hp <= kMaxStat; ++max_hp) {
    for (int hp = 0; hp <= max_hp; ++hp) {
      const int percent = hp_percent(hp, max_hp);
      const auto [least, greatest] = hp_showing_as(percent, max_hp);
      ASSERT_TRUE(least <= hp && hp <= greatest && hp_percent(least, max_hp) == percent &&
                  hp_percent(greatest, max_hp) == percent);
    }
  }
}

}  // namespace
}  // namespace thickclub
