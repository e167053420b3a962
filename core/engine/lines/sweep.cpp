#include "engine/lines/sweep.hpp"

#include <array>
#include <bit>

#include "engine/lines/layer.hpp"
#include "engine/lines/row_polynomials.hpp"

namespace seabattle::lines {
namespace {

// Besides its checkpoints, a heat map needs the gradients below a row and above it.
constexpr int kGradientLayers = 2;

// The most rows that `checkpoints` layers can reverse, if each row is computed `repeats` times.
double reversible_rows(int checkpoints, int repeats) {
  return repeats < 0 ? 0 : choices(checkpoints + repeats, repeats);
}

// How many of `rows` rows come before the next checkpoint, by Griewank's binomial checkpointing.
int rows_before_checkpoint(int rows, int checkpoints) {
  int repeats = 1;
  while (reversible_rows(checkpoints, repeats) < rows) ++repeats;
  return static_cast<int>(std::max({1.0, reversible_rows(checkpoints, repeats - 2),
                                    rows - reversible_rows(checkpoints - 1, repeats)}));
}

// What the transitions need to know of the columns that ships cross one row in.
class ColumnSet {
 public:
  ColumnSet(const Usages& usages, const OrientedBoard& board, int max_crossing)
      : usages_(usages), board_(board), width_(board.size().columns), first_of_size_(1) {
    for (int size = 0; size <= max_crossing; ++size) {
      first_of_size_.push_back(first_of_size_.back() + static_cast<int>(choices(width_, size)));
      for (int column = 0; column < width_; ++column) {
        choices_.push_back(static_cast<int>(choices(column, size + 1)));
      }
    }
  }

  [[nodiscard]] int all_sets() const { return first_of_size_.back(); }

  void assign(int row, std::span<const int> columns) {
    row_ = row;
    columns_ = columns;
    berths_ = 0;
    crossed_below_ = 0;
    for (int i = 0; i < std::ssize(columns); ++i) {
      for (int type = 0; type < usages_.long_types(); ++type) {
        const int ship = i * kMaxLongTypes + type;
        if (board_.has_berth(place_of(ship))) berths_ |= std::uint64_t{1} << ship;
      }
      if (board_.is_crossed({row + 1, columns[i]})) crossed_below_ |= 1U << i;
      // Sets of one size are numbered in the combinatorial number system.
      for (unsigned subset = 0; subset < 1U << i; ++subset) {
        const int size = std::popcount(subset);
        numbers_[subset | 1U << i] = numbers_[subset] + first_of_size_[size + 1] -
                                     first_of_size_[size] + choices_[size * width_ + columns[i]];
      }
    }
  }

  // The subset's number among all sets. The empty set is 0.
  [[nodiscard]] int number_of(unsigned subset) const { return numbers_[subset]; }
  [[nodiscard]] bool allows(const Start& start) const { return (start.ships & ~berths_) == 0; }
  [[nodiscard]] bool allows(const Finish& finish) const {
    return (finish.subset & ~crossed_below_) == 0;
  }
  // `ship` is a bit of Start::ships.
  [[nodiscard]] int place_of(int ship) const {
    return board_.place({row_, columns_[ship / kMaxLongTypes]}, ship % kMaxLongTypes,
                        Direction::kCrossing);
  }

