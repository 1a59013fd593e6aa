// Battles of the simulated player, as p1, against a trainer.
#pragma once

#include "battle/choice.hpp"
#include "battle/dice/random.hpp"
#include "battle/teams.hpp"
#include "stadium/prediction.hpp"

namespace thickclub::stadium {

// Who makes the trainer's choices.
enum class Opponent : std::uint8_t { Stadium, Greedy, Search };
inline constexpr std::array<std::string_view, 3> kOpponentLabels{"stadium", "greedy", "search"};

// The iterations of `search` for each choice.
inline constexpr int kOpponentIterations = 300;

// `search` is some 200 times slower than the others, so options are sifted against the model and only measured
// against it.
constexpr Opponent sparring_partner(Opponent opponent) {
  return opponent == Opponent::Search ? Opponent::Stadium : opponent;
}

constexpr Format format_of(const Cup& cup) {
  return {RuleSet::Stadium2, {.sleep = true, .freeze = true, .no_fixed_damage = cup.mode == Mode::LittleCup}};
}

// Slots of the player's team, lead first. A team of fewer than three brings all that it has.
using Pick = FixedVector<std::uint8_t, kTrioSize>;
inline constexpr std::size_t kMostPicks = 60;

// Every trio within the cup's level limit, under each lead.
FixedVector<Pick, kMostPicks> picks_of(const Cup& cup, const Team& team);

constexpr Lineup behind_the_lead(const Lineup& team, const Pick& pick) {
  Lineup behind;
  for (std::size_t position = 1; position < pick.size(); ++position) behind.push_back(team[pick[position]]);
  return behind;
}

template <class Slots>
Team trio_of(const Team& team, const Slots& slots) {
  Team trio;
  for (const std::size_t slot : slots) trio.push_back(team[slot]);
  return trio;
}

// Shares out battles by weights that add up to 1. Each share is within one of its due, and right on average.
class Apportioner {
 public:
  Apportioner(std::uint32_t battles, Random& random) : battles_(battles), total_(random.fraction()) {}

  std::uint32_t next(double weight) {
    const auto before = static_cast<std::uint32_t>(total_);
    total_ += weight * battles_;
    return static_cast<std::uint32_t>(total_) - before;
  }

 private:
  double battles_;
  double total_;
};

struct Bout {
  const Trainer& trainer;
  Team player;
  Team foes;
  Opponent opponent = Opponent::Stadium;
  Team guess;                     // the foes as the player imagines them, if their moves and stats are hidden
  Choice opening = Choice::Pass;  // the player's first choice, if it is not left to the simulated player
};

// A tie is not a win.
template <class Count>
struct BasicScore {
  Count battles = 0;
  Count wins = 0;
  Count flawless = 0;  // wins with nobody fainted
  Count turns = 0;

  constexpr BasicScore& operator+=(const auto& more) {
    battles += more.battles;
    wins += more.wins;
    flawless += more.flawless;
    turns += more.turns;
    return *this;
  }

  // A count for each battle, or 0 if there were none.
  constexpr double mean(Count count) const {
    return battles == 0 ? 0 : static_cast<double>(count) / static_cast<double>(battles);
  }
};
using Score = BasicScore<std::uint64_t>;
using ShardScore = BasicScore<std::uint32_t>;

struct BoutResult {
  ShardScore score;
  std::array<std::uint32_t, kTrioSize> knockouts{};  // of the player's Pokémon, by the foe that was on the field
};

BoutResult play(const Bout& bout, std::uint32_t battles, std::uint64_t seed);

}  // namespace thickclub::stadium
