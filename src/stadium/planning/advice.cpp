#include "stadium/planning/advice.hpp"

#include <cmath>
#include <tuple>

namespace thickclub::stadium {
namespace {

constexpr std::size_t kLeaders = 10;
constexpr std::size_t kLeadersAgainstSearch = 3;
constexpr std::uint64_t kScreeningForSearch = 60'000;
constexpr std::size_t kAdviceTasksInRound = 64;
constexpr double kLongBattle = 20;  // longer battles are fewer, by default and in a task
constexpr double kLikelyLead = 0.05;

struct Header {
  std::uint32_t number;  // which seeds the task
  std::uint32_t battles;
  std::uint32_t stage;
};

std::uint64_t default_battles(const AdviceOptions& options, bool is_exact) {
  const std::uint64_t against_a_model = is_exact ? 200'000 : 60'000;
  return (options.opponent == Opponent::Search ? 1'000 : against_a_model) / (options.is_rough ? 10 : 1);
}

double mean_wins(const Score& score) { return score.mean(score.wins); }

// Among equal chances, as when every battle is won, the cleaner and then the shorter comes first.
auto merit(const Score& score) {
  return std::tuple(mean_wins(score), score.mean(score.flawless), -score.mean(score.turns));
}

// When the battle is likely won anyway, noise would put a wasted turn first. So among choices that the battles cannot
// tell from the best, the quickest leads.
void rank_openings(std::vector<RatedChoice>& choices) {
  std::ranges::stable_sort(choices, std::greater(), [](const RatedChoice& one) { return merit(one.score); });
  const double best = mean_wins(choices.front().score);
  if (best < 0.5) return;
  const auto battles = static_cast<double>(choices.front().score.battles);
  const double noise = 1.96 * std::sqrt(2 * (best * (1 - best) + 1 / battles) / battles);
  std::ranges::stable_sort(choices, std::greater(), [&](const RatedChoice& one) {
    const bool as_good = mean_wins(one.score) >= best - noise;
    return std::pair(as_good, as_good ? -one.score.mean(one.score.turns) : mean_wins(one.score));
  });
}

std::string label(const Team& trio, Choice choice) {
  if (is_switch(choice)) return "switch to " + std::string(name(trio[position_of(choice)].species));
  return std::string(name(trio[0].moves[slot_of(choice)]));
}

Choices first_choices(const Team& trio) {
  return Choices::of((1U << known_moves(trio[0].moves).size()) - 1, (1U << trio.size()) - 2);
}

}  // namespace

// The two teams, and the trainer's pick from its own, for some battles.
struct AdviceJob::Deal {
  Team player;
  Trio slots;
  Team foes, guess;
  std::uint32_t battles;
};

AdviceJob::AdviceJob(const Trainer& trainer, const KnownTeam& six, const KnownTeam& player, AdviceOptions options)
    : trainer_(&trainer),
      six_(six),
      player_(player),
      options_(options),
      picks_(picks_of(*trainer.cup, player.draw(0))) {
  if (six.is_exact() && player.is_exact()) prediction_ = predict(trainer, six.exact(), player.exact());
  brevity_ = std::min(1.0, kLongBattle / sample_turns());
  if (options.battles == 0) options_.battles = scaled(default_battles(options, prediction_.has_value()));
  begin(Stage::Screening);
}

// The mean length of a few battles of each pick.
double AdviceJob::sample_turns() const {
  constexpr std::uint32_t kBattles = 4;
  Message task;
  append(task, Header{~0U, kBattles, index(Stage::Screening)});
  for (std::size_t pick = 0; pick < picks_.size(); ++pick) append(task, Trial{static_cast<std::uint16_t>(pick), 0});
  Score score;
  for (const auto& record : unpack<Record<std::uint32_t>>(work(task))) score += record.all;
  return score.mean(score.turns);
}

std::uint64_t AdviceJob::scaled(std::uint64_t battles) const {
  return static_cast<std::uint64_t>(std::ceil(static_cast<double>(battles) * brevity_));
}

std::vector<AdviceJob::Deal> AdviceJob::deal(std::uint32_t battles, Random& random) const {
  std::vector<Deal> deals;
  if (prediction_) {
    Apportioner shares(battles, random);
    for (const Outcome& outcome : prediction_->outcomes) {
      const std::uint32_t share = shares.next(prediction_->chance(outcome));
      if (share > 0)
        deals.push_back({prediction_->player, outcome.trio, trio_of(six_.exact(), outcome.trio), {}, share});
    }
    return deals;
  }
  // Every battle has teams of its own, so that the battles are independent.
  for (std::uint32_t i = 0; i < battles; ++i) {
    const Team player = player_.draw(random.next32());
    const Team six = six_.draw(random.next32());
    const Totals totals = rates_player(*trainer_) ? matchups(trainer_->ai, six, player).totals : Totals{};
    const Trio trio = Selector(*trainer_, six).choose(totals, game_seed(random.next32(), random.next32()));
    const Team guess = six_.is_exact() ? Team{} : trio_of(six_.draw(random.next32()), trio);
    deals.push_back({player, trio, trio_of(six, trio), guess, 1});
  }
  return deals;
}

Opponent AdviceJob::opponent_in(Stage stage) const {
  return stage == Stage::Screening ? sparring_partner(options_.opponent) : options_.opponent;
}

std::vector<AdviceJob::Row> AdviceJob::ranked(Stage stage) const {
  std::vector<Row> rows = rows_[index(stage)];
  std::ranges::stable_sort(rows, std::greater(), [](const Row& row) { return merit(row.record.all); });
  return rows;
}

// Screening and measuring take two fifths of the battles each, and the openings one.
void AdviceJob::begin(Stage stage) {
  stage_ = stage == Stage::Openings && (is_hurried_ || !player_.is_exact()) ? Stage::Done : stage;
  if (stage_ == Stage::Done) return;
  const bool searches = options_.opponent == Opponent::Search;
  std::vector<Row>& rows = rows_[index(stage)];
  std::uint64_t battles = options_.battles * 2 / 5;
  if (stage == Stage::Screening) {
    for (std::size_t pick = 0; pick < picks_.size(); ++pick) rows.push_back({{static_cast<std::uint16_t>(pick)}});
    if (searches) battles = scaled(prediction_ ? kScreeningForSearch : kScreeningForSearch / 4);
  } else if (stage == Stage::Measuring) {
    const std::vector<Row> screened = ranked(Stage::Screening);
    const std::size_t leaders = std::min(screened.size(), searches ? kLeadersAgainstSearch : kLeaders);
    for (std::size_t rank = 0; rank < leaders; ++rank) rows.push_back({screened[rank].trial});
    if (searches) battles *= 2;
  } else {
    const std::uint16_t best = ranked(Stage::Measuring).front().trial.pick;
    for (const Choice choice : first_choices(trio_of(player_.exact(), picks_[best]))) {
      rows.push_back({{best, index(choice)}});
    }
    battles /= 2;
  }
  left_ = std::max<std::uint64_t>(1, battles / rows.size());
}

std::vector<Message> AdviceJob::next_round(double /*time_used*/) {
  require_fit(tasks_out_ == 0);
  if (stage_ != Stage::Done && (left_ == 0 || (is_hurried_ && rows_[index(stage_)].front().record.all.battles > 0))) {
    begin(static_cast<Stage>(index(stage_) + 1));
  }
  std::vector<Message> tasks;
  if (stage_ == Stage::Done) return tasks;
  const std::vector<Row>& rows = rows_[index(stage_)];
  const bool is_slow = opponent_in(stage_) == Opponent::Search;
  const std::uint64_t size = std::max<std::uint64_t>(1, scaled(is_slow       ? 12
                                                               : prediction_ ? 12'000
                                                                             : 2'000) /
                                                            rows.size());
  while (left_ > 0 && tasks.size() < (is_hurried_ ? 2 : kAdviceTasksInRound)) {
    const std::uint64_t battles = std::min(left_, size);
    Message& task = tasks.emplace_back();
    append(task, Header{tasks_made_++, static_cast<std::uint32_t>(battles), index(stage_)});
    for (const Row& row : rows) append(task, row.trial);
    left_ -= battles;
  }
  tasks_out_ = tasks.size();
  return tasks;
}

Message AdviceJob::work(const Message& task) const {
  constexpr std::size_t kHeaderWords = sizeof(Header) / sizeof(std::uint32_t);
  require_fit(task.size() > kHeaderWords && task.size() <= kHeaderWords + kMostPicks);
  const Header header = unpack<Header>(std::span(task).first(kHeaderWords)).front();
  require_fit(header.battles <= kMostBattlesInTask && header.stage < index(Stage::Done));
  Random random(derive_seed(options_.seed, header.number));
  const std::vector<Deal> deals = deal(header.battles, random);

  Message result;
  for (const Trial trial : unpack<Trial>(std::span(task).subspan(kHeaderWords))) {
    require_fit(trial.pick < picks_.size() && trial.opening < kChoiceCount);
    const auto opening = static_cast<Choice>(trial.opening);
    Record<std::uint32_t> record;
    for (const Deal& dealt : deals) {
      const Team trio = trio_of(dealt.player, picks_[trial.pick]);
      require_fit(opening == Choice::Pass || first_choices(trio).contains(opening));
      const Bout bout{*trainer_, trio, dealt.foes, opponent_in(static_cast<Stage>(header.stage)), dealt.guess, opening};
      const BoutResult played = play(bout, dealt.battles, derive_seed(random.next32(), header.number));
      record.all += played.score;
      record.led[dealt.slots[0]] += played.score;
      for (std::size_t position = 0; position < kTrioSize; ++position) {
        record.brought[dealt.slots[position]] += played.score;
        record.knockouts[dealt.slots[position]] += played.knockouts[position];
      }
    }
    append(result, record);
  }
  return result;
}

void AdviceJob::merge(std::span<const Message> results) {
  require_results(results.size(), tasks_out_, is_hurried_);
  std::vector<Row> rows = rows_[index(stage_)];
  std::uint64_t played = 0;
  for (const Message& result : results) {
    const auto records = unpack<Record<std::uint32_t>>(result);
    require_fit(records.size() == rows.size());
    for (std::size_t i = 0; i < rows.size(); ++i) {
      auto& record = rows[i].record;
      record.all += records[i].all;
      for (std::size_t slot = 0; slot < kPartySize; ++slot) {
        record.brought[slot] += records[i].brought[slot];
        record.led[slot] += records[i].led[slot];
        record.knockouts[slot] += records[i].knockouts[slot];
      }
      if (opponent_in(stage_) == options_.opponent) played += records[i].all.battles;
    }
  }
  rows_[index(stage_)] = std::move(rows);
  played_ += played;
  tasks_out_ = 0;
}

double AdviceJob::progress() const {
  return stage_ == Stage::Done ? 1
                               : std::min(1.0, static_cast<double>(played_) / static_cast<double>(options_.battles));
}

std::vector<Threat> AdviceJob::threats(const Row& best) const {
  std::vector<Threat> threats;
  for (std::size_t slot = 0; slot < six_.lineup().size(); ++slot) {
    const Score& score = best.record.brought[slot];
    if (score.battles == 0) continue;
    const double brought = prediction_ ? prediction_->chance_to_bring(slot) : best.record.all.mean(score.battles);
    threats.push_back({six_.lineup()[slot], brought, score.mean(best.record.knockouts[slot]), score});
  }
  std::ranges::stable_sort(threats, std::greater(), [](const Threat& one) { return one.brought * one.knockouts; });
  return threats;
}

std::vector<Opening> AdviceJob::openings() const {
  const std::vector<Row>& rows = rows_[index(Stage::Openings)];
  std::vector<Opening> openings;
  if (rows.empty()) return openings;
  const Team trio = trio_of(player_.exact(), picks_[rows.front().trial.pick]);
  for (std::size_t slot = 0; slot < six_.lineup().size(); ++slot) {
    const auto& sample = rows.front().record;
    const double chance = prediction_ ? prediction_->chance_to_lead(slot) : sample.all.mean(sample.led[slot].battles);
    if (chance < kLikelyLead || sample.led[slot].battles == 0) continue;
    Opening& opening = openings.emplace_back(Opening{six_.lineup()[slot], chance});
    for (const Row& row : rows) {
      const auto choice = static_cast<Choice>(row.trial.opening);
      opening.choices.push_back({choice, label(trio, choice), row.record.led[slot]});
    }
    rank_openings(opening.choices);
  }
  std::ranges::stable_sort(openings, std::greater(), &Opening::chance);
  return openings;
}

Advice AdviceJob::result() const {
  Advice advice{trainer_, options_, player_.lineup()};
  advice.options.battles = played_;
  std::vector<Row> rows = ranked(Stage::Measuring);
  std::erase_if(rows, [](const Row& row) { return row.record.all.battles == 0; });
  // Screening against the model says nothing of `search`, so then only the leaders are listed.
  if (opponent_in(Stage::Screening) == options_.opponent) {
    const std::vector<Row> screened = ranked(Stage::Screening);
    rows.insert(rows.end(), screened.begin() + std::ssize(rows), screened.end());
  }
  for (const Row& row : rows) advice.picks.push_back({picks_[row.trial.pick], row.record.all});
  if (!rows.empty()) advice.threats = threats(rows.front());
  advice.openings = openings();
  return advice;
}

}  // namespace thickclub::stadium
