#include <gmock/gmock.h>

#include "api/stadium.hpp"
#include "battle/scenario.hpp"
#include "search/greedy.hpp"
#include "search/sample_teams.hpp"
#include "stadium/play/arena.hpp"
#include "stadium/play/opponent.hpp"
#include "stadium/play/pilot.hpp"

namespace thickclub::stadium {
namespace {

using thickclub::test_kit::mon;
using S = Species;
using M = Move;

// A position in which p1 is to choose.
struct Scene {
  Scene(const Team& own_team, const Team& foe_team) : teams(own_team, foe_team, {RuleSet::Stadium2}) {}

  Choice choice(Player& player) const {
    Random random(1);
    return decide(player, teams, battle, SideId::P1, random);
  }
  Move move(Player& player) const {
    return is_move_slot(choice(player)) ? own.moves[slot_of(choice(player))] : M::None;
  }
  Move trainers_move(const Ai& ai = ordinary_ai()) const { return move(*make_trainer_player(teams, ai)); }
  Move pilots_move() const { return move(*make_pilot(teams)); }

  Teams teams;
  Battle battle = teams.line_up();
  Side& own = battle.side(SideId::P1);
  Side& foe = battle.side(SideId::P2);
};

TEST(ModelledTrainer, TakesTheSurerKnockout) {
  Scene scene({mon(S::Raikou, {M::Thunder, M::Thunderbolt})}, {mon(S::Snorlax)});
  scene.foe.hp = 20;
  EXPECT_EQ(scene.trainers_move(), M::Thunderbolt);
}

TEST(ModelledTrainer, StrikesFirstWhenItWouldNotLiveToMove) {
  Scene scene({mon(S::Hitmonchan, {M::Strength, M::MachPunch})}, {mon(S::Alakazam)});
  scene.own.hp = 5;
  EXPECT_EQ(scene.trainers_move(), M::MachPunch);
}

TEST(ModelledTrainer, SeesNoPointInAStatusThatCannotStick) {
  const Team team{mon(S::Umbreon, {M::Tackle, M::ThunderWave})};
  EXPECT_EQ(Scene(team, {mon(S::Snorlax)}).trainers_move(), M::ThunderWave);
  EXPECT_EQ(Scene(team, {mon(S::Quagsire)}).trainers_move(), M::Tackle);
  EXPECT_EQ(Scene(team, {mon(S::Snorlax, {M::Splash}, Item::PRZCureBerry)}).trainers_move(), M::Tackle);
  EXPECT_EQ(Scene(team, {mon(S::Snorlax, {M::Splash}, Item::MiracleBerry)}).trainers_move(), M::ThunderWave);
}

TEST(ModelledTrainer, FollowsItsWeights) {
  const Scene scene({mon(S::Umbreon, {M::Toxic, M::ConfuseRay})}, {mon(S::Snorlax)});
  Ai ai = ordinary_ai();
  EXPECT_EQ(scene.trainers_move(ai), M::Toxic);
  ai.weights.confusion = 253;
  EXPECT_EQ(scene.trainers_move(ai), M::ConfuseRay);
}

TEST(ModelledTrainer, FearsWhatTheSpeciesCanLearnUnlessItReadsTheMoves) {
  const Scene scene({mon(S::Scizor, {M::Slash, M::SwordsDance})}, {mon(S::Magcargo, {M::Tackle})});
  Ai ai = ordinary_ai();
  EXPECT_EQ(scene.trainers_move(ai), M::Slash);
  ai.flags = {Flag::ReadsPlayerMoves};
  EXPECT_EQ(scene.trainers_move(ai), M::SwordsDance);
}

TEST(ModelledTrainer, DoesNotExplodeWithItsLastPokemon) {
  const Pokemon bomb = mon(S::Electrode, {M::Explosion, M::Tackle});
  for (const Team& team : {Team{bomb}, Team{bomb, mon(S::Caterpie)}}) {
    Scene scene(team, {mon(S::Tauros)});
    scene.own.hp = 10;
    EXPECT_EQ(scene.trainers_move(), team.size() == 1 ? M::Tackle : M::Explosion);
  }
}

TEST(BothPlayers, LeaveBeforePerishSongEnds) {
  Scene scene({mon(S::Snorlax, {M::BodySlam}), mon(S::Lapras, {M::Surf})}, {mon(S::Umbreon), mon(S::Abra)});
  EXPECT_EQ(scene.trainers_move(), M::BodySlam);
  EXPECT_EQ(scene.pilots_move(), M::BodySlam);
  scene.own.set(Volatile::PerishSong);
  scene.own.perish_song = 1;
  EXPECT_EQ(scene.choice(*make_trainer_player(scene.teams)), Choice::Switch2);
  EXPECT_EQ(scene.choice(*make_pilot(scene.teams)), Choice::Switch2);
}

TEST(SimulatedPlayer, PutsAStrongerFoeToSleepButFinishesAWeakOne) {
  Scene scene({mon(S::Gengar, {M::Thunderbolt, M::Spore})}, {mon(S::Tyranitar, {M::Crunch})});
  EXPECT_EQ(scene.pilots_move(), M::Spore);
  scene.foe.hp = 10;
  EXPECT_EQ(scene.pilots_move(), M::Thunderbolt);
}

TEST(SimulatedPlayer, SetsUpOnlyAgainstAFoeThatCannotPunishIt) {
  const Team team{mon(S::Scizor, {M::Slash, M::SwordsDance})};
  EXPECT_EQ(Scene(team, {mon(S::Meganium, {M::Tackle}), mon(S::Abra)}).pilots_move(), M::SwordsDance);
  EXPECT_EQ(Scene(team, {mon(S::Slugma, {M::FireBlast}), mon(S::Abra)}).pilots_move(), M::Slash);
}

TEST(SimulatedPlayer, HealsWhenThatOutlastsTheFoe) {
  Scene scene({mon(S::Starmie, {M::Surf, M::Recover})}, {mon(S::Kangaskhan, {M::Stomp})});
  EXPECT_EQ(scene.pilots_move(), M::Surf);
  scene.own.hp = scene.own.max_hp / 5;
  EXPECT_EQ(scene.pilots_move(), M::Recover);
}

TEST(SimulatedPlayer, SwitchesToWhatWallsTheFoe) {
  const Scene scene({mon(S::Gyarados, {M::Surf}), mon(S::Golem, {M::Earthquake})}, {mon(S::Jolteon, {M::Thunderbolt})});
  EXPECT_EQ(scene.choice(*make_pilot(scene.teams)), Choice::Switch2);
}

// The same position with other foes on the bench and other hidden counters.
std::pair<Teams, Battle> with_other_secrets(const Teams& teams, Battle battle, Random& random) {
  Team foes = random_team(random);
  Side& foe = battle.side(SideId::P2);
  foes[foe.active] = teams.team(SideId::P2)[foe.active];
  for (Member& member : foe.party)
    member = {.hp = static_cast<std::uint16_t>(member.hp > 0 ? 1 : 0), .status = member.status};
  for (Side& side : battle.sides) {
    if (is_asleep(side.status)) side.status = sleep(1 + random.below(4));
    if (side.has(Volatile::Confusion)) side.confusion = static_cast<std::uint8_t>(1 + random.below(5));
  }
  return {Teams(teams.team(SideId::P1), foes, teams.format()), battle};
}

TEST(SimulatedPlayer, ChoosesTheSameWhateverIsHidden) {
  FastDice dice(3);
  Random& random = dice.random();
  for (int i = 0; i < 40; ++i) {
    const Team own = random_team(random);
    const Teams teams(own, random_team(random), {RuleSet::Stadium2});
    RandomPlayer anyone;
    Battle battle = start(teams, dice);
    const auto compare = [&] {
      if (battle.side(SideId::P1).has(Volatile::Transform)) return false;  // it may have copied one that is now benched
      const auto [other_teams, other_battle] = with_other_secrets(teams, battle, random);
      EXPECT_EQ(decide(*make_pilot(teams), teams, battle, SideId::P1, random),
                decide(*make_pilot(other_teams), other_teams, other_battle, SideId::P1, random));
      return battle.turn < 40;
    };
    play_while(compare, teams, battle, anyone, anyone, dice);
  }
}

TEST(BothPlayers, ChooseLegallyWithAnyTeamsOnEitherSide) {
  FastDice dice(4);
  for (int i = 0; i < 200; ++i) {
    const Team first = random_team(dice.random());
    const Teams teams(first, random_team(dice.random()), {i % 4 < 2 ? RuleSet::Stadium2 : RuleSet::Crystal});
    std::array players{make_pilot(teams), make_trainer_player(teams)};
    if (i % 2 == 1) std::swap(players[0], players[1]);
    for (Battle battle = start(teams, dice); !battle.is_over();) {
      std::array<Choice, 2> made{};
      for (const SideId id : kSides) {
        made[index(id)] = decide(*players[index(id)], teams, battle, id, dice.random());
        ASSERT_TRUE(choices(teams, battle, id).contains(made[index(id)]));
      }
      update(teams, battle, made[0], made[1], dice);
    }
  }
}

TEST(SimulatedPlayer, BeatsTheModelMoreOftenThanGreedyDoes) {
  FastDice dice(5);
  int lead = 0;
  constexpr int kBattles = 3000;
  const auto fights = opponents(cup_named("poke-cup-ultra-r1"));
  const auto pool = rentals(Pool::PokeCup);
  for (int i = 0; i < kBattles; ++i) {
    const Trainer& trainer = *fights[i % fights.size()];
    Team own;
    while (own.size() < kTrioSize) own.push_back(pool[dice.random().below(static_cast<int>(pool.size()))]);
    const Teams teams(own, trio_of(trainer.team, Trio{0, 2, 4}), format_of(*trainer.cup));
    const auto wins = [&](Player&& player) {
      Battle battle = start(teams, dice);
      play_out(teams, battle, player, *make_trainer_player(teams, trainer.ai), dice);
      return battle.won_by(SideId::P1) ? 1 : 0;
    };
    lead += wins(std::move(*make_pilot(teams)));
    lead -= wins(Greedy(teams));
  }
  EXPECT_GT(lead, kBattles * 4 / 100);
}

TEST(Arena, OffersEveryLeadOfEveryTrioWithinTheLevelLimit) {
  Team team;
  for (const int level : {55, 55, 50, 50, 50, 50}) team.push_back(mon(S::Abra, {M::Splash}, Item::None, level));
  EXPECT_EQ(picks_of(cup_named("poke-cup-poke-r1"), team).size(), (20 - 4) * 3);
  EXPECT_EQ(picks_of(cup_named("elite-four-r1"), team).size(), 20 * 3);
  EXPECT_THAT(picks_of(cup_named("rival-r1"), {team[0], team[1]}), ::testing::ElementsAre(Pick{0, 1}, Pick{1, 0}));
}

TEST(Arena, StopsDragonRageOnlyInTheLittleCup) {
  const auto wins = [](const char* trainer) {
    const Team rage{mon(S::Dratini, {M::DragonRage}, Item::None, 5)};
    return play({trainer_named(trainer), rage, {mon(S::Geodude, {M::Tackle}, Item::None, 5)}}, 20, 1).score.wins;
  };
  EXPECT_EQ(wins("little-cup-r1/bernie"), 0);
  EXPECT_EQ(wins("poke-cup-great-r1/chen"), 20);
}

TEST(Arena, CountsFlawlessWinsAndWhoKnocksOut) {
  const Team own{mon(S::Caterpie, {M::Tackle}, Item::None, 5), mon(S::Mewtwo, {M::Psychic})};
  const Bout bout{trainer_named("poke-cup-great-r1/chen"), own, {mon(S::Zubat, {M::Swift}, Item::None, 50)}};
  Bout stays = bout;
  stays.opening = Choice::Move1;
  const BoutResult sacrificed = play(stays, 10, 1);
  EXPECT_EQ(sacrificed.score.wins, 10);
  EXPECT_EQ(sacrificed.score.flawless, 0);
  EXPECT_EQ(sacrificed.knockouts[0], 10);
  Bout leaves = bout;
  leaves.opening = Choice::Switch2;
  EXPECT_EQ(play(leaves, 10, 1).score.flawless, 10);
}

}  // namespace
}  // namespace thickclub::stadium
