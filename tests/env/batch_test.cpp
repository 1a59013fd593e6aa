#include <gmock/gmock.h>

#include "api/environment.hpp"
#include "dex/input_error.hpp"

namespace thickclub::env {
namespace {

using Actions = std::vector<std::int64_t>;
using testing::Each;
using testing::HasSubstr;
using testing::ThrowsMessage;

BatchOptions options_for(std::size_t rows, std::string_view teams = "random") {
  return {.rows = rows, .teams = {teams_named(teams), teams_named(teams)}};
}

Actions suggestions(Batch& batch) {
  Actions actions(batch.options().rows);
  batch.suggest(actions, 0, batch.battle_count());
  return actions;
}

// The observation as its documentation describes it, from nothing but a View.
ObservedPokemon expected_row(const SeenPokemon& seen, const Pokemon* own) {
  constexpr std::array kStatuses{Status::None, kAsleep,        Status::Poison,
                                 Status::Burn, Status::Freeze, Status::Paralysis};
  ObservedPokemon row{.species = seen.species,
                      .level = seen.level,
                      .gender = seen.gender,
                      .hp = static_cast<std::uint8_t>(hp_percent(seen.hp, seen.max_hp)),
                      .status = static_cast<Ailment>(std::ranges::find(kStatuses, seen.status) - kStatuses.begin()),
                      .turns_slept = seen.turns_slept,
                      .resting = seen.resting,
                      .item = seen.item_known ? index(seen.item) : kUnknownItem,
                      .moves = seen.moves};
  for (int slot = 0; own != nullptr && slot < kMoveSlots; ++slot) {
    row.pp[slot] = max_pp(seen.moves[slot], own->pp_ups[slot]) - seen.pp_used[slot];
  }
  return row;
}

ObservedSide expected_side(const SeenSide& seen, const Team* own) {
  const Transient& now = seen.active.conditions;
  ObservedSide side{.member = seen.active.member,
                    .types = seen.active.types,
                    .timers = seen.timers,
                    .spikes = seen.spikes,
                    .party_size = seen.party_size,
                    .elapsed = seen.active.elapsed,
                    .toxic = now.toxic,
                    .perish_song = now.perish_song,
                    .passing = seen.active.conditions.passing};
  for (std::size_t i = 0; i < seen.party.size(); ++i) {
    side.party[i] = expected_row(seen.party[i], own != nullptr ? &(*own)[i] : nullptr);
  }
  side.active = side.party[side.member];
  for (int slot = 0; own != nullptr && slot < kMoveSlots; ++slot) {
    if ((now.borrowed_slots >> slot & 1) == 0) continue;
    side.active.moves[slot] = seen.active.borrowed_moves[slot];
    side.active.pp[slot] = seen.active.borrowed_pp[slot].left();
  }
  for (int bit = 0; bit < kVolatileCount; ++bit) side.volatiles[bit] = index(now.volatiles) >> bit & 1;
  for (int stat = 0; stat < kStageCount; ++stat) side.stages[stat] = now.stages[stat] + 6;
  return side;
}

Observation expected(const View& view) {
  Observation out{.own = expected_side(view.own, &view.team),
                  .foe = expected_side(view.foe, nullptr),
                  .turn = static_cast<std::uint8_t>(std::min<int>(view.turn, 255)),
                  .weather = view.weather,
                  .weather_turns = view.weather_turns,
                  .replacing = view.phase == Phase::Replacing};
  const Pokemon& own = view.team[out.own.member];
  std::ranges::transform(out.own.active.moves, out.move_types.begin(), [&](Move move) {
    return move == Move::HiddenPower ? hidden_power_type(own.dvs) : data(move).type;
  });
  const auto [hp, atk, def, spe, spa, spd] = own.stats;
  std::ranges::transform(std::array{hp, atk, def, spe, spa, spd}, out.stats.begin(), [](int stat) { return stat / 4; });
  return out;
}

std::vector<int> greatest_values(std::span<const Field> fields) {
  std::vector<int> values;
  for (const Field& field : fields) {
    const auto one = field.record != nullptr ? greatest_values(field.record()) : std::vector{field.greatest};
    for (int i = 0; i < field.count; ++i) values.append_range(one);
  }
  return values;
}

class EveryRuleSet : public testing::TestWithParam<RuleSet> {};
INSTANTIATE_TEST_SUITE_P(Batch, EveryRuleSet, testing::Values(RuleSet::Crystal, RuleSet::Stadium2, RuleSet::Showdown));

TEST_P(EveryRuleSet, ObservationsAndMasksFollowFromThePlayersViewAlone) {
  const std::vector<int> greatest = greatest_values(observation_fields());
  ASSERT_EQ(greatest.size(), sizeof(Observation));
  for (const bool self_play : {false, true}) {
    BatchOptions options = options_for(64);
    options.format.rules = GetParam();
    options.self_play = self_play;
    Batch batch(options, 1);
    const Results& results = batch.results();
    for (int step = 0; step < 1500; ++step) {
      batch.step(suggestions(batch));
      for (std::size_t row = 0; row < options.rows; ++row) {
        const std::size_t n = self_play ? row / 2 : row;
        const View view = view_of(batch.teams(n), batch.battle(n), batch.revealed(n), kSides[self_play ? row % 2 : 0]);
        ASSERT_EQ(results.observations[row], expected(view)) << "step " << step << ", row " << row;
        const auto bytes = std::bit_cast<std::array<std::uint8_t, sizeof(Observation)>>(results.observations[row]);
        ASSERT_TRUE(std::ranges::equal(bytes, greatest, std::less_equal()));
        const Choices legal = view.choices.empty() ? Choices{Choice::Pass} : view.choices;
        ActionMask mask{};
        for (const Choice choice : legal) mask[index(choice)] = 1;
        ASSERT_EQ(results.masks[row], mask);
        ASSERT_TRUE(self_play || view.choices != Choices{Choice::Pass});
      }
    }
  }
}

TEST(Batch, SelfPlayRewardsCancelAndANewBattleFollowsOnTheNextStep) {
  BatchOptions options = options_for(2);
  options.self_play = true;
  Batch batch(options);
  const Results& results = batch.results();
  for (int battles = 0; battles < 20;) {
    batch.step(suggestions(batch));
    EXPECT_EQ(results.rewards[0], -results.rewards[1]);
    EXPECT_EQ(results.rewards[0] == 1, batch.battle(0).won_by(SideId::P1));
    ASSERT_EQ(results.terminated[0] + results.truncated[0], batch.battle(0).is_over() ? 1 : 0);
    if (!batch.battle(0).is_over()) continue;
    ++battles;
    batch.step(Actions{11, 11});
    EXPECT_EQ(batch.battle(0).turn, 1);
    EXPECT_THAT(results.rewards, Each(0));
    EXPECT_THAT(results.terminated, Each(0));
    EXPECT_THAT(results.illegal, Each(0));
  }
}

TEST(Batch, SameStepResetsKeepTheLastObservationAndTheTurnLimitTruncates) {
  BatchOptions options = options_for(1, "competitive");
  options.autoreset = Autoreset::SameStep;
  options.max_turns = 3;
  Batch batch(options);
  const Results& results = batch.results();
  while (results.truncated[0] == 0) batch.step(suggestions(batch));
  EXPECT_EQ(results.terminated[0], 0);
  EXPECT_EQ(results.rewards[0], 0);
  EXPECT_EQ(results.final_observations[0].turn, 4);
  EXPECT_EQ(results.observations[0].turn, 1);
}

TEST(Batch, ABattleDependsOnNeitherTheBatchNorSuggestions) {
  BatchOptions options = options_for(50);
  options.opponent = player_source(player_named("greedy"));
  Batch large(options, 7);
  options.rows = 5;
  Batch small(options, 3);
  small.reset(7);
  for (int i = 0; i < 300; ++i) {
    const Actions actions = suggestions(large);
    large.step(actions);
    small.step(std::span(actions).first(5));
    ASSERT_TRUE(std::ranges::equal(small.results().observations, std::span(large.results().observations).first(5)));
  }
}

TEST(Batch, AGreedyGuideBeatsTheRandomOpponent) {
  BatchOptions options = options_for(100, "competitive");
  options.guide = player_source(player_named("greedy"));
  Batch batch(options);
  int won = 0;
  int ended = 0;
  while (ended < 500) {
    batch.step(suggestions(batch));
    won += std::ranges::count(batch.results().rewards, 1);
    ended += std::ranges::count(batch.results().terminated, 1);
  }
  EXPECT_GT(won, 0.8 * ended);
}

TEST(Batch, AnIllegalActionIsReplacedAndFlaggedOrIfStrictRefused) {
  BatchOptions options = options_for(2, "competitive");
  const Actions actions{index(Choice::Move1), index(Choice::Switch1)};
  Batch lenient(options);
  lenient.step(actions);
  EXPECT_THAT(lenient.results().illegal, testing::ElementsAre(0, 1));

  options.strict = true;
  Batch strict(options);
  const auto before = strict.results().observations;
  EXPECT_THAT([&] { strict.step(actions); }, ThrowsMessage<InputError>(HasSubstr("environment 1 got action 6")));
  EXPECT_THROW(strict.step(Actions{2, 12}), InputError);
  EXPECT_THROW(strict.step(Actions{2, -1}), InputError);
  EXPECT_THROW(strict.step(Actions{2}), InputError);
  EXPECT_EQ(strict.results().observations, before);
}

TEST(Batch, RefusesOptionsThatMakeNoSense) {
  EXPECT_THROW(Batch(options_for(0)), InputError);
  EXPECT_THROW(Batch(options_for(kMaxRows + 1)), InputError);
  EXPECT_THROW(Batch({.rows = 1}), InputError);
  BatchOptions odd = options_for(3);
  odd.self_play = true;
  EXPECT_THROW(Batch{odd}, InputError);
  EXPECT_THROW(teams_named("ou"), InputError);
  EXPECT_THROW(teams_from({}), InputError);
  EXPECT_THROW(teams_from({Team{}}), InputError);
}

}  // namespace
}  // namespace thickclub::env
