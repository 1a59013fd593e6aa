#include "stadium/planning/ledger.hpp"

#include <cmath>
#include <utility>

namespace thickclub::stadium {
namespace {

// The form guide for turns counts in steps of this many from a usual battle, so that its terms are of a size with
// log-odds.
constexpr float kUsualTurns = 10;
constexpr float kTurnStep = 3;

// The most battles that the form guide's guess can count for.
constexpr float kMostTrust = 200;
constexpr float kOptimism = 1.5F;  // in standard errors

constexpr float to_turns(float sum) { return std::max(2.0F, kUsualTurns + kTurnStep * sum); }

constexpr std::uint64_t code_of(Entrant entrant) { return entrant.recruit * kItemKinds + kind_of(entrant.item) + 1; }

// Those behind the lead count in either order.
constexpr std::uint64_t key_of(std::size_t fight, std::uint8_t level,
                               const std::array<std::uint64_t, kTrioSize>& codes) {
  static_assert(kMostRecruits * kItemKinds < 1U << 16);
  return std::uint64_t{fight} << 56 | std::uint64_t{level} << 48 | codes[0] << 32 | std::min(codes[1], codes[2]) << 16 |
         std::max(codes[1], codes[2]);
}

// A form guide's terms for one team against one trio.
class Terms {
 public:
  Terms() = default;
  Terms(const FormGuide& guide, const Entry& entry, std::size_t fight, std::uint8_t level, const Trio& foes) {
    const float base = guide.base(fight, level, foes);
    for (std::size_t slot = 0; slot < entry.size(); ++slot) {
      members_[slot] = guide.member(fight, entry[slot], foes);
      leads_[slot] = base + guide.lead(fight, entry[slot], foes);
    }
  }

  float sum(const Pick& pick) const {
    float total = leads_[pick[0]];
    for (const std::size_t slot : pick) total += members_[slot];
    return total;
  }

