#include "stadium/planning/breeder.hpp"

#include <numeric>
#include <ranges>
#include <utility>

namespace thickclub::stadium {
namespace {

std::size_t any_below(std::size_t bound, Random& random) {
  return static_cast<std::size_t>(random.below(static_cast<int>(bound)));
}

bool is_held(const Entry& entry, Item item) { return std::ranges::contains(entry, item, &Entrant::item); }

std::vector<std::uint16_t> all_of(const std::vector<Recruit>& recruits) {
  std::vector<std::uint16_t> numbers(recruits.size());
  std::iota(numbers.begin(), numbers.end(), 0);
  return numbers;
}

}  // namespace

Entry humblest_entry(const PlanRequest& request) {
  const auto pokemon = [&](std::size_t recruit) -> const Pokemon& { return request.recruits[recruit].pokemon; };
  const auto find_kept = [&](std::size_t recruit) {
    return std::ranges::find(request.keep, pokemon(recruit).species, &Kept::species);
  };
  std::vector<std::uint16_t> order = all_of(request.recruits);
  std::ranges::stable_sort(order, std::less(), [&](std::size_t recruit) {
    return std::pair(find_kept(recruit) == request.keep.end(), pokemon(recruit).level);
  });
  Entry entry;
  for (const std::uint16_t recruit : order) {
    const auto is_same = [&](Entrant member) { return pokemon(member.recruit).species == pokemon(recruit).species; };
    if (entry.full() || std::ranges::any_of(entry, is_same)) continue;
    const Kept* kept = find_kept(recruit);
    entry.push_back({recruit, kept == request.keep.end() ? Item::None : kept->item});
  }
  return entry;
}

Breeder::Breeder(const Campaign& campaign)
    : campaign_(&campaign),
      humblest_(humblest_entry(campaign.request())),
      rankings_(campaign.fights() + 1, all_of(campaign.request().recruits)) {
  for (const Cup* cup : campaign.request().cups) {
    if (cup->limits_trio_levels()) trio_levels_ = std::min(trio_levels_, cup->trio_levels);
  }
}

void Breeder::rank(const FormGuide& guide) {
  std::vector<float> strengths(rankings_.back().size());
  std::vector<float> totals(strengths.size());
  for (std::size_t fight = 0; fight < campaign_->fights(); ++fight) {
    for (std::size_t recruit = 0; recruit < strengths.size(); ++recruit) {
      totals[recruit] += strengths[recruit] = guide.strength(fight, recruit);
    }
    std::ranges::stable_sort(rankings_[fight], std::greater(), [&](std::size_t recruit) { return strengths[recruit]; });
  }
  std::ranges::stable_sort(rankings_.back(), std::greater(), [&](std::size_t recruit) { return totals[recruit]; });
}

const Kept* Breeder::kept(Entrant entrant) const {
  const auto& keep = campaign_->request().keep;
  const Kept* found = std::ranges::find(keep, pokemon(entrant).species, &Kept::species);
  return found == keep.end() ? nullptr : found;
}

bool Breeder::is_allowed(const Entry& entry) const {
  std::size_t kept_count = 0;
  for (const Entrant entrant : entry) {
    const Kept* wish = kept(entrant);
    kept_count += wish != nullptr && (wish->item == Item::None || wish->item == entrant.item) ? 1 : 0;
    const auto clashes = [&](Entrant other) {
      return pokemon(other).species == pokemon(entrant).species ||
             (other.item == entrant.item && other.item != Item::None);
    };
    if (std::ranges::count_if(entry, clashes) > 1) return false;
  }
  std::array<int, kTrioSize> lowest{};
  std::ranges::partial_sort_copy(entry | std::views::transform([&](Entrant one) { return int{pokemon(one).level}; }),
                                 lowest);
  return kept_count == campaign_->request().keep.size() && lowest[0] + lowest[1] + lowest[2] <= trio_levels_;
}

// The newcomer takes the place of its own species, if the team has that, and keeps its own item if it may.
bool Breeder::replace(Entry& entry, std::size_t slot, std::size_t fight, int bias, Random& random) const {
  const std::vector<std::uint16_t>& ranking = rankings_[fight];
  double depth = 1;
  for (int step = 0; step < bias; ++step) depth *= random.fraction();
  Entrant newcomer{ranking[static_cast<std::size_t>(depth * static_cast<double>(ranking.size()))]};

  Entry changed = entry;
  auto* twin = std::ranges::find(changed, pokemon(newcomer).species, [&](Entrant one) { return pokemon(one).species; });
  Entrant& leaver = twin != changed.end() ? *twin : changed[slot];
  if (leaver.recruit == newcomer.recruit) return false;
  const Item freed = std::exchange(leaver.item, Item::None);
  const Item own = pokemon(newcomer).item;
  const Kept* wish = kept(newcomer);
  if (kind_of(freed) < kRentalBerries.size()) newcomer.item = freed;
  if (own != Item::None && !is_held(changed, own)) newcomer.item = own;
  if (wish != nullptr && wish->item != Item::None) newcomer.item = wish->item;
  leaver = newcomer;
  if (!is_allowed(changed)) return false;
  entry = changed;
  return true;
}

// A member takes a berry or its own item from whoever has it.
void Breeder::change_item(Entry& entry, Random& random) const {
  Entry changed = entry;
  Entrant& member = changed[any_below(entry.size(), random)];
  const std::size_t kind = any_below(kRentalBerries.size() + 2, random);
  const Item item = kind < kRentalBerries.size() ? kRentalBerries[kind] : pokemon(member).item;
  if (item == Item::None) return;
  if (auto* holder = std::ranges::find(changed, item, &Entrant::item); holder != changed.end())
    holder->item = Item::None;
  member.item = item;
  if (is_allowed(changed)) entry = changed;
}

// It also puts the team in order, so that equal teams are equal values.
void Breeder::hand_out_berries(Entry& entry, Random& random) const {
  for (Entrant& member : entry) {
    for (std::size_t kind = any_below(kRentalBerries.size(), random); member.item == Item::None; ++kind) {
      const Item berry = kRentalBerries[kind % kRentalBerries.size()];
      if (!is_held(entry, berry)) member.item = berry;
    }
  }
  std::ranges::sort(entry);
}

Entry Breeder::draw(std::size_t fight, int bias, Random& random) const {
  constexpr int kTries = 8;
  Entry entry = humblest_;
  for (std::size_t slot = 0; slot < entry.size(); ++slot) {
    const int tries = kept(entry[slot]) != nullptr ? 1 : kTries;
    for (int tried = 0; tried < tries && !replace(entry, slot, fight, bias, random); ++tried) {
    }
  }
  hand_out_berries(entry, random);
  return entry;
}

Entry Breeder::vary(const Entry& parent, Random& random) const {
  // Of ten children, two have other items, six one new member, and two up to two.
  const int kind = random.below(10);
  Entry child = parent;
  if (kind < 2) change_item(child, random);
  for (int left = kind < 2 ? 0 : kind < 8 ? 1 : 2, tries = 8; left > 0 && tries > 0; --tries) {
    const std::size_t fight = std::min(any_below(campaign_->fights() * 3 / 2 + 1, random), campaign_->fights());
    const std::size_t slot = any_below(child.size(), random);
    if (replace(child, slot, fight, 3, random)) --left;
  }
  hand_out_berries(child, random);
  return child;
}

}  // namespace thickclub::stadium
