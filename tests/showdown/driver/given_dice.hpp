// Dice that answer each question as Showdown's was answered, and complain if Showdown's was another.
#pragma once

#include <string>
#include <vector>

#include "battle/dice/dice.hpp"
#include "battle/state.hpp"

namespace thickclub::test_kit {

// One draw of Showdown's. compare/dice.ts says how it is spelt.
struct GivenRoll {
  std::string question;
  std::string odds;
  int answer = 0;
  bool optional = false;  // Showdown draws it even where the answer decides nothing
};

class GivenDice final : public Dice {
 public:
  explicit GivenDice(const Battle& battle) : battle_(&battle) {}

  // Begins a step. Only the Quick Claw's roll, which is for a whole turn, can be left from the step before.
  void give(std::vector<GivenRoll> rolls);

  // A question that Showdown did not ask must decide nothing. It gets the least answer, or after this the greatest.
  void answer_spare_questions_high() { high_ = true; }
  const std::vector<std::string>& spare_questions() const { return spare_; }

  bool in_cartridge_order() const override { return false; }
  bool chance(Roll roll, SideId side, Odds odds) override;
  int between(Roll roll, SideId side, int least, int greatest) override;
  int weighted(Roll roll, SideId side, Weights weights) override;
  int one_of(Roll roll, SideId side, const Options& options) override;
  int damage(SideId side, int unrolled, int lethal) override;

  // Showdown's questions that we have not asked, at the same odds.
  std::vector<std::string> faults() const;

 private:
  int answer(const std::string& question, const std::string& odds, Range possible);
  std::string option_name(Roll roll, SideId side, int option) const;

  const Battle* battle_;
  std::vector<GivenRoll> rolls_;
  std::vector<std::string> spare_;
  bool high_ = false;
};

}  // namespace thickclub::test_kit
