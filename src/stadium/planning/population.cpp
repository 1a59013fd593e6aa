#include "stadium/planning/population.hpp"

namespace thickclub::stadium {
namespace {

constexpr std::size_t kSize = 32;
constexpr int kChildren = 160;
constexpr std::size_t kNewcomers = 8;
constexpr int kMostKin = 3;

double cost_of(const Contender& contender) { return contender.appraisal.cost; }

// Teams that differ in at most one member.
bool are_kin(const Entry& a, const Entry& b) {
  const auto is_missing = [&](Entrant one) { return !std::ranges::contains(b, one.recruit, &Entrant::recruit); };
  return std::ranges::count_if(a, is_missing) <= 1;
}

// The better a team looks, the surer we need to be of it.
Effort effort_for(std::size_t rank) {
  if (rank < 3) return {4, 640};
  return rank < 12 ? Effort{5, 160} : Effort{5, 32};
}

}  // namespace

Population::Population(const std::vector<Entry>& entries) {
  for (const Entry& entry : entries) contenders_.push_back({entry});
}

bool Population::has(const Entry& entry) const { return std::ranges::contains(contenders_, entry, &Contender::entry); }

void Population::rank(Ledger& ledger) {
  for (Contender& contender : contenders_) contender.appraisal = ledger.appraise(contender.entry);
  std::ranges::stable_sort(contenders_, std::less(), cost_of);
}

// A team with several better ones among its kin makes room, so that the search does not crowd round one idea.
void Population::thin_out() {
  std::vector<Contender> kept;
  for (Contender& contender : contenders_) {
    const auto kin =
        std::ranges::count_if(kept, [&](const Contender& one) { return are_kin(one.entry, contender.entry); });
    if (kept.size() < kSize && kin < kMostKin) kept.push_back(std::move(contender));
  }
  contenders_ = std::move(kept);
}

void Population::evolve(Ledger& ledger, const Breeder& breeder, Random& random, double depth,
                        std::vector<Order>& orders) {
  rank(ledger);
  thin_out();
  Population children({});
  for (int i = 0; i < kChildren; ++i) {
    const int first = random.below(static_cast<int>(size()));
    const int parent = std::min(first, random.below(static_cast<int>(size())));
    const Entry child = breeder.vary(contenders_[parent].entry, random);
    if (!has(child) && !children.has(child)) children.contenders_.push_back({child});
  }
  children.rank(ledger);
  children.keep_best(kNewcomers);
  std::ranges::move(children.contenders_, std::back_inserter(contenders_));
  std::ranges::stable_sort(contenders_, std::less(), cost_of);

  for (std::size_t place = 0; place < size(); ++place) {
    const Effort effort = effort_for(place);
    ledger.study(contenders_[place].entry, {effort.width, static_cast<std::uint32_t>(effort.battles * depth)}, orders);
  }
}

void Population::keep_best(std::size_t count) { contenders_.resize(std::min(count, size())); }

void Population::study_all(Ledger& ledger, Effort effort, std::vector<Order>& orders) const {
  for (const Contender& contender : contenders_) ledger.study(contender.entry, effort, orders);
}

}  // namespace thickclub::stadium
