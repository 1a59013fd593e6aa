#include "search/matrix_game.hpp"

#include <numeric>
#include <utility>

namespace thickclub {
namespace {

constexpr double kZero = 1e-12;

// The simplex method on a condensed tableau. With 1 added to each payoff, p2's mix divided by the value is the y that
// has the greatest sum while no row of (payoffs × y) exceeds 1. p1's mix is the dual.
class Tableau {
 public:
  explicit Tableau(const MatrixGame& game) : rows_(game.sizes[0]), columns_(game.sizes[1]) {
    for (int row = 0; row < rows_; ++row) {
      for (int column = 0; column < columns_; ++column) cells_[row][column] = game.payoffs[row][column] + 1;
      cells_[row][columns_] = 1;
    }
    std::fill_n(cells_[rows_].begin(), columns_, -1);
    std::iota(column_labels_.begin(), column_labels_.end(), 0);
    std::iota(row_labels_.begin(), row_labels_.end(), kMostChoices);
  }

  // Bland's rule: taking the lowest label among equals cannot cycle. Returns whether there was anything to improve.
  bool improve() {
    int column = -1;
    for (int c = 0; c < columns_; ++c) {
      if (cells_[rows_][c] < -kZero && (column < 0 || column_labels_[c] < column_labels_[column])) column = c;
    }
    const int row = column < 0 ? -1 : tightest_row(column);
    if (row >= 0) pivot(row, column);
    return row >= 0;
  }

  Equilibrium equilibrium() const {
    const double scale = 1 / cells_[rows_][columns_];
    Equilibrium found{.value = std::clamp(scale - 1, 0.0, 1.0)};
    const auto share = [&](double cell) { return cell < kZero ? 0 : std::min(1.0, cell * scale); };
    for (int c = 0; c < columns_; ++c) {
      if (column_labels_[c] >= kMostChoices) found.mixes[0][column_labels_[c] - kMostChoices] = share(cells_[rows_][c]);
    }
    for (int r = 0; r < rows_; ++r) {
      if (row_labels_[r] < kMostChoices) found.mixes[1][row_labels_[r]] = share(cells_[r][columns_]);
    }
    return found;
  }

 private:
  int tightest_row(int column) const {
    constexpr double kLeastPivot = 1e-9;
    int row = -1;
    double least = 0;
    for (int r = 0; r < rows_; ++r) {
      if (cells_[r][column] < kLeastPivot) continue;
      const double ratio = std::max(0.0, cells_[r][columns_]) / cells_[r][column];
      if (row < 0 || ratio < least || (ratio == least && row_labels_[r] < row_labels_[row])) {
        row = r;
        least = ratio;
      }
    }
    return row;
  }

  void pivot(int row, int column) {
    const double inverse = 1 / cells_[row][column];
    cells_[row][column] = 1;
    for (double& cell : cells_[row]) cell *= inverse;
    const Row pivot_row = cells_[row];
    for (int r = 0; r <= rows_; ++r) {
      if (r == row) continue;
      const double factor = std::exchange(cells_[r][column], 0);
      for (int c = 0; c <= kMostChoices; ++c) cells_[r][c] -= factor * pivot_row[c];
    }
    std::swap(row_labels_[row], column_labels_[column]);
  }

  using Row = std::array<double, kMostChoices + 1>;

  int rows_;
  int columns_;
  std::array<Row, kMostChoices + 1> cells_{};  // the last row is the objective, and the last column the limits
  // Labels below kMostChoices are p2's choices, and the others p1's.
  std::array<int, kMostChoices> row_labels_{};
  std::array<int, kMostChoices> column_labels_{};
};

}  // namespace

int draw_from(const PerChoice& mix, Random& random) {
  double rest = random.fraction();
  for (int rank = 0; rank < kMostChoices; ++rank) {
    rest -= mix[rank];
    if (rest < 0) return rank;
  }
  return static_cast<int>(std::ranges::max_element(mix) - mix.begin());  // the shares fell short by a rounding error
}

Equilibrium MatrixGame::solve() const {
  constexpr int kMostPivots = 1000;  // against rounding errors; real games take about ten
  Tableau tableau(*this);
  for (int pivots = 0; pivots < kMostPivots && tableau.improve();) ++pivots;
  return tableau.equilibrium();
}

PerChoice MatrixGame::against(SideId side, const PerChoice& foe_mix) const {
  PerChoice chances{};
  for (int own = 0; own < sizes[index(side)]; ++own) {
    for (int foe = 0; foe < sizes[index(other(side))]; ++foe) {
      chances[own] += foe_mix[foe] * (side == SideId::P1 ? payoffs[own][foe] : 1 - payoffs[foe][own]);
    }
  }
  return chances;
}

MatrixGame MatrixGame::blended(SideId side, const PerChoice& chances, double share) const {
  MatrixGame game = *this;
  for (int row = 0; row < sizes[0]; ++row) {
    for (int column = 0; column < sizes[1]; ++column) {
      double& payoff = game.payoffs[row][column];
      payoff += share * ((side == SideId::P1 ? chances[row] : 1 - chances[column]) - payoff);
    }
  }
  return game;
}

}  // namespace thickclub
