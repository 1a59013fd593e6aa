// The teams that are still in the running.
#pragma once

#include "stadium/planning/breeder.hpp"
#include "stadium/planning/ledger.hpp"

namespace thickclub::stadium {

struct Contender {
  Entry entry;
  Appraisal appraisal;
};

class Population {
 public:
  explicit Population(const std::vector<Entry>& entries);

  std::size_t size() const { return contenders_.size(); }
  const Contender& best() const { return contenders_.front(); }

  // Appraises them all afresh, and puts the best first.
  void rank(Ledger& ledger);

  // One generation: tries variations of the better teams on paper, takes in the most promising, and orders battles for
  // them and for the leaders. `depth` multiplies those battles.
  void evolve(Ledger& ledger, const Breeder& breeder, Random& random, double depth, std::vector<Order>& orders);

  void keep_best(std::size_t count);
  void study_all(Ledger& ledger, Effort effort, std::vector<Order>& orders) const;

 private:
  bool has(const Entry& entry) const;
  void thin_out();

  std::vector<Contender> contenders_;
};

}  // namespace thickclub::stadium
