// The ways to lay ships along one row, by usage, for each set of columns that other ships cross.
//
// The sets are visited depth first. A set's polynomial is the product of two: the ways up to its
// last column, which extend those of its parent, and the ways after it, which all sets share.
#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "engine/lines/oriented_board.hpp"
#include "engine/lines/usages.hpp"

namespace seabattle::lines {

template <class Number>
class RowPolynomials {
 public:
  RowPolynomials(const Usages& usages, const OrientedBoard& board, int max_crossing)
      : usages_(usages),
        board_(board),
        width_(board.size().columns),
        suffixes_(max_crossing + 1),
        first_step_(width_ + 1),
        values_((suffixes_ + 1) * (width_ + 1) * usages.count()),
        gradients_(values_.size()),
        product_(usages.count()),
        product_gradient_(usages.count()) {}

  // Calls visit(columns, polynomial, gradient) for each set. Unless `uses` is null, `visit` adds to
  // the polynomial's gradient, and each place along the row gets its placements added to `uses`.
  template <class Visit>
  void for_each_set(int row, Number* uses, const Visit& visit) {
    row_ = row;
    uses_ = uses;
    list_steps();
    clear(suffixes_, 0, width_);
    *value(suffixes_, width_) = 1;
    for (auto step = steps_.rbegin(); step != steps_.rend(); ++step) {
      take(*step, suffixes_, step->end, step->start);
    }

    clear(0, 0, 0);
    *value(0, 0) = 1;
    visit_from(0, visit);

    if (uses_ == nullptr) return;
    for (const Step& step : steps_) take_back(step, suffixes_, step.end, step.start);
  }

 private:
  static constexpr int kEmptyCell = -1;

  // Fills the columns from `start` to before `end` with a ship, or leaves one of them empty.
  struct Step {
    int start = 0;
    int end = 0;
    int term = 0;
    int place = kEmptyCell;
  };

  void list_steps() {
    steps_.clear();
    for (int column = 0; column < width_; ++column) {
      if (!board_.is_required({row_, column})) steps_.push_back({column, column + 1});
      for (int type = 0; type < std::ssize(usages_.types()); ++type) {
        const Usages::Type& ship = usages_.types()[type];
        const int place = board_.place({row_, column}, type, Direction::kAlong);
        if (!board_.has_berth(place)) continue;
        steps_.push_back({column, column + ship.length, ship.unit, place});
      }
      first_step_[column + 1] = static_cast<int>(steps_.size());
    }
  }

  // Line i holds, for each column, the ways before it with the set's first i columns crossed. The
  // last line holds the ways from each column on, with none crossed.
  [[nodiscard]] int index(int line, int column) const {
    return (line * (width_ + 1) + column) * usages_.count();
  }
  Number* value(int line, int column) { return values_.data() + index(line, column); }
  Number* gradient(int line, int column) { return gradients_.data() + index(line, column); }

  void clear(int line, int first, int last) {
    std::fill(value(line, first), value(line, last + 1), 0);
    if (uses_ != nullptr) std::fill(gradient(line, first), gradient(line, last + 1), 0);
  }

  void take(const Step& step, int line, int from, int to) {
    add_forward<Number>(usages_.adding(step.term), 1, value(line, from), value(line, to));
  }

  void take_back(const Step& step, int line, int from, int to) {
    const auto placements = add_backward<Number>(usages_.adding(step.term), 1, value(line, from),
                                                 gradient(line, from), gradient(line, to));
    if (step.place != kEmptyCell) uses_[step.place] += placements;
  }

  // Visits `columns_`, which all lie before `first`, and then each set that adds later columns.
  template <class Visit>
  void visit_from(int first, const Visit& visit) {
    const int line = static_cast<int>(columns_.size());
    visit_product(line, first, visit);
    if (line + 1 == suffixes_) return;

    clear(line, first + 1, width_);
    for (int step = first_step_[first]; step < first_step_[width_]; ++step) {
      take(steps_[step], line, steps_[step].start, steps_[step].end);
    }
    for (int column = width_ - 1; column >= first; --column) {
      if (board_.is_crossed({row_, column})) visit_child(line, column, visit);
      if (uses_ == nullptr) continue;
      for (int step = first_step_[column]; step < first_step_[column + 1]; ++step) {
        take_back(steps_[step], line, column, steps_[step].end);
      }
    }
  }

  template <class Visit>
  void visit_child(int line, int column, const Visit& visit) {
    const Moves& unchanged = usages_.adding(0);
    clear(line + 1, column + 1, column + 1);
    add_forward<Number>(unchanged, 1, value(line, column), value(line + 1, column + 1));
    columns_.push_back(column);
    visit_from(column + 1, visit);
    columns_.pop_back();
    if (uses_ == nullptr) return;
    add_forward<Number>(unchanged, 1, gradient(line + 1, column + 1), gradient(line, column));
  }

  template <class Visit>
  void visit_product(int line, int first, const Visit& visit) {
    const Number* prefix = value(line, first);
    const Number* suffix = value(suffixes_, first);
    std::ranges::fill(product_, 0);
    std::ranges::fill(product_gradient_, 0);
    for (int term = 0; term < usages_.count(); ++term) {
      if (suffix[term] == 0) continue;
      add_forward(usages_.adding(term), suffix[term], prefix, product_.data());
    }
    visit(columns_, product_.data(), product_gradient_.data());

    if (uses_ == nullptr) return;
    for (int term = 0; term < usages_.count(); ++term) {
      if (suffix[term] == 0) continue;
      gradient(suffixes_, first)[term] +=
          add_backward(usages_.adding(term), suffix[term], prefix, gradient(line, first),
                       product_gradient_.data());
    }
  }

  const Usages& usages_;
  const OrientedBoard& board_;
  int width_;
  // The number of the last line.
  int suffixes_;
  int row_ = 0;
  Number* uses_ = nullptr;
  // In the order of their starts.
  std::vector<Step> steps_;
  std::vector<int> first_step_;
  std::vector<int> columns_;
  std::vector<Number> values_;
  std::vector<Number> gradients_;
  std::vector<Number> product_;
  std::vector<Number> product_gradient_;
};

}  // namespace seabattle::lines
