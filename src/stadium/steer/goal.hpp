// What the player wants of one trainer's trio, and what can be said of that before any team is tried.
#pragma once

#include <optional>
#include <string>

#include "stadium/selection.hpp"

namespace thickclub::stadium {

// `want` and `avoid` have one bit for each of the trainer's slots.
struct Goal {
  const Trainer* trainer;
  unsigned want = 0;
  unsigned avoid = 0;
  std::optional<std::size_t> lead;

  constexpr unsigned needed() const { return want | (lead ? 1U << *lead : 0); }
  constexpr bool admits(const Option& option) const {
    return (option.members & needed()) == needed() && (option.members & avoid) == 0;
  }

  // How much of these odds meets the goal.
  std::uint64_t weight(const Option& option, const LeadOdds& leads) const;
  std::uint64_t weight(const Selector& selector, const Odds& odds) const;
};

// "leads with Jynx, brings Zubat and leaves out Haunter"
std::string describe(const Goal& goal);

// How many of the trainer's trios are left to rank once a slot is banned. kPartySize is no slot.
int count_ranked(const Selector& selector, std::size_t banned);

// No team meets the goal with a greater chance. It holds whatever the totals are, and however many coins ties toss.
double ceiling(const Goal& goal);

// The trainer's rule that stands in the way, for a goal whose ceiling is 0.
std::string why_impossible(const Goal& goal);

}  // namespace thickclub::stadium
