#include "search/endgame.hpp"

#include <bitset>

#include "search/evaluation.hpp"

namespace thickclub {
namespace {

constexpr int kMaxDepth = 64;
constexpr std::size_t kMaxEntries = (1 << 17) - 1;
constexpr std::size_t kMaxPending = 1 << 16;
constexpr std::size_t kMaxListing = 1 << 14;
constexpr std::int64_t kCostOfPair = 8;  // in outcomes: starting a listing, and solving two matrix games

using Pairs = std::bitset<std::size_t{kMostChoices} * kMostChoices>;

bool has_too_many_outcomes(Move move) {
  const Effect effect = data(move).effect;
  return effect == Effect::MultiHit || effect == Effect::TripleKick || effect == Effect::BeatUp ||
         effect == Effect::Metronome;
}

std::uint64_t hash_of(const Battle& battle) {
  std::uint64_t hash = digest(battle);
  for (const Side& side : battle.sides) {
    for (const Member& member : side.party) hash = hash * 31 + std::bit_cast<std::uint64_t>(member);
  }
  return scramble(hash);
}

// The pair to look at next: what each side would hope for if all that is unknown went its way, or would grab at.
std::optional<std::array<int, 2>> most_telling(std::array<PerChoice, 2> hopes, std::array<int, 2> favourites,
                                               const BoundedGame& game, const Pairs& seen) {
  constexpr double kAnyChoice = 0.01;
  for (int side = 0; side < 2; ++side) hopes[side][favourites[side]] += 1;
  std::optional<std::array<int, 2>> best;
  double most = 0;
  for (int row = 0; row < game.low.sizes[0]; ++row) {
    for (int column = 0; column < game.low.sizes[1]; ++column) {
      const double weight = (hopes[0][row] + kAnyChoice) * (hopes[1][column] + kAnyChoice);
      if (weight <= most || seen[row * kMostChoices + column] || game.at(row, column).is_exact()) continue;
      best = {row, column};
      most = weight;
    }
  }
  return best;
}

}  // namespace

BoundedGame::BoundedGame(std::array<Choices, 2> legal) : low{.sizes = {legal[0].size(), legal[1].size()}}, high(low) {
  for (PerChoice& row : high.payoffs) row.fill(1);
}

void BoundedGame::narrow(int row, int column, Bounds bounds) {
  double& least = low.payoffs[row][column];
  double& greatest = high.payoffs[row][column];
  least = std::clamp(bounds.low, least, greatest);
  greatest = std::clamp(bounds.high, least, greatest);
}

bool Endgame::is_worth_trying(const Teams& teams, const Battle& battle) {
  int standing = 0;
  for (const SideId id : kSides) {
    for (int position = 0; position < std::ssize(teams.team(id)); ++position) {
      if (battle.side(id).member(position).hp == 0) continue;
      if (++standing > kMostPokemon || std::ranges::any_of(teams.profile(id, position).moves, has_too_many_outcomes)) {
        return false;
      }
    }
  }
  return true;
}

Endgame::Endgame(const Teams& teams, const Greedy& greedy, const Battle& root)
    : teams_(&teams), greedy_(&greedy), root_(&root), game_(both_choices(teams, root)) {}

bool Endgame::has_given_up() const { return depth_ > kMaxDepth || table_.size() == kMaxEntries; }

bool Endgame::is_all_solved() const {
  for (int row = 0; row < game_.low.sizes[0]; ++row) {
    for (int column = 0; column < game_.low.sizes[1]; ++column) {
      if (!game_.at(row, column).is_exact()) return false;
    }
  }
  return is_solved();
}

void Endgame::work(std::uint64_t outcomes) {
  allowance_ = static_cast<std::int64_t>(outcomes);
  while (allowance_ > 0 && !has_given_up() && !is_all_solved()) {
    if (!is_solved()) value_ = settle(*root_, game_, depth_);
    if (is_solved()) settle_every_pair();
    if (allowance_ > 0) ++depth_;
  }
}

void Endgame::settle_every_pair() {
  const auto [rows, columns] = both_choices(*teams_, *root_);
  for (int row = 0; row < rows.size(); ++row) {
    for (int column = 0; column < columns.size(); ++column) {
      if (!game_.at(row, column).is_exact())
        game_.narrow(row, column, expected(*root_, rows[row], columns[column], depth_));
    }
  }
}

// Looks at pairs of choices until the value is proven, which often takes only a row or a column of them.
Bounds Endgame::settle(const Battle& battle, BoundedGame& game, int depth) {
  const std::array legal = both_choices(*teams_, battle);
  Random random(0);
  const auto favourite = [&](SideId id) {
    return rank_of(greedy_->best(battle, id, legal[index(id)], random), legal[index(id)]);
  };
  const std::array favourites{favourite(SideId::P1), favourite(SideId::P2)};
  for (Pairs seen;;) {
    const Equilibrium low = game.low.solve();
    const Equilibrium high = game.high.solve();
    const Bounds bounds{low.value, high.value};
    const auto pair = most_telling({high.mixes[0], low.mixes[1]}, favourites, game, seen);
    if (bounds.is_exact() || !pair || allowance_ <= 0) return bounds;
    const auto [row, column] = *pair;
    seen.set(row * kMostChoices + column);
    game.narrow(row, column, expected(battle, legal[0][row], legal[1][column], depth));
  }
}

Bounds Endgame::expected(const Battle& battle, Choice p1, Choice p2, int depth) {
  if (allowance_ <= 0) return {};
  const std::size_t first = pending_.size();
  const std::size_t room = std::min({kMaxListing, kMaxPending - first, static_cast<std::size_t>(allowance_)});
  const Listing& listing = lister_.list(*teams_, battle, p1, p2, Grain::Exact, room);
  allowance_ -= kCostOfPair + std::ssize(listing.outcomes);
  // Whatever is not proven either way, outcomes left out of the listing included, stays between the bounds.
  Bounds sum;
  const auto add = [&](double probability, Bounds bounds) {
    sum.low += probability * bounds.low;
    sum.high -= probability * (1 - bounds.high);
  };
  for (const Outcome& outcome : listing.outcomes) {
    if (outcome.battle.is_over()) {
      add(outcome.probability, {final_score(outcome.battle), final_score(outcome.battle)});
    } else if (depth > 1) {
      pending_.push_back(outcome);
    }
  }
  for (; pending_.size() > first; pending_.pop_back()) {
    const Outcome outcome = pending_.back();  // a copy, since deeper listings move the stack
    if (allowance_ > 0) add(outcome.probability, value_of(outcome.battle, depth - 1));
  }
  return sum;
}

std::size_t Endgame::entry_of(Battle battle) {
  // The turn matters only if the limit is within reach.
  if (root_->turn + kMaxDepth < kTurnLimit) battle.turn = 0;
  const std::size_t found =
      index_.find_or_add(hash_of(battle), [&](std::size_t i) { return same_bytes(table_[i].battle, battle); });
  if (found == table_.size()) table_.push_back({battle});
  return found;
}

Bounds Endgame::value_of(const Battle& battle, int depth) {
  if (table_.size() == kMaxEntries) {
    allowance_ = 0;
    return {};
  }
  const std::size_t at = entry_of(battle);
  if (table_[at].bounds.is_exact() || table_[at].depth >= depth) return table_[at].bounds;
  BoundedGame game(both_choices(*teams_, battle));
  const Bounds found = settle(battle, game, depth);
  Entry& entry = table_[at];
  entry.bounds = {std::max(entry.bounds.low, found.low), std::min(entry.bounds.high, found.high)};
  if (allowance_ > 0) entry.depth = depth;
  return entry.bounds;
}

}  // namespace thickclub