 private:
  std::array<float, kPartySize> members_{}, leads_{};
};

}  // namespace

Ledger::Ledger(const Campaign& campaign)
    : campaign_(&campaign), wins_(campaign.fights(), campaign.request().recruits.size()) {
  if (campaign.request().objective == Objective::FewestTurns) turns_ = wins_;
}

Ledger::Front& Ledger::front(std::size_t fight, std::uint8_t level) {
  auto found = fronts_.find({fight, level});
  if (found == fronts_.end()) {
    const Team six = campaign_->foes(fight, level);
    found = fronts_.emplace(std::pair(fight, level), Front{six, Selector(campaign_->trainer(fight), six)}).first;
    found->second.columns.resize(2 * campaign_->request().recruits.size());
  }
  return found->second;
}

Ledger::Scenes Ledger::scenes(const Entry& entry, std::size_t fight) {
  const Trainer& trainer = campaign_->trainer(fight);
  if (!rates_player(trainer)) return {{kAnyTrio, 1}};
  Front& at = front(fight, campaign_->raised_level(fight, entry));
  FixedVector<Totals, kPartySize> columns;
  for (const Entrant entrant : entry) {
    // A berry makes no difference to the trainer.
    auto& column = at.columns[2U * entrant.recruit + (kind_of(entrant.item) == kRentalBerries.size() ? 1 : 0)];
    if (!column) column = plain_matchups(trainer.ai, at.six, {campaign_->request().pokemon(entrant)})[0];
    columns.push_back(*column);
  }
  const Odds odds = at.selector.odds(matchups(trainer.ai, at.six, columns).totals);
  const auto denominator = static_cast<float>(at.selector.denominator());
  Scenes scenes;
  for (std::size_t i = 0; i < at.selector.options().size(); ++i) {
    for (std::size_t lead = 0; lead < kTrioSize; ++lead) {
      if (odds[i][lead] == 0) continue;
      scenes.push_back({led_by(at.selector.options()[i], lead), static_cast<float>(odds[i][lead]) / denominator});
    }
  }
  return scenes;
}

// Each result is pulled towards the form guide's guess, by as much as the guess is worth. That keeps a lucky run from
// passing for a good pick.
Ledger::Ratings Ledger::rate(const Entry& entry, std::size_t fight, const Scenes& scenes,
                             std::span<const Pick> picks) const {
  const std::uint8_t level = campaign_->raised_level(fight, entry);
  std::array<std::uint64_t, kPartySize> codes{};
  std::ranges::transform(entry, codes.begin(), code_of);
  Ratings ratings;
  FixedVector<std::span<const Cell>, kMostPicks> played;
  for (const Pick& pick : picks) {
    std::array<std::uint64_t, kTrioSize> picked{};
    std::ranges::transform(pick, picked.begin(), [&](std::size_t slot) { return codes[slot]; });
    const auto found = cells_.find(key_of(fight, level, picked));
    played.push_back(found == cells_.end() ? std::span<const Cell>() : found->second);
    ratings.push_back({pick});
  }
  for (const Scene& scene : scenes) {
    const Terms wins(wins_, entry, fight, level, scene.foes);
    const Terms turns = turns_ ? Terms(*turns_, entry, fight, level, scene.foes) : Terms();
    for (std::size_t i = 0; i < picks.size(); ++i) {
      const auto found = std::ranges::find(played[i], scene.foes, &Cell::foes);
      const Cell seen = found == played[i].end() ? Cell{} : *found;
      const float guess = logistic(wins.sum(picks[i]));
      const float trust = std::min(kMostTrust, 1 / (guess * (1 - guess) * kMisfit));
      const float share = 1 / (trust + static_cast<float>(seen.battles));
      const float chance = (trust * guess + static_cast<float>(seen.wins)) * share;
      ratings[i].wins += scene.chance * chance;
      ratings[i].doubt += scene.chance * std::sqrt(chance * (1 - chance) * share);
      if (!turns_) continue;
      constexpr float kTrustInTurns = 4;
      ratings[i].turns += scene.chance * (kTrustInTurns * to_turns(turns.sum(picks[i])) + seen.turns) /
                          (kTrustInTurns + static_cast<float>(seen.battles));
    }
  }
  return ratings;
}

// Calls visit(fight, scenes, ratings, cost so far, cost after the best pick). Under `clear` the cost is the tries at
// the whole run. Under `fewest-turns` it is the turns, and a loss starts only its own cup again.
void Ledger::for_each_fight(const Entry& entry, Appraisal& appraisal, auto visit) {
  const Team team = campaign_->request().team(entry);
  FixedVector<Pick, kMostPicks> picks;
  double spent = turns_ ? 0 : 1;
  for (std::size_t fight = 0; fight < campaign_->fights(); ++fight) {
    const Cup& cup = *campaign_->trainer(fight).cup;
    if (fight == 0 || &cup != campaign_->trainer(fight - 1).cup) {
      picks = picks_of(cup, team);
      if (turns_) appraisal.cost += std::exchange(spent, 0);
    }
    const Scenes met = scenes(entry, fight);
    Ratings ratings = rate(entry, fight, met, picks);
    const auto cost = [&](const Rating& rating) { return cost_after(spent, rating.turns, rating.wins); };
    const Rating best = std::ranges::min(ratings, {}, cost);
    visit(fight, met, ratings, spent, cost(best));
    appraisal.best.push_back(best);
    spent = cost(best);
  }
  appraisal.cost += spent;
}

Appraisal Ledger::appraise(const Entry& entry) {
  Appraisal appraisal;
  for_each_fight(entry, appraisal, [](const auto&...) {});
  return appraisal;
}

Ledger::Cell& Ledger::cell(const Order& order) {
  std::array<std::uint64_t, kTrioSize> codes{};
  std::ranges::transform(order.members(), codes.begin(), code_of);
  std::vector<Cell>& cells = cells_[key_of(order.fight, order.level, codes)];
  const auto found = std::ranges::find(cells, order.foes, &Cell::foes);
  return found != cells.end() ? *found : cells.emplace_back(Cell{order.foes});
}

void Ledger::study(const Entry& entry, Effort effort, std::vector<Order>& orders) {
  Appraisal unused;
  for_each_fight(entry, unused, [&](std::size_t fight, const Scenes& met, Ratings& ratings, double spent, double best) {
    const auto hope = [&](const Rating& rating) {
      return cost_after(spent, rating.turns * (1 - rating.doubt), rating.wins + kOptimism * rating.doubt);
    };
    std::ranges::stable_sort(ratings, std::less(), hope);
    const bool tries_all = effort.width == kMostPicks;
    for (const Rating& rating : std::span(ratings).first(std::min(effort.width, ratings.size()))) {
      if (!tries_all && hope(rating) > best) break;
      // A fight that is as good as won needs fewer battles for the same doubt about the whole run.
      const float stakes = tries_all ? 1 : std::clamp(4 * (1 - rating.wins), 0.5F, 2.0F);
      for (const Scene& scene : met) {
        Order order = campaign_->order(fight, entry, rating.pick, scene.foes);
        const auto due =
            static_cast<std::uint32_t>(std::ceil(stakes * scene.chance * static_cast<float>(effort.battles)));
        Cell& known = cell(order);
        if (4 * std::uint64_t{known.ordered} >= 3 * std::uint64_t{due}) continue;
        order.battles = due - std::exchange(known.ordered, due);
        order.is_for_ledger = 1;
        orders.push_back(order);
      }
    }
  });
}

void Ledger::sample(const Entry& entry, std::size_t fight, Random& random, std::vector<Order>& orders) {
  constexpr std::uint32_t kPicks = 6;
  constexpr std::uint32_t kBattles = 3;
  const auto picks = picks_of(*campaign_->trainer(fight).cup, campaign_->request().team(entry));
  Apportioner shares(kPicks, random);
  for (const Scene& scene : scenes(entry, fight)) {
    for (std::uint32_t left = shares.next(scene.chance); left > 0; --left) {
      orders.push_back(campaign_->order(fight, entry, picks[random.below(static_cast<int>(picks.size()))], scene.foes));
      orders.back().battles = kBattles;
    }
  }
}

void Ledger::withdraw(const Order& order) {
  if (order.is_for_ledger != 0) cell(order).ordered -= order.battles;
}

void Ledger::record(const Order& order, const ShardScore& score) {
  const auto battles = static_cast<float>(score.battles);
  const auto turns = static_cast<float>(score.turns);
  // The curvature is taken between the guess and the result, so that a guess near 0 or 1 is not flung far past it.
  const float guess = logistic(wins_.sum(order));
  const float between = (guess * 3 + static_cast<float>(score.mean(score.wins))) / 4;
  wins_.learn(order, static_cast<float>(score.wins) - battles * guess, battles * between * (1 - between));
  if (turns_) turns_->learn(order, (turns - battles * kUsualTurns) / kTurnStep - battles * turns_->sum(order), battles);
  if (order.is_for_ledger == 0) return;
  Cell& known = cell(order);
  known.battles += score.battles;
  known.wins += score.wins;
  known.turns += turns;
}

}  // namespace thickclub::stadium
