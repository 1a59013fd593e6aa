#include "api/planning.hpp"

#include <gmock/gmock.h>

#include <set>

#include "formats/planning_json.hpp"
#include "formats/route_sheet.hpp"
#include "stadium/entry.hpp"

namespace thickclub::stadium {
namespace {

using ::testing::Contains;
using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::ThrowsMessage;
using Words = std::vector<std::string>;

const Words kSix{"Starmie", "Jolteon", "Kadabra", "Haunter", "Nidoking", "Quagsire"};
const Words kWeakSix{"Caterpie", "Weedle", "Magikarp", "Metapod", "Kakuna", "Starmie"};

AdviceJob advice_for(const char* id, const Words& names, AdviceOptions options) {
  const Trainer& trainer = trainer_named(id);
  const KnownTeam player = player_team(trainer, names);
  return advice_job(trainer, fixed_opponent(trainer, player), player, options);
}

auto finish(auto job, const RunOptions& options = {}) {
  run_job(job, options);
  return job.result();
}

std::string json(const auto& result) { return JsonWriter().value(result).text(); }

// As a web page or a cluster runs it: another copy does the work, in any order.
auto finish_with_worker(auto job, const Job& worker) {
  for (auto tasks = job.next_round(0); !tasks.empty(); tasks = job.next_round(0)) {
    std::vector<Message> results(tasks.size());
    for (std::size_t i = tasks.size(); i-- > 0;) results[i] = worker.work(tasks[i]);
    job.merge(results);
  }
  return job.result();
}

Team team_of(const Plan& plan) {
  Team team;
  for (const Recruit& member : plan.team) team.push_back(member.pokemon);
  return team;
}

Pokemon own(Species species, int level, Item item = Item::None) {
  return with_formula_stats({.species = species,
                             .level = static_cast<std::uint8_t>(level),
                             .item = item,
                             .moves = {Move::Thunderbolt, Move::IceBeam, Move::Earthquake, Move::Return}});
}

TEST(Advise, GivesTheSameOnAnyThreadsOrWorkers) {
  const auto job = [](std::uint64_t seed) {
    return advice_for("poke-cup-master-r1/pedro", kSix, {.battles = 3000, .seed = seed});
  };
  const std::string alone = json(finish(job(1), {.threads = 1}));
  EXPECT_EQ(json(finish(job(1), {.threads = 3})), alone);
  EXPECT_EQ(json(finish_with_worker(job(1), job(1))), alone);
  EXPECT_NE(finish(job(2)).picks.front().score.turns, finish(job(1)).picks.front().score.turns);
}

TEST(Advise, BringsTheOnlyFighterAndOpensWithASensibleMove) {
  const Advice advice = finish(advice_for("violet-gym-r1/falkner", kWeakSix, {.battles = 6000}));
  EXPECT_EQ(advice.picks.size(), kMostPicks);
  EXPECT_THAT(advice.picks.front().pick, Contains(5));
  EXPECT_GT(advice.picks.front().score.wins, 0);
  EXPECT_EQ(advice.picks.back().score.wins, 0);
  ASSERT_FALSE(advice.openings.empty());
  EXPECT_NE(advice.openings.front().choices.front().label, "Splash");
}

TEST(Advise, MeetsTheTriosThatThePredictorGives) {
  const Advice advice = finish(advice_for("poke-cup-great-r1/chen", kSix, {.battles = 5000}));
  const Score& all = advice.picks.front().score;
  double brought = 0;
  for (const Threat& threat : advice.threats) {
    EXPECT_NEAR(all.mean(threat.score.battles), threat.brought, 0.03);
    brought += threat.brought;
  }
  EXPECT_NEAR(brought, kTrioSize, 0.01);
}

TEST(Advise, GivesLongBattlesASmallerDefaultBudget) {
  const Trainer& trainer = trainer_named("violet-gym-r1/matt");
  const auto first_round = [&](Moves moves) {
    Team team;
    for (const std::string& typed : kSix) {
      team.push_back(with_formula_stats({.species = species_named(typed), .moves = moves}));
    }
    const KnownTeam player(team);
    AdviceJob job = advice_job(trainer, KnownTeam(trainer.team), player);
    const std::vector<Message> tasks = job.next_round(0);
    job.wrap_up();
    job.merge(std::array{job.work(tasks.front())});
    return std::pair(job.result().options.battles, job.progress());
  };
  const auto [quick, quick_share] = first_round({Move::Thunderbolt});
  const auto [slow, slow_share] = first_round({Move::Splash, Move::Recover});
  EXPECT_LT(slow, quick / 2);
  EXPECT_NEAR(slow_share, quick_share, 0.01);
}

TEST(Advise, TakesTheTwoSixesOfTheChallengeCup) {
  const Trainer& trainer = *opponents(cup_named("challenge-cup-poke-r1")).front();
  const auto shown = [](const Challenger& owner) { return KnownTeam(owner, lineup_of(generate_team(owner, 7).team)); };
  const Advice advice =
      finish(advice_job(trainer, shown({trainer.cup, &trainer}), shown({trainer.cup}), {.battles = 3000}));
  EXPECT_GT(advice.picks.front().score.wins, 0);
  EXPECT_FALSE(advice.threats.empty());
  EXPECT_TRUE(advice.openings.empty());
}

TEST(Plan, GivesTheSameOnAnyThreadsOrWorkers) {
  const PlanOptions options{.cups = {"olivine-gym-r1"}, .battles = 10'000};
  const std::string alone = json(finish(plan_job(options), {.threads = 1}));
  EXPECT_EQ(json(finish(plan_job(options), {.threads = 3})), alone);
  EXPECT_EQ(json(finish_with_worker(plan_job(options), plan_job(options))), alone);
}

TEST(Plan, BeatsAPlausibleTeamAndReportsWhatFreshSeedsConfirm) {
  const Plan plan = finish(plan_job({.cups = {"mt-silver-r2"}, .battles = 60'000}));
  ASSERT_TRUE(plan.is_measured);
  const Plan plain = finish(plan_job({.cups = {"mt-silver-r2"}, .evaluate = kSix, .battles = 6000}));
  EXPECT_GT(plan.clear_chance().low, plain.clear_chance().high);

  const Leg& leg = plan.legs.front();
  const KnownTeam player(team_of(plan));
  const Advice advice =
      finish(advice_job(*leg.trainer, fixed_opponent(*leg.trainer, player), player, {.battles = 15'000, .seed = 9}));
  const Estimate again = win_chance(std::ranges::find(advice.picks, leg.pick, &RatedPick::pick)->score);
  EXPECT_TRUE(again.low < leg.win_chance.high && leg.win_chance.low < again.high);
}

TEST(Plan, KeepsBansAndHandsOutEachBerryOnce) {
  const Plan plan = finish(plan_job({.cups = {"olivine-gym-r1", "pewter-gym-r1"},
                                     .keep = {"Magikarp,Snorlax@mint-berry"},
                                     .ban = {"Quagsire", "Starmie"},
                                     .battles = 8000}));
  const Team team = team_of(plan);
  EXPECT_EQ(broken_rule(*plan.cups.front(), team), std::nullopt);
  EXPECT_THAT(plan.lineup(), Contains(Species::Magikarp));
  EXPECT_THAT(plan.lineup(), Not(Contains(::testing::AnyOf(Species::Quagsire, Species::Starmie))));
  EXPECT_EQ(std::ranges::find(team, Species::Snorlax, &Pokemon::species)->item, Item::MintBerry);
  EXPECT_TRUE(std::ranges::is_permutation(team, kRentalBerries, {}, &Pokemon::item));
  EXPECT_EQ(plan.legs.size(), 2);
}

TEST(Plan, EndsWhenTheWholeTeamIsKept) {
  const Words kept{"Starmie@berry",       "Jolteon@mint-berry",    "Kadabra@ice-berry",
                   "Haunter@burnt-berry", "Nidoking@bitter-berry", "Quagsire@prz-cure-berry"};
  EXPECT_TRUE(finish(plan_job({.cups = {"olivine-gym-r1"}, .keep = kept, .battles = 20'000})).is_measured);
}

TEST(Plan, ChoosesAmongOwnPokemonWithinTheLevelLimits) {
  PlanOptions options{.cups = {"poke-cup-master-r1"}, .battles = 15'000};
  for (const Species species :
       {Species::Snorlax, Species::Tyranitar, Species::Dragonite, Species::Zapdos, Species::Tauros}) {
    options.own.push_back(own(species, 55, Item::Leftovers));
  }
  options.own.push_back(own(Species::Mewtwo, 50));
  options.own.push_back(own(Species::Lapras, 100));
  Words notes;
  const Plan plan = finish(PlanJob(plan_request(options, &notes)));
  EXPECT_THAT(notes, ::testing::ElementsAre(HasSubstr("2 of your 7")));
  EXPECT_EQ(broken_rule(*plan.cups.front(), team_of(plan)), std::nullopt);
  EXPECT_TRUE(std::ranges::any_of(plan.team, &Recruit::is_own));
  for (const Leg& leg : plan.legs) {
    const Team trio = trio_of(team_of(plan), leg.pick);
    EXPECT_LE(trio[0].level + trio[1].level + trio[2].level, 155);
  }
}

TEST(Plan, MeetsTheCastleAtTheLevelOfTheTeamsHighest) {
  const auto chance = [](int level) {
    Words names = kSix;
    names.back() = "Magikarp";
    Pokemon idle = own(Species::Magikarp, level);
    idle.moves = {Move::Splash};
    return finish(plan_job({.cups = {"olivine-gym-r1"}, .evaluate = names, .own = {idle}, .battles = 3000}))
        .clear_chance();
  };
  EXPECT_GT(chance(50).low, 0.5);
  EXPECT_LT(chance(100).high, 0.1);
}

TEST(Plan, FewestTurnsIsQuickerThanSafest) {
  const auto turns = [](Objective objective) {
    return finish(plan_job({.cups = {"violet-gym-r1"}, .objective = objective, .battles = 40'000})).expected_turns();
  };
  EXPECT_LT(turns(Objective::FewestTurns), turns(Objective::Clear));
}

TEST(Plan, GivesAMeasuredTeamHoweverEarlyItIsCancelled) {
  const std::atomic<bool> cancel = true;
  const Plan plan = finish(plan_job({.cups = {"olivine-gym-r1"}}), {.cancel = &cancel});
  EXPECT_TRUE(plan.is_measured);
  EXPECT_EQ(broken_rule(*plan.cups.front(), team_of(plan)), std::nullopt);
}

TEST(Plan, MeasuresEveryFightThoughARoundIsCutShort) {
  PlanRequest request = plan_request({.cups = {"elite-four-r1"}, .evaluate = kSix});
  request.picks.assign(opponents(*request.cups.front()).size(), {0, 1, 2});
  PlanJob job(request);
  const std::vector<Message> tasks = job.next_round(0);
  ASSERT_GT(tasks.size(), 1);
  const std::array first{job.work(tasks.front())};
  EXPECT_THROW(job.merge(first), InputError);
  job.wrap_up();
  job.merge(first);
  EXPECT_TRUE(finish(std::move(job)).is_measured);
}

TEST(Plan, StillTriesEveryFightsPicksIfCancelledWhilePicking) {
  PlanJob job = plan_job({.cups = {"elite-four-r1"}, .evaluate = kSix});
  const std::array first{job.work(job.next_round(0).front())};
  job.wrap_up();
  job.merge(first);
  std::set<std::size_t> fights;
  for (const Message& task : job.next_round(0)) {
    for (const Order& order : unpack<Order>(task)) {
      if (order.is_for_ledger != 0) fights.insert(order.fight);
    }
  }
  EXPECT_EQ(fights.size(), 5);
}

TEST(Plan, MultipliesChancesAndCountsRestartsByCup) {
  const Trainer& first = trainer_named("olivine-gym-r1/jasmine");
  const Trainer& second = trainer_named("pewter-gym-r1/brock");
  const Score half{.battles = 1000, .wins = 500, .turns = 10'000};
  Plan plan{.legs = {{&first, {}, win_chance(half), half}, {&first, {}, win_chance(half), half}}};
  EXPECT_EQ(plan.clear_chance().value, 0.25);
  EXPECT_NEAR(plan.clear_chance().high - plan.clear_chance().low, 0.044, 0.001);
  EXPECT_EQ(plan.expected_turns(), 60);
  plan.legs.back().trainer = &second;
  EXPECT_EQ(plan.expected_turns(), 40);
}

TEST(Plan, SaysWhyARequestCannotBeMet) {
  const auto refuses = [](const PlanOptions& options, const char* reason) {
    EXPECT_THAT([&] { plan_request(options); }, ThrowsMessage<InputError>(HasSubstr(reason)));
  };
  const Words cup{"poke-cup-poke-r1"};
  refuses({}, "name a cup");
  refuses({.cups = {"challenge-cup-poke-r1"}}, "hands out its own teams");
  refuses({.cups = {"little-cup-r1", "prime-cup-r1"}}, "different rentals");
  refuses({.cups = cup, .keep = {"Mewtwo"}}, "Mewtwo is banned");
  refuses({.cups = cup, .keep = {"Abra"}, .ban = {"abra"}}, "both kept and banned");
  refuses({.cups = cup, .keep = {"Abra@berry", "Onix@berry"}}, "no item may repeat");
  refuses({.cups = cup, .keep = {"Abra", "Abra"}}, "kept twice");
  refuses({.cups = cup, .evaluate = {"Abra"}}, "needs six");
  refuses({.cups = cup, .own = {own(Species::Abra, 50)}, .no_rentals = true}, "needs six");
  refuses({.cups = cup, .keep = {"Abra"}, .own = {own(Species::Abra, 60)}, .no_rentals = true},
          "level must be 50 to 55");
}

TEST(Jobs, RefuseMessagesThatAreNotTheirOwn) {
  AdviceJob advice = advice_for("olivine-gym-r1/jasmine", kSix, {.battles = 100});
  PlanJob plan = plan_job({.cups = {"olivine-gym-r1"}, .battles = 100});
  for (Job* job : std::array<Job*, 2>{&advice, &plan}) {
    EXPECT_THROW(job->merge({}), InputError);
    const std::vector<Message> tasks = job->next_round(0);
    EXPECT_THROW(job->work({}), InputError);
    EXPECT_THROW(job->work(Message(tasks.front().size(), ~0U)), InputError);
    EXPECT_THROW(job->merge(std::vector<Message>(tasks.size(), {1, 2, 3})), InputError);
  }
}

TEST(RouteSheet, KeepsANicknameAsText) {
  const Plan plan = finish(plan_job({.cups = {"olivine-gym-r1"},
                                     .evaluate = kSix,
                                     .own = {own(Species::Starmie, 50)},
                                     .nicknames = {"<b>|[x](y)\n* www.example.com"},
                                     .battles = 500}));
  const std::string sheet = route_sheet(plan);
  EXPECT_THAT(sheet, HasSubstr(R"(| Starmie | 50 | yours, "\<b\>\|\[x\](y))"));
  EXPECT_THAT(sheet, Not(HasSubstr("\n\\*")));
  EXPECT_THAT(sheet, HasSubstr(R"(www\.example.com)"));
  EXPECT_THAT(sheet, HasSubstr("against a model"));
}

}  // namespace
}  // namespace thickclub::stadium
