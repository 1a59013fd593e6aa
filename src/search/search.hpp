// Tree search for simultaneous choices with chance. It sees the whole position, hidden parts included.
#pragma once

#include <chrono>
#include <functional>

#include "search/analysis.hpp"
#include "search/budget.hpp"
#include "search/endgame.hpp"
#include "search/tree.hpp"

namespace thickclub {

// No search takes more memory than this, whatever its budget.
inline constexpr std::size_t kMaxSearchBytes = 512UZ << 20;

// Each pair of choices has a tree of its own, and their values make a matrix game. The search goes in rounds: it solves
// that game, and shares out more iterations among the pairs that could still change the answer. The trees of a round
// are independent, so threads can grow them without affecting the result. In a small endgame, one more task of each
// round works on a proof, which overrules the trees.
class Search {
 public:
  // The battle must not be over. The evaluator must outlive the search.
  Search(const Evaluator& evaluator, const Battle& battle, Budget budget, std::uint64_t seed);
  Search(const Search&) = delete;
  Search& operator=(const Search&) = delete;
  ~Search() = default;

  // Returns how many tasks the next round has, or 0 if the search is finished.
  std::size_t plan_round();
  // To be called once for each task, in any order and from any threads.
  void work(std::size_t task);
  // All the rounds that are left, on this thread.
  void finish();

  // These may be asked between rounds.
  Analysis result() const;
  // The best mix against a foe that makes the `expected` choice for a share of the time, and is perfect otherwise.
  // With a proven value to secure, it only breaks ties by that.
  PerChoice mix_against(SideId side, Choice expected, double share) const;
  std::uint64_t iterations() const { return iterations_; }
  double progress() const;  // from 0 to 1

 private:
  struct Task {
    Tree* tree;  // null for the endgame
    std::uint64_t size;
  };

  MatrixGame estimates() const;
  std::uint64_t round_size() const;
  std::vector<double> priorities() const;
  void plan_trees(std::uint64_t size);
  void plan_endgame(std::uint64_t size);
  bool is_exact() const { return endgame_ && endgame_->is_solved(); }
  Bounds bounds(int row, int column) const { return endgame_ ? endgame_->game().at(row, column) : Bounds{}; }
  PerChoice mix(SideId id, const PerChoice& expected, double share) const;
  Estimate p1_chance(const MatrixGame& game, const std::array<PerChoice, 2>& mixes) const;
  SideAnalysis describe(SideId id, const MatrixGame& game, const std::array<PerChoice, 2>& mixes) const;
  const Tree& tree(int row, int column) const { return trees_[row * legal_[1].size() + column]; }
  double seconds() const;

  Battle battle_;
  Budget budget_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  std::array<Choices, 2> legal_;
  std::vector<Tree> trees_;  // by p1's choice, then p2's
  std::vector<Task> tasks_;
  std::uint64_t iterations_ = 0;
  bool may_grow_ = true;

  std::optional<Endgame> endgame_;
  std::uint64_t endgame_savings_ = 0;  // in outcomes
  std::uint64_t endgame_stint_ = 0;
};

// Searches each position, and draws its choice from a mix. An equilibrium never sets out to punish a
// simple foe, so this one expects the greedy choice a quarter of the time, and perfect play otherwise.
class SearchPlayer final : public Player {
 public:
  using Runner = std::function<void(Search&)>;  // sees to all of a search's rounds

  explicit SearchPlayer(const Teams& teams, Budget budget = {}, Runner run = &Search::finish)
      : evaluator_(teams), budget_(budget), run_(std::move(run)) {}

  Choice choose(const Battle& battle, SideId side, Choices legal, Random& random) override;

 private:
  Evaluator evaluator_;
  Budget budget_;
  Runner run_;
};

}  // namespace thickclub
