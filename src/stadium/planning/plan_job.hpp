// The search for a plan. docs/plan.md describes its stages.
#pragma once

#include <deque>
#include <memory>

#include "stadium/planning/plan.hpp"
#include "stadium/planning/population.hpp"

namespace thickclub::stadium {

class PlanJob final : public Job {
 public:
  // Trusts the request.
  explicit PlanJob(PlanRequest asked);

  std::vector<Message> next_round(double time_used) override;
  Message work(const Message& task) const override { return campaign_->work(task); }
  void merge(std::span<const Message> results) override;
  void wrap_up() override { is_hurried_ = true; }
  double progress() const override;

  const PlanRequest& request() const { return campaign_->request(); }
  Plan result() const;

  // The team of result(), as the request numbers its members.
  const Entry& entry() const { return leader_.entry; }

 private:
  enum class Stage : std::uint8_t { Surveying, Evolving, Racing, Picking, Measuring, Done };

  double budget() const;
  double used() const;
  void advance();
  void survey();
  void found_population();
  void evolve();
  void race();
  void pick();
  void measure();
  void drop_backlog();
  void enqueue(const std::vector<Order>& orders);

  std::unique_ptr<const Campaign> campaign_;  // on the heap, so that what points to it survives a move
  Ledger ledger_;
  Breeder breeder_;
  Population population_;
  Random random_;
  Contender leader_;
  std::vector<Score> scores_;  // of the last measurement, by fight

  Stage stage_ = Stage::Surveying;
  std::deque<Order> queue_;
  std::vector<std::vector<Order>> sent_;  // by task
  std::uint32_t orders_made_ = 0;
  std::uint64_t played_ = 0;
  double time_used_ = 0;
  std::uint32_t depth_ = 1;
  double race_round_ = 0;  // battles
  std::size_t pick_round_ = 0;
  std::uint64_t measured_ = 0;  // battles ordered for each fight
  bool has_raced_ = false;
  bool is_hurried_ = false;
  bool has_dropped_backlog_ = false;
};

}  // namespace thickclub::stadium