 private:
  const Usages& usages_;
  const OrientedBoard& board_;
  int width_;
  std::vector<int> first_of_size_;
  std::vector<int> choices_;
  int row_ = 0;
  std::span<const int> columns_;
  std::uint64_t berths_ = 0;
  unsigned crossed_below_ = 0;
  std::array<int, 1U << kMaxCrossing> numbers_{};
};

template <class Number>
class Sweep {
 public:
  Sweep(const Usages& usages, const OrientedBoard& board, const TransitionTable& table,
        const Progress& progress)
      : board_(board),
        table_(table),
        progress_(progress),
        rows_(board.size().rows),
        set_(usages, board, static_cast<int>(table.by_size.size()) - 1),
        polynomials_(usages, board, static_cast<int>(table.by_size.size()) - 1) {
    int widest = 0;
    for (int row = 0; row < rows_; ++row) widest = std::max(widest, board.crossed_in(row));
    std::size_t inner_size = 0;
    for (int size = 0; size < std::ssize(table.by_size); ++size) {
      const Transitions& transitions = table.by_size[size];
      layer_counts_ += static_cast<std::int64_t>(choices(widest, size)) * transitions.outer_size;
      inner_size = std::max<std::size_t>(inner_size, transitions.inner_size);
    }
    inner_.resize(inner_size);
    inner_gradient_.resize(inner_size);
    first_.reset(set_.all_sets(), outer_size(0));
    *first_.open(0, outer_size(0)) = 1;
  }

  SweepResult<Number> run(bool with_uses, Budget budget) {
    budget.charge(std::int64_t{16} * std::ssize(inner_) + std::int64_t{8} * set_.all_sets());
    const std::int64_t layer_bytes = 8 * (layer_counts_ + set_.all_sets());
    budget.charge(layer_bytes * (with_uses ? kGradientLayers + 1 : 2));
    if (!with_uses) {
      advance(first_, 0, rows_, gradient_);
      const Number* block = gradient_.open(0, outer_size(0));
      for (const std::uint32_t state : table_.complete) result_.total += block[state];
      return std::move(result_);
    }

    result_.uses.resize(board_.places());
    checkpoints_.resize(std::min<std::int64_t>(rows_, 1 + budget.left() / layer_bytes));
    reset(gradient_);
    Number* block = gradient_.open(0, outer_size(0));
    for (const std::uint32_t state : table_.complete) block[state] = 1;
    reverse(first_, 0, rows_, static_cast<int>(checkpoints_.size()));
    result_.total = *gradient_.open(0, outer_size(0));
    return std::move(result_);
  }

 private:
  [[nodiscard]] std::size_t outer_size(unsigned subset) const {
    return table_.by_size[std::popcount(subset)].outer_size;
  }
  void reset(Layer<Number>& layer) { layer.reset(set_.all_sets(), layer_counts_); }

  void report() const {
    // A row takes about three times as long backwards.
    const int work = result_.uses.empty() ? rows_ : 4 * rows_;
    progress_((rows_reached_ + 3.0 * rows_reversed_) / work);
  }

  // Computes the layer above row `last` from the one above row `first`.
  void advance(const Layer<Number>& start, int first, int last, Layer<Number>& end) {
    const Layer<Number>* above = &start;
    for (int row = first; row < last; ++row) {
      Layer<Number>& below = (last - row) % 2 == 1 ? end : spare_;
      reset(below);
      scan(row, *above, below, false);
      above = &below;
      rows_reached_ = std::max(rows_reached_, row + 1);
      report();
    }
  }

  // Takes `gradient_` from above row `last` to above row `first`, where the layer is `start`.
  void reverse(const Layer<Number>& start, int first, int last, int checkpoints) {
    while (last - first > 1) {
      const int middle = first + rows_before_checkpoint(last - first, checkpoints);
      Layer<Number>& checkpoint = checkpoints_[checkpoints - 1];
      advance(start, first, middle, checkpoint);
      reverse(checkpoint, middle, last, checkpoints - 1);
      last = middle;
    }
    reset(spare_);
    scan(first, start, spare_, true);
    std::swap(gradient_, spare_);
    ++rows_reversed_;
    report();
  }

  // Writes the counts below the row to `out`, or, backwards, the gradients above it.
  void scan(int row, const Layer<Number>& above, Layer<Number>& out, bool is_backwards) {
    polynomials_.for_each_set(
        row, is_backwards ? result_.uses.data() : nullptr,
        [&](std::span<const int> columns, const Number* polynomial, Number* polynomial_gradient) {
          const Transitions& transitions = table_.by_size[columns.size()];
          set_.assign(row, columns);
          if (!start(transitions, above)) return;
          if (!is_backwards) return finish(transitions, polynomial, out);
          finish_back(transitions, polynomial, polynomial_gradient);
          start_back(transitions, above, out);
        });
  }

