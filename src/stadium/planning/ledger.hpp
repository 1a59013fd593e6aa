// All that the planner knows of how picks fare. Results are kept by pick and by the trainer's trio, so they serve every
// team that has those three, whatever it makes the trainer bring.
#pragma once

#include <map>
#include <unordered_map>

#include "stadium/planning/form_guide.hpp"

namespace thickclub::stadium {

// A pick against all the trios that its team draws out.
struct Rating {
  Pick pick;
  float wins = 0;   // the chance
  float doubt = 0;  // about one standard error of that
  float turns = 0;  // only if the objective counts them
};

struct Appraisal {
  double cost = 0;           // the tries, or the turns, that clearing is expected to take
  std::vector<Rating> best;  // by fight
};

// How far to look into each fight: the most picks to try, and the battles that each should come to have.
struct Effort {
  std::size_t width;
  std::uint32_t battles;
};

// The expected cost of getting past one more fight, when a loss means starting again.
constexpr double cost_after(double spent, double turns, double wins) { return (spent + turns) / wins; }

class Ledger {
 public:
  explicit Ledger(const Campaign& campaign);

  const FormGuide& guide() const { return wins_; }
  std::size_t picks() const { return cells_.size(); }

  Appraisal appraise(const Entry& entry);

  // Orders the battles that are missing, for the picks that could still be the best.
  void study(const Entry& entry, Effort effort, std::vector<Order>& orders);

  // Orders a few battles of random picks, for the form guide alone.
  void sample(const Entry& entry, std::size_t fight, Random& random, std::vector<Order>& orders);

  // For an order that will not be played after all.
  void withdraw(const Order& order);

  void record(const Order& order, const ShardScore& score);

 private:
  struct Scene {
    Trio foes;
    float chance;
  };
  using Scenes = FixedVector<Scene, kMostPicks>;
  using Ratings = FixedVector<Rating, kMostPicks>;

  struct Cell {
    Trio foes;
    std::uint32_t ordered = 0, battles = 0, wins = 0;
    float turns = 0;
  };

  // A fight at one level.
  struct Front {
    Team six;
    Selector selector;
    std::vector<std::optional<Totals>> columns;  // by recruit, without and with its own item
  };

  Front& front(std::size_t fight, std::uint8_t level);
  Scenes scenes(const Entry& entry, std::size_t fight);
  Ratings rate(const Entry& entry, std::size_t fight, const Scenes& scenes, std::span<const Pick> picks) const;
  void for_each_fight(const Entry& entry, Appraisal& appraisal, auto visit);
  Cell& cell(const Order& order);

  const Campaign* campaign_;
  FormGuide wins_;
  std::optional<FormGuide> turns_;
  std::map<std::pair<std::size_t, std::uint8_t>, Front> fronts_;
  std::unordered_map<std::uint64_t, std::vector<Cell>> cells_;  // by fight, level and pick
};

}  // namespace thickclub::stadium
