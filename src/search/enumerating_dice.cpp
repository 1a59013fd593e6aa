#include "search/enumerating_dice.hpp"

#include <functional>

namespace thickclub {
namespace {

constexpr int kFactors = kGreatestDamageFactor - kLeastDamageFactor + 1;
constexpr double kFactorShare = 1.0 / kFactors;

// The least factor that gives this much damage, or one past the greatest.
int first_factor_for(int damage, int unrolled) {
  if (varied(unrolled, kGreatestDamageFactor) < damage) return kGreatestDamageFactor + 1;
  if (varied(unrolled, kLeastDamageFactor) >= damage) return kLeastDamageFactor;
  return (damage * kGreatestDamageFactor + unrolled - 1) / unrolled;
}

}  // namespace

inline void EnumeratingDice::save(int value, double share) {
  if (!at_junction_) branches_.push_back({asked_, value, probability_ * share});
}

inline int EnumeratingDice::give(int value, double share, bool steers) {
  if (asked_ == answers_.size()) [[unlikely]] {
    answers_.emplace_back();
  }
  answers_[asked_++] = {value, steers};
  probability_ *= share;
  return value;
}

// The likelier answer comes first, so that a listing which is cut short holds the usual course of the turn.
int EnumeratingDice::fork_chance(Roll roll, Odds odds) {
  const bool likely = 2 * odds.times > odds.out_of;
  const double lesser = static_cast<double>(likely ? odds.out_of - odds.times : odds.times) / odds.out_of;
  save(likely ? 0 : 1, lesser);
  return give(likely ? 1 : 0, 1 - lesser, roll != Roll::Critical);
}

int EnumeratingDice::fork_between(int least, int greatest) {
  const double share = 1.0 / (greatest - least + 1);
  for (int value = greatest; value > least; --value) save(value, share);
  return give(least, share);
}

int EnumeratingDice::fork_weighted(Weights weights) {
  const double total = std::ranges::fold_left(weights, 0, std::plus{});
  const auto first = std::ranges::find_if(weights, [](int weight) { return weight > 0; }) - weights.begin();
  for (auto i = std::ssize(weights) - 1; i > first; --i) {
    if (weights[i] > 0) save(static_cast<int>(i), weights[i] / total);
  }
  return give(static_cast<int>(first), weights[first] / total);
}

int EnumeratingDice::fork_one_of(const Options& options) {
  const double share = 1.0 / options.size();
  for (int nth = options.size() - 1; nth > 0; --nth) save(options[nth], share);
  return give(options[0], share);
}

int EnumeratingDice::fork_damage(int unrolled, int lethal) {
  // Factors from `end` up have been dealt with.
  int end = first_factor_for(lethal, unrolled);
  if (end == kLeastDamageFactor || at_junction_) return give(unrolled, 1, false);
  if (end <= kGreatestDamageFactor) save(unrolled, (kGreatestDamageFactor + 1 - end) * kFactorShare);

  int factor = (kLeastDamageFactor + end - 1) / 2;
  if (grain_ == Grain::Exact) {
    for (factor = end - 1; factor > kLeastDamageFactor; --factor) {
      if (varied(unrolled, factor - 1) == varied(unrolled, factor)) continue;
      save(varied(unrolled, factor), (end - factor) * kFactorShare);
      end = factor;
    }
  }
  return give(varied(unrolled, factor), (end - kLeastDamageFactor) * kFactorShare, false);
}

std::size_t EnumeratingDice::depth_of(std::size_t junction) const {
  return junction == kNoJunction ? 0 : junctions_[junction].depth;
}

void EnumeratingDice::reach_junction() {
  if (at_junction_ || (junction_ != kNoJunction && critical_rolls_ <= junctions_[junction_].critical_rolls)) return;
  const auto path = std::span(answers_).first(asked_);
  // Paths with other numbers of junctions behind them are kept apart, so that none arrives after the exploring.
  std::uint64_t course = junction_ == kNoJunction ? 0 : junctions_[junction_].course;
  course = derive_seed(course, critical_rolls_);
  const auto since_parent = path.subspan(depth_of(junction_));
  for (const Answer& answer : since_parent) course = answer.steers ? derive_seed(course, answer.value) : course;

  const std::size_t found = junction_index_.find_or_add(digest(*battle_) ^ course, [&](std::size_t i) {
    return junctions_[i].course == course && same_bytes(junctions_[i].battle, *battle_);
  });
  if (found == junctions_.size()) {
    junctions_.push_back({*battle_, course, 0, critical_rolls_, start_, junction_, stored_answers_.size(), asked_});
    stored_answers_.append_range(since_parent);
    if (junctions_.size() > kMaxJunctions) answers_given_ = kMaxAnswers;
  }
  junctions_[found].probability += probability_;
  at_junction_ = true;
}

void EnumeratingDice::resume(std::size_t junction) {
  junction_ = junction;
  start_ = junctions_[junction].start;
  known_ = junctions_[junction].depth;
  probability_ = junctions_[junction].probability;
  for (std::size_t at = junction; at != kNoJunction; at = junctions_[at].parent) {
    const std::size_t from = depth_of(junctions_[at].parent);
    std::copy_n(stored_answers_.data() + junctions_[at].first_answer, depth_of(at) - from, answers_.data() + from);
  }
}

}  // namespace thickclub