  // Fills the inner block. Returns false if nothing leads to it.
  bool start(const Transitions& transitions, const Layer<Number>& above) {
    bool is_reached = false;
    for (const Start& start : transitions.starts) {
      const Number* block = above.find(set_.number_of(start.subset));
      if (block == nullptr || !set_.allows(start)) continue;
      if (!is_reached) std::fill_n(inner_.begin(), transitions.inner_size, 0);
      is_reached = true;
      add_forward<Number>(start.moves, 1, block, inner_.data());
    }
    return is_reached;
  }

  void finish(const Transitions& transitions, const Number* polynomial, Layer<Number>& below) {
    for (const Finish& finish : transitions.finishes) {
      if (polynomial[finish.term] == 0 || !set_.allows(finish)) continue;
      Number* block = below.open(set_.number_of(finish.subset), outer_size(finish.subset));
      add_forward(finish.moves, polynomial[finish.term], inner_.data(), block);
    }
  }

  void finish_back(const Transitions& transitions, const Number* polynomial,
                   Number* polynomial_gradient) {
    std::fill_n(inner_gradient_.begin(), transitions.inner_size, 0);
    for (const Finish& finish : transitions.finishes) {
      const Number* block = gradient_.find(set_.number_of(finish.subset));
      if (block == nullptr || polynomial[finish.term] == 0) continue;
      polynomial_gradient[finish.term] += add_backward(
          finish.moves, polynomial[finish.term], inner_.data(), inner_gradient_.data(), block);
    }
  }

  void start_back(const Transitions& transitions, const Layer<Number>& above,
                  Layer<Number>& above_gradient) {
    for (const Start& start : transitions.starts) {
      const int set = set_.number_of(start.subset);
      const Number* block = above.find(set);
      if (block == nullptr || !set_.allows(start)) continue;
      const auto placements = add_backward<Number>(
          start.moves, 1, block, above_gradient.open(set, outer_size(start.subset)),
          inner_gradient_.data());
      for (std::uint64_t ships = start.ships; ships != 0; ships &= ships - 1) {
        result_.uses[set_.place_of(std::countr_zero(ships))] += placements;
      }
    }
  }

  const OrientedBoard& board_;
  const TransitionTable& table_;
  const Progress& progress_;
  int rows_;
  ColumnSet set_;
  RowPolynomials<Number> polynomials_;
  std::int64_t layer_counts_ = 0;
  std::vector<Number> inner_;
  std::vector<Number> inner_gradient_;
  // Above the first row.
  Layer<Number> first_;
  Layer<Number> spare_;
  Layer<Number> gradient_;
  std::vector<Layer<Number>> checkpoints_;
  int rows_reached_ = 0;
  int rows_reversed_ = 0;
  SweepResult<Number> result_;
};

}  // namespace

double choices(int all, int chosen) {
  double ways = 1;
  for (int i = 0; i < chosen && ways > 0; ++i) ways = ways * (all - i) / (i + 1);
  return ways;
}

int layers_for_heat_map(int rows, int repeats) {
  int checkpoints = 1;
  while (reversible_rows(checkpoints, repeats) < rows) ++checkpoints;
  return checkpoints + kGradientLayers;
}

template <class Number>
SweepResult<Number> sweep(const Usages& usages, const OrientedBoard& board,
                          const TransitionTable& table, bool with_uses, Budget budget,
                          const Progress& progress) {
  return Sweep<Number>(usages, board, table, progress).run(with_uses, budget);
}

template SweepResult<std::uint64_t> sweep(const Usages&, const OrientedBoard&,
                                          const TransitionTable&, bool, Budget, const Progress&);
template SweepResult<double> sweep(const Usages&, const OrientedBoard&, const TransitionTable&,
                                   bool, Budget, const Progress&);

}  // namespace seabattle::lines
