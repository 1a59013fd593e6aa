#include "stadium/planning/plan_job.hpp"

#include <bit>
#include <utility>

namespace thickclub::stadium {
namespace {

// The share of the budget at which a stage ends.
constexpr double kSurveyEnds = 0.12;
constexpr double kEvolutionEnds = 0.86;
constexpr double kEvolutionEndsForSearch = 0.6;  // by the clock, its slow measurement needs the rest
constexpr double kRaceEnds = 0.94;
// The share of the budget for choosing the winner's picks, and as much for measuring them. A team that is given has
// nothing else to spend it on.
constexpr double kPicking = 0.03;
constexpr double kPickingAlone = 0.5;

constexpr std::size_t kFounders = 400;
constexpr std::size_t kFinalists = 9;
constexpr std::size_t kRaceCut = 3;       // one in this many goes on
constexpr double kAmpleBudget = 200'000;  // a fight. With less, each team gets fewer battles.
constexpr double kLeastDepth = 1.0 / 16;
constexpr std::uint32_t kGreatestDepth = 64;
constexpr std::size_t kPicksADepth = 500'000;  // in the ledger. It bounds the memory of a long search.
constexpr std::array<std::size_t, 3> kPickingWidths{kMostPicks, 12, 4};

// Work is counted in battles against the model.
constexpr std::uint64_t kTaskWork = 3'000;
constexpr std::size_t kPlanTasksInRound = 64;
constexpr std::uint64_t kSearchWork = 200;
constexpr std::uint64_t kBatchWork = 4'000;       // of one fight, in one round of measuring
constexpr std::uint64_t kMostBatchWork = 32'000;  // of all fights, so that a long run too ends on time
constexpr std::uint64_t kMostMeasured = 100'000;  // battles a fight, by the clock
constexpr double kHurriedBudget = 500'000;
constexpr double kMostEffort = 1 << 24;

constexpr std::uint64_t work_of(Opponent opponent) { return opponent == Opponent::Search ? kSearchWork : 1; }

Effort effort_of(std::size_t width, double battles_a_fight) {
  return {width,
          static_cast<std::uint32_t>(std::clamp(battles_a_fight / static_cast<double>(width), 1.0, kMostEffort))};
}

}  // namespace

PlanJob::PlanJob(PlanRequest asked)
    : campaign_(std::make_unique<Campaign>(std::move(asked))),
      ledger_(*campaign_),
      breeder_(*campaign_),
      population_(request().contenders),
      random_(derive_seed(request().seed, ~std::uint64_t{0})),
      scores_(campaign_->fights()) {
  if (request().contenders.size() == 1) stage_ = Stage::Picking;
  if (!request().picks.empty()) {
    stage_ = Stage::Measuring;
    leader_.entry = request().contenders.front();
    for (const Pick& pick : request().picks) leader_.appraisal.best.push_back({pick});
  }
}

// By the clock, this is a forecast from the pace so far.
double PlanJob::budget() const {
  constexpr double kFirstGuess = 1e6;
  const double whole = request().battles != 0 ? static_cast<double>(request().battles)
                       : played_ == 0         ? kFirstGuess
                                              : static_cast<double>(played_) / std::max(time_used_, 1e-4);
  return is_hurried_ ? std::min(whole, kHurriedBudget) : whole;
}

double PlanJob::used() const {
  if (is_hurried_) return 1;
  return request().battles == 0 ? time_used_ : static_cast<double>(played_) / static_cast<double>(request().battles);
}

double PlanJob::progress() const { return stage_ == Stage::Done ? 1 : std::min(used(), 0.99); }

// What is waiting gives way to a short choice of picks. A measurement must still reach every fight, so it stays.
void PlanJob::drop_backlog() {
  if (stage_ >= Stage::Measuring || queue_.empty()) return;
  for (const Order& order : std::exchange(queue_, {})) ledger_.withdraw(order);
  pick_round_ = 0;
}

void PlanJob::enqueue(const std::vector<Order>& orders) {
  for (Order order : orders) {
    const auto most = static_cast<std::uint32_t>(kTaskWork / work_of(order.opponent));
    for (std::uint32_t left = order.battles; left > 0; left -= order.battles) {
      order.battles = std::min(left, most);
      order.number = orders_made_++;
      queue_.push_back(order);
    }
  }
}

// Random teams, drawn ever more from the recruits that do well, teach the form guide.
void PlanJob::survey() {
  if (used() >= kSurveyEnds) return found_population();
  breeder_.rank(ledger_.guide());
  const int bias = 1 + static_cast<int>(3.5 * used() / kSurveyEnds);
  const auto teams = static_cast<std::size_t>(std::clamp(budget() / 4000, 32.0, 4000.0));
  std::vector<Order> orders;
  for (std::size_t i = 0; i < std::max(teams, campaign_->fights()); ++i) {
    const std::size_t fight = i % campaign_->fights();
    ledger_.sample(breeder_.draw(fight, bias, random_), fight, random_, orders);
  }
  enqueue(orders);
}

void PlanJob::found_population() {
  stage_ = Stage::Racing;
  if (!request().contenders.empty()) return;
  stage_ = Stage::Evolving;
  breeder_.rank(ledger_.guide());
  std::vector<Entry> founders;
  for (std::size_t i = 0; i < kFounders; ++i) {
    const Entry founder = breeder_.draw(campaign_->fights(), 3, random_);
    if (!std::ranges::contains(founders, founder)) founders.push_back(founder);
  }
  population_ = Population(founders);
}

void PlanJob::evolve() {
  const bool needs_time = request().opponent == Opponent::Search && request().battles == 0;
  if (used() >= (needs_time ? kEvolutionEndsForSearch : kEvolutionEnds) || depth_ > kGreatestDepth) {
    population_.rank(ledger_);
    population_.keep_best(kFinalists);
    race_round_ = budget() * (kRaceEnds - kEvolutionEnds) / 2;
    stage_ = Stage::Racing;
    return;
  }
  breeder_.rank(ledger_.guide());
  std::vector<Order> orders;
  const auto fights = static_cast<double>(campaign_->fights());
  const double depth = depth_ * std::clamp(budget() / (kAmpleBudget * fights), kLeastDepth, 1.0);
  population_.evolve(ledger_, breeder_, random_, depth, orders);
  leader_ = population_.best();
  // When little is left to learn at this depth, as when nearly the whole team is kept, it looks deeper.
  std::uint64_t battles = 0;
  for (const Order& order : orders) battles += order.battles;
  const bool is_full = ledger_.picks() > kPicksADepth * static_cast<std::size_t>(std::bit_width(depth_));
  if (is_full || static_cast<double>(battles) < 300 * std::min(depth, 1.0) * fights) depth_ *= 2;
  enqueue(orders);
}

// Successive halving, by thirds.
void PlanJob::race() {
  population_.rank(ledger_);
  leader_ = population_.best();
  if (race_round_ == 0) {
    double rounds = 0;
    for (std::size_t left = population_.size(); left > 1; left = (left + kRaceCut - 1) / kRaceCut) ++rounds;
    race_round_ = budget() * (kRaceEnds - kSurveyEnds) / std::max(rounds, 1.0);
  }
  if (std::exchange(has_raced_, true)) population_.keep_best((population_.size() + kRaceCut - 1) / kRaceCut);
  if (population_.size() == 1 || is_hurried_) {
    population_.keep_best(1);
    stage_ = Stage::Picking;
    return;
  }
  const double battles = race_round_ / static_cast<double>(population_.size() * campaign_->fights());
  std::vector<Order> orders;
  population_.study_all(ledger_, effort_of(5, battles), orders);
  enqueue(orders);
}

void PlanJob::pick() {
  population_.rank(ledger_);
  leader_ = population_.best();
  if (pick_round_ == kPickingWidths.size()) {
    stage_ = Stage::Measuring;
    return;
  }
  const double share = request().contenders.size() == 1 && !is_hurried_ ? kPickingAlone : kPicking;
  const double battles = budget() * share / static_cast<double>(kPickingWidths.size() * campaign_->fights());
  std::vector<Order> orders;
  population_.study_all(ledger_, effort_of(kPickingWidths[pick_round_++], battles), orders);
  enqueue(orders);
}

// These battles have had no say in the team or its picks.
void PlanJob::measure() {
  const std::uint64_t work = work_of(request().opponent);
  const double share = request().contenders.size() == 1 ? kPickingAlone : kPicking;
  const auto by_budget = static_cast<std::uint64_t>(budget() * share / static_cast<double>(campaign_->fights()));
  std::uint64_t due = request().measured_battles;
  if (due == 0) due = request().battles != 0 ? std::max<std::uint64_t>(by_budget / work, 100) : kMostMeasured;
  const bool is_late = is_hurried_ || (request().battles == 0 && request().measured_battles == 0 && used() >= 1);
  if (measured_ >= due || (measured_ > 0 && is_late)) {
    stage_ = Stage::Done;
    return;
  }
  const std::uint64_t batch_work = std::clamp<std::uint64_t>(kMostBatchWork / campaign_->fights(), work, kBatchWork);
  const auto batch = static_cast<std::uint32_t>(std::min(due - measured_, batch_work / work));
  std::vector<Order> orders;
  for (std::size_t fight = 0; fight < campaign_->fights(); ++fight) {
    const Prediction prediction = campaign_->predict(fight, request().team(leader_.entry));
    Apportioner shares(batch, random_);
    for (const Outcome& outcome : prediction.outcomes) {
      orders.push_back(campaign_->order(fight, leader_.entry, leader_.appraisal.best[fight].pick, outcome.trio));
      orders.back().opponent = request().opponent;
      orders.back().battles = shares.next(prediction.chance(outcome));
    }
  }
  measured_ += batch;
  enqueue(orders);
}

void PlanJob::advance() {
  switch (stage_) {
    case Stage::Surveying: return survey();
    case Stage::Evolving: return evolve();
    case Stage::Racing: return race();
    case Stage::Picking: return pick();
    case Stage::Measuring: return measure();
    case Stage::Done: return;
  }
}

std::vector<Message> PlanJob::next_round(double time_used) {
  require_fit(sent_.empty());
  time_used_ = std::max(time_used_, time_used);
  if (is_hurried_ && !std::exchange(has_dropped_backlog_, true)) drop_backlog();
  while (queue_.empty() && stage_ != Stage::Done) advance();
  std::vector<Message> tasks;
  while (!queue_.empty() && tasks.size() < kPlanTasksInRound) {
    Message& task = tasks.emplace_back();
    std::vector<Order>& orders = sent_.emplace_back();
    for (std::uint64_t work = 0; work < kTaskWork && !queue_.empty(); queue_.pop_front()) {
      append(task, orders.emplace_back(queue_.front()));
      work += (orders.back().battles + 1) * work_of(orders.back().opponent);
    }
  }
  return tasks;
}

void PlanJob::merge(std::span<const Message> results) {
  require_results(results.size(), sent_.size(), is_hurried_);
  std::vector<std::vector<ShardScore>> scores;
  for (std::size_t task = 0; task < results.size(); ++task) {
    const auto fits = [](const ShardScore& score, const Order& order) {
      return score.battles <= order.battles + 1 && score.wins <= score.battles;
    };
    require_fit(std::ranges::equal(scores.emplace_back(unpack<ShardScore>(results[task])), sent_[task], fits));
  }
  for (std::size_t task = 0; task < results.size(); ++task) {
    for (std::size_t i = 0; i < sent_[task].size(); ++i) {
      const Order& order = sent_[task][i];
      played_ += scores[task][i].battles;
      if (stage_ == Stage::Measuring) {
        scores_[order.fight] += scores[task][i];
      } else {
        ledger_.record(order, scores[task][i]);
      }
    }
  }
  for (; sent_.size() > results.size(); sent_.pop_back()) {
    queue_.insert(queue_.begin(), sent_.back().begin(), sent_.back().end());
  }
  sent_.clear();
}

Plan PlanJob::result() const {
  Plan plan{request().cups, request().objective, request().opponent, request().seed, played_};
  plan.is_measured = !std::ranges::contains(scores_, 0U, &Score::battles);
  for (const Entrant entrant : leader_.entry) {
    plan.team.push_back(request().recruits[entrant.recruit]);
    plan.team.back().pokemon.item = entrant.item;
  }
  const Team team = request().team(leader_.entry);
  for (std::size_t fight = 0; fight < leader_.appraisal.best.size(); ++fight) {
    const Rating& rating = leader_.appraisal.best[fight];
    plan.legs.push_back(
        leg_of(campaign_->predict(fight, team), rating.pick, plan.is_measured ? scores_[fight] : Score{}));
    if (plan.is_measured) continue;
    const double margin = kZ95 * rating.doubt;
    plan.legs.back().win_chance = {rating.wins, std::max(0.0, rating.wins - margin),
                                   std::min(1.0, rating.wins + margin)};
  }
  return plan;
}

}  // namespace thickclub::stadium
