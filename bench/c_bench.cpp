// Each call of the C interface, on teams of one and of six.
#include <benchmark/benchmark.h>
#include <thickclub.h>

#include <stdexcept>
#include <string>

#include "battle/dice/random.hpp"

namespace {

constexpr const char* kTrainer = "poke-cup-great-r1/chen";
constexpr const char* kSix = "Electabuzz, Kadabra, Wobbuffet, Fearow, Haunter, Quagsire";

void check(thickclub_status status) {
  if (status != THICKCLUB_OK) throw std::runtime_error(thickclub_error_message());
}

struct Table {
  explicit Table(int size, std::uint32_t flags = 0) {
    check(thickclub_team_rent("poke-cup", size == 1 ? "Electabuzz" : kSix, &team));
    check(thickclub_battle_create(team, team, THICKCLUB_CRYSTAL, flags, 1, &battle));
    check(thickclub_battle_copy(battle, &opening));
  }

  // One update by random choices, or a new battle once this one is over.
  void step(std::uint32_t flags) {
    const auto pick = [&](int side) {
      thickclub_choices legal;
      check(thickclub_battle_choices(battle, side, &legal));
      return legal.list[random.below(legal.count)];
    };
    std::int32_t result = THICKCLUB_ONGOING;
    check(thickclub_battle_update(battle, pick(THICKCLUB_P1), pick(THICKCLUB_P2), &result));
    if (result == THICKCLUB_ONGOING) return;
    check(thickclub_battle_free(battle));
    check(thickclub_battle_create(team, team, THICKCLUB_CRYSTAL, flags, random.next32(), &battle));
  }

  thickclub_team team{};
  thickclub_battle opening{}, battle{};
  thickclub::Random random{1};
  std::string room = std::string(1UZ << 20, '\0');
  thickclub_text text{room.data(), room.size(), 0};
};

void time_call(const char* name, auto call, std::uint32_t flags = 0) {
  const auto run = [=](benchmark::State& state) {
    Table table(static_cast<int>(state.range(0)), flags);
    for (int i = 1; i < 5 * state.range(0) - 4; ++i) table.step(flags);
    check(thickclub_battle_save(table.battle, &table.text));
    while (state.KeepRunning()) call(table);
  };
  benchmark::RegisterBenchmark(name, run)->Arg(1)->Arg(6);
}

auto making(auto make) {
  return [make](Table& table) {
    thickclub_battle made;
    check(make(table, &made));
    check(thickclub_battle_free(made));
  };
}

[[maybe_unused]] const bool is_registered = [] {
  constexpr std::uint32_t kProtocol = THICKCLUB_KEEP_PROTOCOL;
  time_call("choices_twice_and_update", [](Table& t) { t.step(0); });
  time_call("the_same_with_protocol", [](Table& t) { t.step(kProtocol); }, kProtocol);
  time_call("create",
            making([](Table& t, auto* made) { return thickclub_battle_create(t.team, t.team, 0, 0, 1, made); }));
  time_call("copy", making([](Table& t, auto* made) { return thickclub_battle_copy(t.battle, made); }));
  time_call("load", making([](Table& t, auto* made) { return thickclub_battle_load(t.room.c_str(), made); }));
  time_call("save", [](Table& t) { check(thickclub_battle_save(t.battle, &t.text)); });
  time_call("position", [](Table& t) { check(thickclub_battle_position(t.battle, &t.text)); });
  time_call("view", [](Table& t) { check(thickclub_battle_view(t.battle, THICKCLUB_P1, &t.text)); });
  time_call("protocol", [](Table& t) { check(thickclub_battle_protocol(t.battle, 0, 0, &t.text)); }, kProtocol);
  time_call("state", [](Table& t) {
    thickclub_state state;
    check(thickclub_battle_state(t.battle, &state));
  });
  time_call("outcomes", [](Table& t) {
    thickclub_outcomes outcomes;
    std::size_t count = 0;
    std::int32_t is_complete = 0;
    check(thickclub_battle_outcomes(t.opening, THICKCLUB_MOVE, THICKCLUB_MOVE, 0, &outcomes, &count, &is_complete));
    check(thickclub_outcomes_free(outcomes));
  });
  return true;
}();

void predict(benchmark::State& state, bool by_names) {
  const Table table(6);
  thickclub_prediction odds;
  while (state.KeepRunning()) {
    check(by_names ? thickclub_predict(kTrainer, kSix, &odds) : thickclub_predict_team(kTrainer, table.team, &odds));
  }
}
BENCHMARK_CAPTURE(predict, by_names, true);
BENCHMARK_CAPTURE(predict, by_team, false);

}  // namespace
