// What a plan is asked for, and the battles that it orders.
#pragma once

#include <optional>

#include "stadium/planning/job.hpp"
#include "stadium/play/arena.hpp"

namespace thickclub::stadium {

enum class Objective : std::uint8_t { Clear, FewestTurns };
inline constexpr std::array<std::string_view, 2> kObjectiveLabels{"clear", "fewest-turns"};

// A Pokémon that the team may have.
struct Recruit {
  Pokemon pokemon;
  bool is_own = false;
  std::string nickname;
};
inline constexpr std::size_t kMostRecruits = 1024;

// A recruit with the item that it holds in one team: its own, one of the six berries, or none.
struct Entrant {
  std::uint16_t recruit = 0;
  Item item = Item::None;
  std::uint8_t unused = 0;

  auto operator<=>(const Entrant&) const = default;
};
using Entry = FixedVector<Entrant, kPartySize>;

// The berries are 0 to 5.
constexpr std::size_t kind_of(Item item) {
  if (item == Item::None) return kRentalBerries.size() + 1;
  return static_cast<std::size_t>(std::ranges::find(kRentalBerries, item) - kRentalBerries.begin());
}
inline constexpr std::size_t kItemKinds = kRentalBerries.size() + 2;

// A species that the team must have. Without an item here, the planner chooses one.
struct Kept {
  Species species;
  Item item;
};

struct PlanRequest {
  std::vector<const Cup*> cups;
  std::vector<Recruit> recruits;
  FixedVector<Kept, kPartySize> keep;
  std::vector<Entry> contenders;  // if there are any, the best of these is taken, and no others are tried
  std::vector<Pick> picks;        // with one contender: its pick for each fight, which is then only measured
  Objective objective = Objective::Clear;
  Opponent opponent = Opponent::Stadium;
  std::uint64_t battles = 0;           // 0: go by the time
  std::uint64_t measured_battles = 0;  // for each fight, in the last measurement; 0: by the budget
  std::uint64_t seed = 1;

  Pokemon pokemon(Entrant entrant) const;
  Team team(std::span<const Entrant> entrants) const;
};

// In place of a trio: drawn for each battle, by a trainer who takes no notice of the player's team.
inline constexpr Trio kAnyTrio{0, 0, 0};

// Some battles of one pick against one trio.
struct Order {
  std::array<Entrant, kTrioSize> pick;
  Trio foes;
  std::uint8_t size;   // of the pick
  std::uint8_t fight;  // in the campaign
  std::uint8_t level;  // to which the Castle raises the foes, or 0
  Opponent opponent;
  std::uint8_t is_for_ledger = 0;
  std::uint32_t battles = 0;
  std::uint32_t number = 0;  // which seeds it

  std::span<const Entrant> members() const { return std::span(pick).first(size); }
};

class Campaign {
 public:
  // Trusts the request.
  explicit Campaign(PlanRequest request);

  const PlanRequest& request() const { return request_; }
  std::size_t fights() const { return trainers_.size(); }
  const Trainer& trainer(std::size_t fight) const { return *trainers_[fight]; }

  // The level to which this fight raises its trainer's team, or 0.
  std::uint8_t raised_level(std::size_t fight, const Entry& entry) const;
  Team foes(std::size_t fight, std::uint8_t level) const;
  Prediction predict(std::size_t fight, const Team& team) const;

  Order order(std::size_t fight, const Entry& entry, const Pick& pick, const Trio& foes) const;

  // Plays a list of orders, and gives a ShardScore for each.
  Message work(const Message& task) const;

 private:
  bool is_sound(const Order& order) const;
  ShardScore carry_out(const Order& order) const;

  PlanRequest request_;
  std::vector<const Trainer*> trainers_;
  std::vector<std::optional<Prediction>> fixed_odds_;  // of those who take no notice of the player's team
};

}  // namespace thickclub::stadium
