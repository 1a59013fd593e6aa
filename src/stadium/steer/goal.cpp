#include "stadium/steer/goal.hpp"

#include <fmt/format.h>

#include <bit>
#include <numeric>

namespace thickclub::stadium {
namespace {

Lineup species_at(const Trainer& trainer, unsigned slots) {
  Lineup found;
  for (std::size_t slot = 0; slot < trainer.team.size(); ++slot) {
    if ((slots >> slot & 1) != 0) found.push_back(trainer.team[slot].species);
  }
  return found;
}

// In thirds: the most of an option's weight that can meet the goal, under any order of its totals and any coins.
std::uint64_t reach(const Goal& goal, const Selector& selector, const Option& option) {
  std::uint64_t most = 0;
  for (int order = 0; order < 27; ++order) {
    Totals totals{};
    totals[option.slots[0]] = order % 3;
    totals[option.slots[1]] = order / 3 % 3;
    totals[option.slots[2]] = order / 9;
    for (const std::uint32_t parity : {0U, 1U}) {
      most = std::max(most, goal.weight(option, selector.lead_odds(option, totals, GameRandom(parity), 3)));
    }
  }
  return most;
}

// The weight of the `count` likeliest places in a pool, among seeds of one parity. Ties put any number of coins before
// the pick, and not the same number for both parities, which is how a trio can beat its tie-free best.
std::uint64_t best_places(std::uint32_t parity, int pool, int count) {
  std::uint64_t most = 0;
  for (int coins = 0; coins < 1 << kCoinBits; ++coins) {
    std::array<std::uint64_t, kShortlistSize> places{};
    for (std::uint32_t seed = parity; seed < 1U << kCoinBits; seed += 2) {
      GameRandom random(seed);
      random.skip(coins);
      const std::uint32_t draw = random.draw();
      for (int rank = 0; rank < pool; ++rank) {
        places[rank] += seed_weight(seed, kCoinBits) * Selector::pick_share(draw, rank, pool);
      }
    }
    std::ranges::sort(places, std::greater());
    most = std::max(most, std::reduce(places.begin(), places.begin() + std::min(count, pool)));
  }
  return most;
}

std::uint64_t ceiling_for(const Goal& goal, const Selector& selector, std::uint32_t parity, std::size_t banned) {
  int count = 0;
  std::uint64_t thirds = 0;
  for (const Option& option : selector.options()) {
    const std::uint64_t own = option.has(banned) ? 0 : reach(goal, selector, option);
    count += own != 0 ? 1 : 0;
    thirds = std::max(thirds, own);
  }
  return count == 0 ? 0 : best_places(parity, selector.pool_size(count_ranked(selector, banned)), count) * thirds / 3;
}

// Why no trio holds what is wanted and lacks what is avoided.
std::string why_no_trio(const Goal& goal) {
  const Trainer& trainer = *goal.trainer;
  const auto names = [&](unsigned slots) { return list_names(species_at(trainer, slots)); };
  const unsigned needed = goal.needed();
  const unsigned forced = trainer.cup->mode == Mode::Rival ? 0b111
                                                           : (trainer.ai.has(Flag::MustBringFirst) ? 1 : 0) |
                                                                 (trainer.ai.has(Flag::MustBringLast) ? 0b100000 : 0);
  if ((needed & goal.avoid) != 0) return fmt::format("{} is both wanted and avoided", names(needed & goal.avoid));
  if ((forced & goal.avoid) != 0) return fmt::format("this trainer always brings {}", names(forced & goal.avoid));
  if (std::popcount(needed) > kTrioSize || std::popcount(goal.avoid) > kTrioSize)
    return "a trainer brings exactly three";
  if (std::popcount(needed | forced) > kTrioSize) {
    return fmt::format("this trainer always brings {}, and has room for only three", names(forced & ~needed));
  }
  for (const unsigned column : {0b001001U, 0b010010U, 0b100100U}) {
    const bool breaks = ((needed | forced) & column) == column || (goal.avoid & column) == column;
    if (trainer.ai.has(Flag::OnePerColumn) && breaks)
      return "this trainer always brings exactly one of " + names(column);
  }
  return fmt::format("every such trio that this trainer could bring is over the cup's limit of {} levels",
                     trainer.cup->trio_levels);
}

}  // namespace

std::uint64_t Goal::weight(const Option& option, const LeadOdds& leads) const {
  if (!admits(option)) return 0;
  std::uint64_t sum = 0;
  for (std::size_t p = 0; p < kTrioSize; ++p) sum += !lead || *lead == option.slots[p] ? leads[p] : 0;
  return sum;
}

std::uint64_t Goal::weight(const Selector& selector, const Odds& odds) const {
  std::uint64_t sum = 0;
  for (std::size_t i = 0; i < selector.options().size(); ++i) sum += weight(selector.options()[i], odds[i]);
  return sum;
}

std::string describe(const Goal& goal) {
  const Trainer& trainer = *goal.trainer;
  std::vector<std::string> parts;
  if (goal.lead) parts.push_back(fmt::format("leads with {}", name(trainer.team[*goal.lead].species)));
  if (goal.want != 0) parts.push_back("brings " + list_names(species_at(trainer, goal.want)));
  if (goal.avoid != 0) parts.push_back("leaves out " + list_names(species_at(trainer, goal.avoid)));
  return fmt::format("{}", fmt::join(parts, ", "));
}

int count_ranked(const Selector& selector, std::size_t banned) {
  return static_cast<int>(std::ranges::count_if(selector.options(), [&](const Option& o) { return !o.has(banned); }));
}

double ceiling(const Goal& goal) {
  const Selector selector(*goal.trainer, goal.trainer->team);
  std::uint64_t weight = 0;
  if (!rates_player(*goal.trainer)) {
    weight = goal.weight(selector, selector.odds({}));
  } else {
    for (const std::uint32_t parity : {0U, 1U}) {
      std::uint64_t most = 0;
      for (std::size_t banned = 0; banned <= kPartySize; ++banned) {
        if (selector.ai().has(Flag::BansOneOfBestTwo) == (banned < kPartySize)) {
          most = std::max(most, ceiling_for(goal, selector, parity, banned));
        }
      }
      weight += most;
    }
  }
  return static_cast<double>(weight) / static_cast<double>(selector.denominator());
}

std::string why_impossible(const Goal& goal) {
  const Trainer& trainer = *goal.trainer;
  const Selector selector(trainer, trainer.team);
  if (std::ranges::none_of(selector.options(), [&](const Option& option) { return goal.admits(option); })) {
    return why_no_trio(goal);
  }
  if (goal.lead && trainer.ai.has(Flag::FixedLead)) {
    return "this trainer leads with whichever of the three is first in the team";
  }
  if (trainer.ai.has(Flag::RandomFitness)) return "this trainer takes no notice of your team, and no seed gives that";
  if (!goal.lead) return "this trainer's ban of one of its best two always prevents that";
  return "in every such trio, speed or Baton Pass gives the lead to another";
}

}  // namespace thickclub::stadium
