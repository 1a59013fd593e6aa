// Every position that a pair of choices can lead to, with its probability.
#pragma once

#include "battle/choice.hpp"
#include "battle/teams.hpp"
#include "search/enumerating_dice.hpp"

namespace thickclub {

inline constexpr std::size_t kDefaultMaxOutcomes = 250'000;

// Outcomes with equal battles merged. It keeps its memory when cleared.
class OutcomeSet {
 public:
  void clear() {
    size_ = 0;
    index_.clear();
  }

  // Where to build the next battle, which saves copying it.
  Battle& next() {
    if (size_ == outcomes_.size()) [[unlikely]] {
      outcomes_.emplace_back();
    }
    return outcomes_[size_].battle;
  }

  // Adds what next() holds, unless that would make more than `limit` outcomes. Returns whether it did.
  bool add_next(double probability, std::size_t limit = SIZE_MAX) {
    const Battle& battle = outcomes_[size_].battle;
    const std::size_t found =
        index_.find_or_add(digest(battle), [&](std::size_t i) { return same_bytes(outcomes_[i].battle, battle); });
    if (found < size_) {
      outcomes_[found].probability += probability;
    } else {
      if (size_ == limit) return false;
      outcomes_[size_++].probability = probability;
    }
    return true;
  }

  std::span<Outcome> all() { return {outcomes_.data(), size_}; }

 private:
  std::vector<Outcome> outcomes_;
  std::size_t size_ = 0;
  DistinctIndex index_;
};

struct Listing {
  std::span<Outcome> outcomes;  // distinct, in a fixed order; the caller may sort them
  // False if a limit cut it short. Then the outcomes are real, but their probabilities are only lower bounds.
  bool is_complete = false;
};

// Holds the buffers, so that a listing allocates nothing once they have grown.
class OutcomeLister {
 public:
  // Trusts that the choices are legal. The result lasts until the next call.
  const Listing& list(const Teams& teams, const Battle& battle, Choice p1, Choice p2, Grain grain = Grain::Exact,
                      std::size_t max_outcomes = kDefaultMaxOutcomes);

 private:
  EnumeratingDice dice_;
  OutcomeSet set_;
  Outcome start_{.probability = 1};  // a copy, since the caller's battle may be an outcome of the last listing
  Listing listing_;
};

}  // namespace thickclub
