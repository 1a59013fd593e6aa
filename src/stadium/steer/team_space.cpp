#include "stadium/steer/team_space.hpp"

#include <numeric>
#include <utility>

namespace thickclub::stadium {
namespace {

constexpr std::uint64_t kFirstBandTeams = 4'000'000;  // at most
constexpr std::uint64_t kBandGrowth = 4;
constexpr std::uint64_t kSliceTeams = 2'000'000;  // on average: a few hundredths of a second

// A slice takes some of the choices of the first members, each with every choice of at most this many more.
constexpr std::size_t kUnslicedMembers = 3;

}  // namespace

// Visits one slice, choosing members in falling order of strength.
class TeamSpace::Walk {
 public:
  Walk(const TeamSpace& space, const Band& band, std::size_t slice, const Consumer& consume)
      : space_(space), band_(band), slice_(slice), consume_(consume) {
    for (std::size_t i = 1; i < space.chosen_; ++i) run_.others.push_back(0);
    runs_.reserve(kBatchSize);
  }

  void run() {
    space_.chosen_ == 1 ? add_run(0, 0) : choose(0, 0, 0);
    flush();
  }

 private:
  void choose(std::size_t depth, std::size_t from, int total) {
    const std::size_t rentals = space_.strengths_.size();
    const std::size_t after = space_.chosen_ - depth - 1;
    const int weakest_rest = space_.sum(rentals - after, after);
    std::size_t i = std::max(from, space_.at_least(band_.most - total - weakest_rest + 1));
    std::size_t step = 1;
    if (after == std::min(kUnslicedMembers, space_.chosen_ - 1)) {
      step = band_.slices;
      i += (slice_ + step - (scatter(depth) + i) % step) % step;
    }
    for (; i + after < rentals && total + space_.sum(i, after + 1) >= band_.least; i += step) {
      run_.others[depth] = static_cast<std::uint8_t>(i);
      const int with_this = total + space_.strengths_[i];
      after == 1 ? add_run(i + 1, with_this) : choose(depth + 1, i + 1, with_this);
    }
  }

  // A hash of the members so far, which spreads large and small parts of the band evenly over its slices.
  std::size_t scatter(std::size_t depth) const {
    std::uint32_t hash = 0;
    for (std::size_t i = 0; i < depth; ++i) hash = (hash + run_.others[i] + 1) * 0x9E3779B1;
    return hash >> 8;
  }

  void add_run(std::size_t from, int total) {
    const std::size_t first = std::max(from, space_.at_least(band_.most - total + 1));
    const std::size_t end = space_.at_least(band_.least - total);
    if (first >= end) return;
    if (teams_ + end - first > kBatchSize) flush();
    runs_.push_back({run_.others, static_cast<std::uint16_t>(first), static_cast<std::uint16_t>(end - first)});
    teams_ += end - first;
  }

  void flush() {
    if (teams_ > 0) consume_(runs_, teams_);
    runs_.clear();
    teams_ = 0;
  }

  const TeamSpace& space_;
  Band band_;
  std::size_t slice_;
  const Consumer& consume_;
  Run run_{};
  std::vector<Run> runs_;
  std::size_t teams_ = 0;
};

TeamSpace::TeamSpace(std::vector<int> strengths, std::size_t chosen)
    : strengths_(std::move(strengths)), chosen_(chosen), sums_(strengths_.size() + 1) {
  assert(chosen >= 1 && chosen <= strengths_.size() && std::ranges::is_sorted(strengths_, std::greater()));
  std::partial_sum(strengths_.begin(), strengths_.end(), sums_.begin() + 1);
  for (int strength = 0; strength <= strengths_.front() + 1; ++strength) {
    const auto end = std::ranges::upper_bound(strengths_, strength, std::greater());
    at_least_.push_back(static_cast<std::uint16_t>(end - strengths_.begin()));
  }

  const auto counts = count_by_shortfall();
  size_ = std::reduce(counts.begin(), counts.end());
  std::uint64_t share = 1;  // the next band ends once 1 / share of all teams are in bands
  while (size_ / share > kFirstBandTeams) share *= kBandGrowth;
  std::uint64_t so_far = 0;
  int total = static_cast<int>(chosen) * strengths_.front();
  Band band{total, total, 0, 0};
  for (const std::uint64_t teams : counts) {
    so_far += teams;
    band.teams += teams;
    band.least = total--;
    if (band.teams == 0 || so_far < size_ / share) continue;
    band.slices = static_cast<std::size_t>((band.teams + kSliceTeams - 1) / kSliceTeams);
    bands_.push_back(std::exchange(band, {total, total, 0, 0}));
    share = std::max<std::uint64_t>(1, share / kBandGrowth);
  }
}

// How many teams fall short, by each amount, of one made of copies of the strongest rental.
std::vector<std::uint64_t> TeamSpace::count_by_shortfall() const {
  const auto spread = static_cast<std::size_t>(strengths_.front() - strengths_.back());
  std::vector ways(chosen_ + 1, std::vector<std::uint64_t>(chosen_ * spread + 1));
  ways[0][0] = 1;
  for (const int strength : strengths_) {
    const auto own = static_cast<std::size_t>(strengths_.front() - strength);
    for (std::size_t members = chosen_; members > 0; --members) {
      for (std::size_t others = 0; others <= (members - 1) * own; ++others) {
        ways[members][others + own] += ways[members - 1][others];
      }
    }
  }
  return ways.back();
}

void TeamSpace::visit(const Band& band, std::size_t slice, const Consumer& consume) const {
  Walk(*this, band, slice, consume).run();
}

}  // namespace thickclub::stadium
