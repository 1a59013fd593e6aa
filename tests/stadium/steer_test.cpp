#include "api/steer.hpp"

#include <set>

#include "formats/stadium_text.hpp"
#include "formats/steer_json.hpp"
#include "stadium/entry.hpp"
#include "stadium/stadium_testing.hpp"

namespace thickclub::stadium {
namespace {

// By the plain predictor, with none of the search's code.
double predicted_chance(const Goal& goal, const Team& team) {
  const Prediction prediction = predict(*goal.trainer, team);
  Outcome met{};
  for (const auto& [trio, n] : prediction.outcomes) {
    const unsigned slots = 1U << trio[0] | 1U << trio[1] | 1U << trio[2];
    const bool is_met =
        (slots & goal.want) == goal.want && (slots & goal.avoid) == 0 && goal.lead.value_or(trio[0]) == trio[0];
    met.n += is_met ? n : 0;
  }
  return prediction.chance(met);
}

Goal random_goal(const Trainer& trainer, std::mt19937& random) {
  Goal goal{&trainer};
  const auto kind = random() % 4;
  if (kind == 0 || kind == 3) goal.avoid = 1U << random() % kPartySize;
  if (kind == 1) goal.want = 1U << random() % kPartySize;
  if (kind >= 2) goal.lead = random() % kPartySize;
  return goal;
}

Team team_of(const SteerQuery& query, const Lineup& lineup) {
  Team team;
  for (const Species species : lineup) team.push_back(rental(*query.goals.front().trainer->cup, species));
  return team;
}

SteerResult solve(const SteerRequest& request, int threads = 1) {
  return steer(steer_query(request), {.threads = threads});
}

TEST(Steer, EveryKernelAgreesWithThePredictorAndStaysUnderTheCeiling) {
  std::mt19937 random;
  KernelOutput output;
  for (const Trainer& trainer : trainers()) {
    if (trainer.cup->pool == Pool::None || !rates_player(trainer)) continue;
    const auto pool = rentals(trainer.cup->pool);
    for (int round = 0; round < 2; ++round) {
      const Goal goal = random_goal(trainer, random);
      const Team kept = random_rentals(trainer.cup->pool, kPartySize - 1, random);
      std::vector<double> expected;
      for (const Pokemon& last : pool) {
        Team team = kept;
        team.push_back(last);
        expected.push_back(predicted_chance(goal, team));
      }
      ASSERT_LE(std::ranges::max(expected), ceiling(goal)) << trainer.id << " " << describe(goal);
      for (const Kernel& kernel : kernels()) {
        const Judge judge(goal, kept, pool, kernel);
        judge.weigh(std::array{stadium::Run{{}, 0, static_cast<std::uint16_t>(pool.size())}}, pool.size(), output);
        for (std::size_t lane = 0; lane < pool.size(); ++lane) {
          ASSERT_EQ(output.weights[lane] / judge.denominator(), expected[lane])
              << trainer.id << " " << describe(goal) << " " << kernel.name;
        }
      }
    }
  }
}

// Totals from so few values tie all the time.
TEST(Steer, NoTieBeatsTheCeiling) {
  std::mt19937 random;
  for (const Trainer& trainer : trainers()) {
    if (trainer.team.empty() || !rates_player(trainer)) continue;
    const Selector selector(trainer, trainer.team);
    const Goal goal = random_goal(trainer, random);
    const double most = ceiling(goal) * static_cast<double>(selector.denominator());
    for (int i = 0; i < 200; ++i) {
      Totals totals;
      for (auto& total : totals) total = static_cast<std::int32_t>(random() % 3);
      ASSERT_LE(goal.weight(selector, selector.odds(totals)), most + 1e-6) << trainer.id << " " << describe(goal);
    }
  }
}

TEST(Steer, SlicesHoldEveryTeamOnceAndInItsBand) {
  std::vector<int> strengths;
  for (int i = 0; i < 16; ++i) strengths.push_back(900 - i / 2 * i);
  const std::array<std::uint64_t, 7> binomials{1, 16, 120, 560, 1820, 4368, 8008};
  for (std::size_t chosen = 1; chosen <= kPartySize; ++chosen) {
    const TeamSpace space(strengths, chosen);
    const int middle = 860 * static_cast<int>(chosen);
    std::multiset<unsigned> seen;
    const std::size_t slices = chosen == 1 ? 1 : 7;
    for (const auto& band : {TeamSpace::Band{middle, 9999, 0, slices}, TeamSpace::Band{0, middle - 1, 0, slices}}) {
      const auto record = [&](std::span<const stadium::Run> runs, std::size_t /*teams*/) {
        for (const auto& run : runs) {
          for (int last = run.first; last < run.first + run.size; ++last) {
            unsigned members = 1U << last;
            int total = strengths[last];
            for (const int other : run.others) {
              members |= 1U << other;
              total += strengths[other];
            }
            EXPECT_TRUE(total >= band.least && total <= band.most);
            seen.insert(members);
          }
        }
      };
      for (std::size_t slice = 0; slice < slices; ++slice) space.visit(band, slice, record);
    }
    EXPECT_EQ(space.size(), binomials[chosen]);
    EXPECT_EQ(seen.size(), binomials[chosen]);
    EXPECT_EQ(std::set(seen.begin(), seen.end()).size(), seen.size());
  }
}

TEST(Steer, FindsWhatTryingEveryTeamFinds) {
  const SteerQuery query = steer_query({.trainers = {"little-cup-r1/rex", "little-cup-r1/tina"},
                                        .want = {"Pichu"},
                                        .avoid = {"tina:Scyther"},
                                        .keep = {"Abra,Onix", "Chansey", "Natu"},
                                        .ban = {"Scyther"},
                                        .top = 25});
  std::vector<std::pair<double, int>> all;
  const auto pool = rentals(Pool::LittleCup);
  for (std::size_t a = 0; a < pool.size(); ++a) {
    for (std::size_t b = 0; b < a; ++b) {
      Team team = query.kept;
      team.push_back(pool[a]);
      team.push_back(pool[b]);
      if (broken_rule(cup_named("little-cup-r1"), team) ||
          std::ranges::count(team, Species::Scyther, &Pokemon::species))
        continue;
      int total = 0;
      for (const Pokemon& member : team) total += stat_total(member.stats);
      all.emplace_back(predicted_chance(query.goals[0], team) * predicted_chance(query.goals[1], team), total);
    }
  }
  std::ranges::sort(all, std::greater());

  const SteerResult result = steer(query, {});
  EXPECT_TRUE(result.exhaustive && result.proven_best);
  EXPECT_EQ(result.teams_searched, all.size());
  ASSERT_EQ(result.teams.size(), 25U);
  for (std::size_t i = 0; i < result.teams.size(); ++i) {
    EXPECT_EQ(std::pair(result.teams[i].chance, result.teams[i].stat_total), all[i]);
  }
}

TEST(Steer, StopsEarlyWithTheSameListForAnyThreadCountOrThroughJson) {
  const SteerRequest request{.trainers = {std::string(kChen)}, .avoid = {"Haunter"}, .top = 3};
  const SteerResult result = solve(request);
  EXPECT_TRUE(result.proven_best && !result.exhaustive && result.reaches_ceiling());
  for (const SteeringTeam& found : result.teams) {
    EXPECT_EQ(predicted_chance(result.query.goals[0], team_of(result.query, found.team)), 1);
  }
  const std::string expected = JsonWriter().value(result).text();
  EXPECT_EQ(JsonWriter().value(solve(request, 3)).text(), expected);

  const SteerSearch search(steer_query(request));
  SteerTally tally(search);
  for (std::size_t shard = 0; add_steer_shard(search, tally, run_steer_shard(search, shard));) ++shard;
  EXPECT_EQ(JsonWriter().value(tally.result()).text(), expected);
  EXPECT_THAT([&] { run_steer_shard(search, search.shard_count()); }, refuses("there is no shard"));
}

TEST(Steer, ScoutsFindTeamsThatTheStrongestBandsLack) {
  const SteerSearch search(steer_query({.trainers = {std::string(kChen)}, .lead = {"Jynx"}}));
  const SteerShard scouted = search.run_shard(1);
  ASSERT_EQ(scouted.teams_searched, 0U);
  ASSERT_FALSE(scouted.teams.empty());
  EXPECT_EQ(scouted.teams[0].chance, 1);
  EXPECT_EQ(predicted_chance(search.query().goals[0], team_of(search.query(), scouted.teams[0].team)), 1);
  EXPECT_EQ(read_steer_shard(JsonWriter().value(scouted).text()), scouted);
}

TEST(Steer, SaysImpossibleOnlyAfterTryingEveryTeam) {
  SteerRequest request{.trainers = {std::string(kChen)},
                       .want = {"Jynx"},
                       .keep = {"Pidgeot,Quagsire,Magnemite,Ampharos,Sandshrew,Starmie"}};
  EXPECT_TRUE(solve(request).is_impossible());

  request.keep.clear();
  const std::atomic<bool> cancelled = true;
  const SteerResult stopped = steer(steer_query(request), {.cancel = &cancelled});
  EXPECT_FALSE(stopped.is_impossible() || stopped.proven_best);
  EXPECT_THAT(verdict(stopped), testing::HasSubstr("does not prove"));
}

TEST(Steer, ARandomTrainersChanceIsTheSameForEveryTeam) {
  const SteerResult result = solve({.trainers = {"little-cup-r1/bernie"}, .want = {"Togepi"}, .top = 2});
  EXPECT_TRUE(result.proven_best);
  EXPECT_EQ(result.teams[1].chance, predict(trainer_named("little-cup-r1/bernie"), {}).chance_to_bring(0));
}

TEST(Steer, SaysWhyARequestCannotBeMet) {
  const auto ask = [](const SteerRequest& request) { return [=] { steer_query(request); }; };
  const Names chen{std::string(kChen)};
  EXPECT_THAT(ask({chen}), refuses("name a Pokémon"));
  EXPECT_THAT(ask({chen, {"Pikachu"}}), refuses("has no Pikachu, but Spinarak"));
  EXPECT_THAT(ask({chen, {"Jynx", "Murkrow"}}), refuses("limit of 155 levels"));
  EXPECT_THAT(ask({chen, {"Jynx"}, {"Jynx"}}), refuses("both wanted and avoided"));
  EXPECT_THAT(ask({chen, {"Jynx,Zubat,Haunter,Spinarak"}}), refuses("exactly three"));
  EXPECT_THAT(ask({.trainers = chen, .lead = {"Jynx", "Zubat"}}), refuses("lead with both"));
  EXPECT_THAT(ask({.trainers = chen, .want = {"Jynx"}, .keep = {"Mew"}}), refuses("Mew is banned"));
  EXPECT_THAT(ask({.trainers = chen, .want = {"Jynx"}, .keep = {"Abra"}, .ban = {"abra"}}), refuses("kept and banned"));
  EXPECT_THAT(ask({.trainers = chen, .want = {"Jynx"}, .keep = {"Abra,Abra"}}), refuses("no species may repeat"));
  EXPECT_THAT(ask({.trainers = {"violet-gym-r1/falkner"}, .avoid = {"Pidgeot"}}), refuses("always brings Pidgeot"));
  EXPECT_THAT(ask({.trainers = {"rival-r2"}, .lead = {"Mewtwo"}}), refuses("first in the team"));
  EXPECT_THAT(ask({.trainers = {chen[0], "little-cup-r1"}, .want = {"Jynx"}}), refuses("their rentals differ"));
  EXPECT_THAT(ask({.trainers = {"cole"}, .want = {"Meganium"}}), refuses("no rentals to choose"));
}

}  // namespace
}  // namespace thickclub::stadium
