// The vector code of the search: it adds up, scores and ranks the trios of many player teams at once.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "stadium/selection.hpp"

namespace thickclub::stadium {

// A row has a lane for each rental, or for each team of a batch, and then room for a vector to run past the end.
inline constexpr std::size_t kMaxLanes = 16;
inline constexpr std::size_t kBatchSize = 512;
using RentalRow = std::array<std::int32_t, 256 + kMaxLanes>;
using TeamRow = std::array<std::int32_t, kBatchSize + kMaxLanes>;

// Teams that differ only in their last member, which is each of the rentals from `first` on.
struct Run {
  FixedVector<std::uint8_t, kPartySize - 1> others;
  std::uint16_t first;
  std::uint16_t size;
};

// The weight with which a trio meets the goal, by its rank.
using RankWeights = std::array<std::uint16_t, kShortlistSize>;

// All that the kernel knows of one trainer, its goal and the rentals.
struct KernelTables {
  // What a stray byte adds to one slot's total, by the byte's value.
  struct Stray {
    StrayByte source;
    std::size_t slot;
    std::array<std::int32_t, 256> bonus;
  };

  // A trio that can meet the goal. Its lead may depend on which position has the best total.
  struct Reward {
    std::size_t option;
    bool depends_on_best;
    std::array<RankWeights, kTrioSize> by_best;
  };

  // The rewards when the ranking holds this many trios, which a ban can vary.
  struct Rewards {
    int ranked;
    std::vector<Reward> trios;
  };

  Totals kept{};                                // the totals of the members that every team has
  std::array<RentalRow, kPartySize> by_slot{};  // what each rental adds to each total
  std::vector<Totals> by_rental;                // the same, transposed
  std::vector<Stray> strays;                    // in the order in which they apply
  std::vector<Option> options;
  bool bans = false;
  Totals ranked_without{};                      // how many trios are left when each slot is banned
  std::array<std::vector<Rewards>, 2> rewards;  // for tails and heads; without a ban, all in the first
};

// In place of a weight: a tie makes coins matter, so the scalar selection must decide this team.
inline constexpr std::int32_t kUndecided = -1;

struct KernelOutput {
  alignas(64) std::array<TeamRow, kPartySize> totals{};
  alignas(64) TeamRow weights{};     // of the goal, out of Selector::denominator()
  std::int32_t least = 0, most = 0;  // no weight is outside these
};

struct Kernel {
  std::string_view name;  // of the instruction set

  // Fills one lane for each team of the runs, which may hold kBatchSize in all.
  void (*evaluate)(const KernelTables& tables, std::span<const Run> runs, KernelOutput& output);
};

// Those that this processor can run, fastest first.
std::vector<Kernel> kernels();

}  // namespace thickclub::stadium
