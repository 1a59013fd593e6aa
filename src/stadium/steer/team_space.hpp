// Every way to choose some rentals, cut into bands of falling stat total, and each band into slices of like size.
#pragma once

#include <functional>

#include "stadium/steer/kernel.hpp"

namespace thickclub::stadium {

class TeamSpace {
 public:
  // The teams whose chosen members' stats add up to at least `least` and at most `most`.
  struct Band {
    int least;
    int most;
    std::uint64_t teams;
    std::size_t slices;
  };

  // Runs that hold at most kBatchSize teams, and how many.
  using Consumer = std::function<void(std::span<const Run>, std::size_t)>;

  // `strengths` are the rentals' stat totals, in falling order. From 1 to 6 are chosen.
  TeamSpace(std::vector<int> strengths, std::size_t chosen);

  std::size_t chosen() const { return chosen_; }
  std::span<const int> strengths() const { return strengths_; }
  std::uint64_t size() const { return size_; }

  // Strongest first. Each holds about four times as many teams as the one before it.
  std::span<const Band> bands() const { return bands_; }

  void visit(const Band& band, std::size_t slice, const Consumer& consume) const;

 private:
  class Walk;

  std::vector<std::uint64_t> count_by_shortfall() const;

  // The strengths of `count` rentals in a row, added up.
  int sum(std::size_t first, std::size_t count) const { return sums_[first + count] - sums_[first]; }

  // How many rentals are at least this strong.
  std::size_t at_least(int strength) const { return at_least_[std::clamp(strength, 0, strengths_.front() + 1)]; }

  std::vector<int> strengths_;
  std::size_t chosen_;
  std::vector<int> sums_;
  std::vector<std::uint16_t> at_least_;
  std::uint64_t size_ = 0;
  std::vector<Band> bands_;
};

}  // namespace thickclub::stadium
