#include "search/tree.hpp"

#include <cmath>
#include <utility>

namespace thickclub {
namespace {

// Set by matches between searches, on teams from competitive_team().
constexpr float kExploration = 0.035F;
constexpr float kFavouritePrior = 1.5F;  // for the greedy choice, against 1 for the others

constexpr std::uint16_t kMostVisits = 0xFFFF;  // from here on, a mean slowly forgets

// What must agree for two positions to share a node, beside the choices: who is out, how hurt, and whether ailing.
std::uint64_t look_of(const Side& side, Choices legal) {
  const unsigned hurt =
      static_cast<unsigned>(side.hp * 2 <= side.max_hp) + static_cast<unsigned>(side.hp * 4 <= side.max_hp);
  const auto ailing = static_cast<unsigned>(side.status != Status::None);
  return legal.bits() << 6 | static_cast<unsigned>(side.active) << 3 | hurt << 1 | ailing;
}

std::uint64_t extend(std::uint64_t line, std::uint64_t step) {
  const std::uint64_t mixed = (line + step) * 0x9E3779B97F4A7C15;
  return mixed ^ mixed >> 32;
}

}  // namespace

// The way that one iteration has taken.
struct Tree::Line {
  static constexpr int kMaxDepth = 32;

  struct Step {
    std::int32_t node;
    std::array<std::uint8_t, 2> arms;
  };

  std::array<Step, kMaxDepth> steps{};
  int depth = 0;
  std::uint64_t hash = 0;
  Slot* unseen = nullptr;

  void restart() {
    depth = 0;
    hash = 0;
    unseen = nullptr;
  }
};

void Tree::Arms::reset(Choices choices, Choice favourite, float win_chance) {
  constexpr float kNever = -1;
  means.fill(kNever);
  bonuses.fill(0);
  visits.fill(1);  // the evaluation counts as one
  legal = static_cast<std::uint16_t>(choices.bits());
  int arm = 0;
  for (const Choice choice : choices) {
    means[arm] = win_chance;
    bonuses[arm++] = choice == favourite ? kFavouritePrior : 1;
  }
}

// With its number in the lowest bits of each score, a maximum finds the arm without a branch.
inline int Tree::Arms::select(float exploration) const {
  const auto score = [&](int arm) {
    const float sum = 2 + means[arm] + exploration * bonuses[arm];  // never near 0, where floats are slow
    return std::bit_cast<float>((std::bit_cast<std::int32_t>(sum) & ~15) | arm);
  };
  std::array<float, 4> best{};
  for (int lane = 0; lane < 4; ++lane) best[lane] = std::max(std::max(score(lane), score(4 + lane)), score(8 + lane));
  return std::bit_cast<std::int32_t>(std::max(std::max(best[0], best[1]), std::max(best[2], best[3]))) & 15;
}

inline void Tree::Arms::record(int arm, float win_chance) {
  const bool counts = visits[arm] < kMostVisits;
  visits[arm] += counts ? 1 : 0;
  const float step = 1 / static_cast<float>(visits[arm]);
  means[arm] += (win_chance - means[arm]) * step;
  bonuses[arm] -= counts ? bonuses[arm] * step : 0;
}

Tree::Tree(const Evaluator& evaluator, const Battle& root, std::array<Choice, 2> opening, std::uint64_t seed)
    : evaluator_(&evaluator), root_(&root), opening_(opening), seed_(seed) {}

std::size_t Tree::bytes() const { return nodes_.capacity() * sizeof(Node) + slots_.capacity() * sizeof(Slot); }

double Tree::win_chance() const { return iterations_ == 0 ? 0.5 : sum_ / static_cast<double>(iterations_); }

double Tree::variance_of_mean() const {
  // One imagined win and loss keep a few equal results from looking certain.
  const double count = static_cast<double>(iterations_) + 2;
  const double mean = (sum_ + 1) / count;
  return ((sum_of_squares_ + 1) / count - mean * mean) / (count - 1);
}

inline Tree::Slot& Tree::find(std::uint32_t key) {
  const std::size_t mask = slots_.size() - 1;
  std::size_t at = key >> 1 & mask;
  while (slots_[at].key != key && slots_[at].key != 0) at = (at + 1) & mask;
  return slots_[at];
}

void Tree::reserve(std::size_t more) {
  const std::size_t needed = std::bit_ceil(2 * (slots_used_ + more + 1));
  if (needed <= slots_.size()) return;
  for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(needed))) {
    if (slot.key != 0) find(slot.key) = slot;
  }
}

