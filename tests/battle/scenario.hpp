// A small battle with scripted dice, for tests that each show one rule.
#pragma once

#include <gtest/gtest.h>

#include <list>
#include <optional>
#include <variant>
#include <vector>

#include "battle/engine.hpp"

namespace thickclub::test_kit {

// At level 100, with perfect DVs and no PP Ups.
inline Pokemon mon(Species species, Moves moves = {Move::Splash}, Item item = Item::None, int level = kMaxLevel) {
  return with_formula_stats(
      {.species = species, .level = static_cast<std::uint8_t>(level), .item = item, .moves = moves});
}

// Unless told otherwise: moves hit for the most damage, Protect works, nothing else happens, and counts are the least.
class ScriptedDice final : public Dice {
 public:
  struct Question {
    Roll roll;
    SideId side;
    Odds odds{};                  // of a chance
    int least = 0, greatest = 0;  // of a range
    std::vector<int> options;     // weights, or what there was to pick from
  };

  std::list<std::pair<Roll, int>> script;
  std::vector<Question> asked;
  int damage_factor = kGreatestDamageFactor;

  bool in_cartridge_order() const override { return false; }

  bool chance(Roll roll, SideId side, Odds odds) override {
    asked.push_back({roll, side, odds});
    if (odds.times == 0 || odds.times == odds.out_of) return odds.times != 0;
    return answer(roll, roll == Roll::Accuracy || roll == Roll::Protect ? 1 : 0) != 0;
  }
  int between(Roll roll, SideId side, int least, int greatest) override {
    asked.push_back({.roll = roll, .side = side, .least = least, .greatest = greatest});
    const int value = answer(roll, least);
    EXPECT_TRUE(value >= least && value <= greatest) << "a scripted answer is out of range";
    return value;
  }
  int weighted(Roll roll, SideId side, Weights weights) override {
    asked.push_back({.roll = roll, .side = side, .options = {weights.begin(), weights.end()}});
    return answer(roll, 0);
  }
  int one_of(Roll roll, SideId side, const Options& options) override {
    asked.push_back({roll, side});
    for (int i = 0; i < options.size(); ++i) asked.back().options.push_back(options[i]);
    const int value = answer(roll, options[0]);
    EXPECT_TRUE(options.contains(value)) << "a scripted answer is not among the options";
    return value;
  }
  int damage(SideId /*side*/, int unrolled, int /*lethal*/) override { return varied(unrolled, damage_factor); }

 private:
  int answer(Roll roll, int otherwise) {
    const auto next =
        std::find_if(script.begin(), script.end(), [&](const auto& entry) { return entry.first == roll; });
    if (next == script.end()) return otherwise;
    const int value = next->second;
    script.erase(next);
    return value;
  }
};

// Tests may change `battle`, `p1` and `p2` between steps to set a scene.
class Scenario final : Observer {
 public:
  // A move stands for the slot that holds it.
  using Action = std::variant<Choice, Move>;

  Scenario(const Team& p1_team, const Team& p2_team, Format format = {}) : teams(p1_team, p2_team, format) {
    battle = start(teams, dice, *this);
  }
  Scenario(const Scenario&) = delete;
  Scenario& operator=(const Scenario&) = delete;

  // Answers the next such question, which the next step must ask. For a chance, 1 is yes.
  Scenario& roll(Roll which, int answer = 1) {
    dice.script.emplace_back(which, answer);
    return *this;
  }

  // By default a side takes its first legal choice.
  Scenario& play(std::optional<Action> p1_action = {}, std::optional<Action> p2_action = {}) {
    const Choice p1_choice = resolve(SideId::P1, p1_action);
    const Choice p2_choice = resolve(SideId::P2, p2_action);
    if (!legal(SideId::P1).contains(p1_choice) || !legal(SideId::P2).contains(p2_choice)) {
      ADD_FAILURE() << "an illegal choice on turn " << battle.turn;
      return *this;
    }
    dice.asked.clear();
    events.clear();
    update(teams, battle, p1_choice, p2_choice, dice, *this);
    EXPECT_TRUE(dice.script.empty()) << "a scripted roll was never asked for";
    return *this;
  }

  Choices legal(SideId side) const { return choices(teams, battle, side); }
  static int lost(const Side& side) { return side.max_hp - side.hp; }

  // The first such question of the last step. Throws if there was none.
  const ScriptedDice::Question& question(Roll which) const {
    return dice.asked.at(
        std::find_if(dice.asked.begin(), dice.asked.end(), [&](const auto& asked) { return asked.roll == which; }) -
        dice.asked.begin());
  }
  bool asked(Roll which) const {
    return std::any_of(dice.asked.begin(), dice.asked.end(), [&](const auto& asked) { return asked.roll == which; });
  }

  // The last step's events of one kind.
  template <class AnyEvent>
  std::vector<AnyEvent> told() const {
    std::vector<AnyEvent> found;
    for (const Event& event : events) {
      if (const auto* wanted = std::get_if<AnyEvent>(&event)) found.push_back(*wanted);
    }
    return found;
  }
  bool failed(SideId side = SideId::P1) const {
    const auto failures = told<event::MoveFailed>();
    return std::any_of(failures.begin(), failures.end(), [&](const auto& failure) { return failure.side == side; });
  }

  const Teams teams;
  Battle battle;
  Side& p1 = battle.sides[0];
  Side& p2 = battle.sides[1];
  ScriptedDice dice;
  std::vector<Event> events;

 private:
  void observe(const Battle& /*battle*/, const Event& event) override { events.push_back(event); }

  Choice resolve(SideId side, std::optional<Action> action) const {
    if (!action) return *legal(side).begin();
    if (const Move* move = std::get_if<Move>(&*action)) {
      return battle.side(side).knows(*move) ? move_choice(battle.side(side).slot_of(*move)) : Choice::Pass;
    }
    return std::get<Choice>(*action);
  }
};

}  // namespace thickclub::test_kit
