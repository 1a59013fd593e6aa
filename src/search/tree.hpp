// The tree below one pair of choices.
#pragma once

#include <vector>

#include "search/evaluation.hpp"
#include "search/matrix_game.hpp"

namespace thickclub {

// A node stands for all the positions that one line of choices reaches and that look alike, so the dice do not
// shatter the tree. No position is stored: each iteration plays its line afresh. At a node each side picks on its own,
// by the mean result of each choice and a bonus for those seldom tried.
class alignas(64) Tree {  // a cache line to itself, since each has its own thread
 public:
  Tree(const Evaluator& evaluator, const Battle& root, std::array<Choice, 2> opening, std::uint64_t seed);

  // An iteration plays down the tree to a new position, evaluates that, and reports back along the line.
  // Unless it may grow, the tree only refines the nodes that it has.
  void iterate(std::uint64_t times, bool may_grow);

  std::uint64_t iterations() const { return iterations_; }
  double win_chance() const;  // p1's
  double variance_of_mean() const;
  std::size_t bytes() const;

 private:
  // One side's choices at a node, in their order.
  struct Arms {
    static constexpr int kLanes = 12;  // kMostChoices, in whole vectors
    alignas(16) std::array<float, kLanes> means;
    std::array<float, kLanes> bonuses;  // the prior, over the visits
    std::array<std::uint16_t, kMostChoices> visits;
    std::uint16_t legal;

    void reset(Choices choices, Choice favourite, float win_chance);
    int select(float exploration) const;
    void record(int arm, float win_chance);
  };

  struct Node {
    std::array<Arms, 2> sides;
    float visits;
  };

  // Most positions are met only once, so a node is made at the second meeting.
  struct Slot {
    std::uint32_t key = 0;  // 0: empty
    std::int32_t node = 0;  // if negative, there is none yet, and the other bits are the float that it evaluated to
  };

  struct Line;

  void descend(Battle& battle, Line& line, FastDice& dice);
  const Node* node_for(const Battle& battle, std::array<Choices, 2> legal, Line& line, Random& random);
  void report(const Line& line, float win_chance);
  float leaf_value(Battle& battle, FastDice& dice) const;
  Slot& find(std::uint32_t key);
  std::int32_t add_node(const Battle& battle, std::array<Choices, 2> legal, float win_chance, Random& random);
  void reserve(std::size_t more);

  const Evaluator* evaluator_;
  const Battle* root_;
  std::array<Choice, 2> opening_;
  std::uint64_t seed_;

  std::vector<Node> nodes_;
  std::vector<Slot> slots_;  // open addressing, at most half full
  std::size_t slots_used_ = 0;
  bool may_grow_ = true;

  std::uint64_t iterations_ = 0;
  double sum_ = 0;
  double sum_of_squares_ = 0;
};

}  // namespace thickclub