std::int32_t Tree::add_node(const Battle& battle, std::array<Choices, 2> legal, float win_chance, Random& random) {
  Node& node = nodes_.emplace_back();
  node.visits = 1;
  for (const SideId id : kSides) {
    const Choices own = legal[index(id)];
    const Choice favourite = own.size() == 1 ? own[0] : evaluator_->greedy().best(battle, id, own, random);
    node.sides[index(id)].reset(own, favourite, id == SideId::P1 ? win_chance : 1 - win_chance);
  }
  return static_cast<std::int32_t>(nodes_.size() - 1);
}

// Who comes in decides much, so a turn that has stopped half way is first finished greedily.
inline float Tree::leaf_value(Battle& battle, FastDice& dice) const {
  const auto is_half_way = [&] { return battle.phase != Phase::Choosing; };
  play_while(is_half_way, evaluator_->teams(), battle, evaluator_->greedy(), evaluator_->greedy(), dice);
  return evaluator_->win_chance(battle);
}

// The node for a position, if it has been met before. If it is new, `line.unseen` is where to note its value.
inline const Tree::Node* Tree::node_for(const Battle& battle, std::array<Choices, 2> legal, Line& line,
                                        Random& random) {
  const std::uint32_t key = static_cast<std::uint32_t>(line.hash) | 1;
  Slot& slot = find(key);
  if (slot.key == 0 || slot.node < 0) {
    if (!may_grow_) return nullptr;
    if (std::exchange(slot.key, key) == 0) {
      line.unseen = &slot;
      return nullptr;
    }
    slot.node = add_node(battle, legal, -std::bit_cast<float>(slot.node), random);
  }
  const Node& node = nodes_[slot.node];
  line.steps[line.depth].node = slot.node;
  // Two keys can collide, and the engine must never get an illegal choice.
  return node.sides[0].legal == legal[0].bits() && node.sides[1].legal == legal[1].bits() ? &node : nullptr;
}

inline void Tree::descend(Battle& battle, Line& line, FastDice& dice) {
  const Teams& teams = evaluator_->teams();
  for (std::array<Choice, 2> chosen = opening_;; ++line.depth) {
    update(teams, battle, chosen[0], chosen[1], dice);
    if (battle.is_over() || line.depth == Line::kMaxDepth) return;
    const std::array legal = both_choices(teams, battle);
    line.hash = extend(line.hash, look_of(battle.sides[0], legal[0]) << 32 | look_of(battle.sides[1], legal[1]) << 8 |
                                      index(chosen[0]) << 4 | index(chosen[1]));
    const Node* node = node_for(battle, legal, line, dice.random());
    if (node == nullptr) return;
    const float exploration = kExploration * std::sqrt(node->visits);
    for (int side = 0; side < 2; ++side) {
      const int arm = node->sides[side].select(exploration);
      line.steps[line.depth].arms[side] = static_cast<std::uint8_t>(arm);
      chosen[side] = legal[side][arm];
    }
  }
}

inline void Tree::report(const Line& line, float win_chance) {
  if (line.unseen != nullptr) {
    line.unseen->node = std::bit_cast<std::int32_t>(-std::abs(win_chance));
    ++slots_used_;
  }
  for (const Line::Step& step : std::span(line.steps).first(line.depth)) {
    Node& node = nodes_[step.node];
    ++node.visits;
    node.sides[0].record(step.arms[0], win_chance);
    node.sides[1].record(step.arms[1], 1 - win_chance);
  }
  sum_ += win_chance;
  sum_of_squares_ += win_chance * win_chance;
}

void Tree::iterate(std::uint64_t times, bool may_grow) {
  may_grow_ = may_grow;
  reserve(may_grow ? static_cast<std::size_t>(times) : 0);
  Line line;
  for (std::uint64_t i = 0; i < times; ++i) {
    // Trees with one seed meet the same luck, so that their differences are less noisy than their values.
    FastDice dice(seed_ + iterations_++);
    Battle battle = *root_;
    line.restart();
    descend(battle, line, dice);
    report(line, leaf_value(battle, dice));
  }
}

}  // namespace thickclub
