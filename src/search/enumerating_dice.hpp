// Dice that give every sequence of answers in turn, each with its probability.
#pragma once

#include <vector>

#include "battle/dice/dice.hpp"
#include "search/distinct.hpp"

namespace thickclub {

enum class Grain : std::uint8_t {
  Exact,   // every damage roll
  Coarse,  // the rolls that knock out, and the median of those that do not
};

struct Outcome {
  Battle battle;
  double probability = 0;
};

// The engine cannot be stopped half way, so each path through the dice is played from the start of the turn. A play
// repeats the answers of the last one as far as a fork that has a branch left, and takes that branch.
//
// A five-hit move has billions of paths, but only hundreds of states between its hits. So once a side rolls for a
// second critical hit, each such roll is a junction: paths that reach it with equal battles are joined, and explored
// once. That is sound because earlier critical hits and damage rolls then matter only through the battle.
class EnumeratingDice {
 public:
  // Bounds on the time and the memory of one walk.
  static constexpr std::uint64_t kMaxAnswers = 60'000'000;
  static constexpr std::size_t kMaxJunctions = 250'000;

  // For each path from each start: sets up `workspace()`, a Battle&, has `play(battle)` update it with these dice, and
  // calls `visit(battle, probability)`, which returns whether to go on. Returns whether every path was visited.
  bool walk(std::span<const Outcome> starts, Grain grain, auto workspace, auto play, auto visit) {
    const auto explore = [&](const Battle& start) {
      do {
        Battle& battle = workspace();
        battle = start;
        rewind(battle);
        play(battle);
        if (!at_junction_ && !visit(battle, probability_)) return false;
        answers_given_ += asked_;
        if (answers_given_ > kMaxAnswers) return false;
      } while (take_next_branch());
      return true;
    };
    reset(grain);
    for (start_ = 0; start_ < starts.size(); ++start_) {
      known_ = 0;
      probability_ = starts[start_].probability;
      if (!explore(starts[start_].battle)) return false;
    }
    // Junctions are found in order of their number of critical-hit rolls, so each has all its paths when its turn
    // comes.
    for (std::size_t next = 0; next < junctions_.size(); ++next) {
      resume(next);
      if (!explore(starts[start_].battle)) return false;
    }
    return true;
  }

  static constexpr bool in_cartridge_order() { return false; }

  bool chance(Roll roll, SideId side, Odds odds) {
    if (roll == Roll::Critical) note_critical_roll(side);
    if (odds.times <= 0 || odds.times >= odds.out_of) return odds.times > 0;
    return (is_known() ? repeat() : fork_chance(roll, odds)) != 0;
  }
  int between(Roll /*roll*/, SideId /*side*/, int least, int greatest) {
    return is_known() ? repeat() : fork_between(least, greatest);
  }
  int weighted(Roll /*roll*/, SideId /*side*/, Weights weights) {
    return is_known() ? repeat() : fork_weighted(weights);
  }
  int one_of(Roll /*roll*/, SideId /*side*/, const Options& options) {
    return is_known() ? repeat() : fork_one_of(options);
  }
  int damage(SideId /*side*/, int unrolled, int lethal) {
    return is_known() ? repeat() : fork_damage(unrolled, lethal);
  }

  // To be called in place of chance() by dice that wrap these and settle a critical hit themselves.
  void note_critical_roll(SideId side) {
    const unsigned bit = 1U << index(side);
    rolled_twice_ |= rolled_ & bit;
    rolled_ |= bit;
    ++critical_rolls_;
    if (rolled_twice_ != 0) [[unlikely]] {
      reach_junction();
    }
  }

 private:
  struct Answer {
    int value;
    bool steers;  // anything but a critical hit or damage: it may decide what the engine does after a junction
  };
  struct Branch {
    std::size_t depth;
    int value;
    double probability;  // of the whole path so far
  };
  struct Junction {
    Battle battle;
    std::uint64_t course;  // a digest of the answers that steer
    double probability;
    int critical_rolls;
    // One path to it: from a start, through a junction if there is one, and then by some stored answers.
    std::size_t start, parent, first_answer, depth;
  };
  static constexpr std::size_t kNoJunction = SIZE_MAX;

  bool is_known() const { return asked_ < known_; }
  int repeat() { return answers_[asked_++].value; }

  void reset(Grain grain) {
    grain_ = grain;
    answers_given_ = 0;
    branches_.clear();
    junctions_.clear();
    junction_index_.clear();
    stored_answers_.clear();
    junction_ = kNoJunction;
  }

  void rewind(const Battle& battle) {
    battle_ = &battle;
    asked_ = 0;
    rolled_ = rolled_twice_ = 0;
    critical_rolls_ = 0;
    at_junction_ = false;
  }

  bool take_next_branch() {
    if (branches_.empty()) return false;
    const Branch& branch = branches_.back();
    answers_[branch.depth].value = branch.value;
    known_ = branch.depth + 1;
    probability_ = branch.probability;
    branches_.pop_back();
    return true;
  }

  // A new question: each of these saves all answers but one as branches, and gives that one.
  int fork_chance(Roll roll, Odds odds);
  int fork_between(int least, int greatest);
  int fork_weighted(Weights weights);
  int fork_one_of(const Options& options);
  int fork_damage(int unrolled, int lethal);
  void save(int value, double share);
  int give(int value, double share, bool steers = true);

  void reach_junction();
  void resume(std::size_t junction);
  std::size_t depth_of(std::size_t junction) const;

  Grain grain_ = Grain::Exact;
  std::uint64_t answers_given_ = 0;
  std::size_t start_ = 0;
  std::size_t junction_ = kNoJunction;  // the one being explored

  // The play in progress
  const Battle* battle_ = nullptr;
  std::size_t asked_ = 0;
  std::size_t known_ = 0;
  double probability_ = 0;
  unsigned rolled_ = 0, rolled_twice_ = 0;  // bits: sides, for a critical hit
  int critical_rolls_ = 0;
  bool at_junction_ = false;  // the rest of this play does not count

  std::vector<Answer> answers_;
  std::vector<Branch> branches_;
  std::vector<Junction> junctions_;
  DistinctIndex junction_index_;
  std::vector<Answer> stored_answers_;
};

}  // namespace thickclub
