// Places the ships from the longest, and after each one settles the lines that leave no choice.
#include <algorithm>
#include <array>
#include <bit>
#include <functional>
#include <numeric>

#include "engine/solitaire.hpp"

namespace seabattle::solitaire {
namespace {

using Bits = std::uint32_t;

struct State {
  std::array<Bits, kMaxPuzzleSide> open{};
  std::array<Bits, kMaxPuzzleSide> required{};
  std::array<int, kMaxPuzzleSide> row_left{};
  std::array<int, kMaxPuzzleSide> column_left{};
};

class Search {
 public:
  Search(const Puzzle& puzzle, std::uint64_t limit)
      : puzzle_(puzzle), size_(puzzle.size()), lengths_(puzzle.lengths), limit_(limit) {
    std::ranges::sort(lengths_, std::greater{});
  }

  PuzzleSolutions run() {
    State start;
    std::ranges::copy(puzzle_.row_sums, start.row_left.begin());
    std::ranges::copy(puzzle_.column_sums, start.column_left.begin());
    for_each_cell(size_, [&](Cell cell) {
      const char given = puzzle_.clues[cell];
      if (given == clue::kWater) return;
      start.open[cell.row] |= 1U << cell.column;
      if (given != clue::kNone) start.required[cell.row] |= 1U << cell.column;
    });
    if (settle(start)) search(start, 0);
    return {BigCount(found_), examples_};
  }

 private:
  bool settle(State& state) const {
    for (bool changed = true; changed;) {
      const State before = state;
      for (int row = 0; row < size_.rows; ++row) {
        const int may = std::popcount(state.open[row]);
        const int must = std::popcount(state.required[row]);
        const int left = state.row_left[row];
        if ((state.required[row] & ~state.open[row]) != 0 || may < left || must > left)
          return false;
        if (may == left) state.required[row] = state.open[row];
        if (must == left) state.open[row] = state.required[row];
        const Bits corners = state.required[row] << 1 | state.required[row] >> 1;
        if (row > 0) state.open[row - 1] &= ~corners;
        if (row + 1 < size_.rows) state.open[row + 1] &= ~corners;
      }
      for (int column = 0; column < size_.columns; ++column) {
        const Bits bit = 1U << column;
        const int left = state.column_left[column];
        int may = 0;
        int must = 0;
        for (int row = 0; row < size_.rows; ++row) {
          may += static_cast<int>(state.open[row] >> column & 1);
          must += static_cast<int>(state.required[row] >> column & 1);
        }
        if (may < left || must > left) return false;
        for (int row = 0; row < size_.rows; ++row) {
          if (may == left) state.required[row] |= state.open[row] & bit;
          if (must == left) state.open[row] &= state.required[row] | ~bit;
        }
      }
      changed = state.open != before.open || state.required != before.required;
    }
    return true;
  }

  bool place(State& state, Cell first, int length, bool is_vertical) {
    const Cell step = is_vertical ? Cell{1, 0} : Cell{0, 1};
    Cell cell = first;
    for (int index = 0; index < length; ++index, cell = cell + step) {
      if (!size_.contains(cell) || (state.open[cell.row] >> cell.column & 1) == 0) return false;
      if (!clue::allows(puzzle_.clues[cell], clue::piece_of(index, length, is_vertical)))
        return false;
      ships_.back().push_back(cell);
    }
    for (const auto [row, column] : ships_.back()) {
      --state.row_left[row];
      --state.column_left[column];
      state.required[row] &= ~(1U << column);
      for (int near = std::max(0, row - 1); near <= std::min(size_.rows - 1, row + 1); ++near) {
        state.open[near] &= ~(7U << column >> 1);
      }
    }
    return settle(state);
  }

  // Equal ships take their places in order, from `first`.
  void search(const State& state, int first) {
    const std::size_t ship = ships_.size();
    if (ship == lengths_.size()) {
      if (++found_ <= (limit_ == 2 ? 2U : 1U)) examples_.push_back(ships_);
      return;
    }
    const int length = lengths_[ship];
    const bool is_next_equal = ship + 1 < lengths_.size() && lengths_[ship + 1] == length;
    ships_.emplace_back();
    for (int i = first; i < 2 * size_.area() && found_ < limit_; i += length == 1 ? 2 : 1) {
      const Cell cell = size_.cell_at(i / 2);
      if ((state.open[cell.row] >> cell.column & 1) == 0) continue;
      State next = state;
      ships_.back().clear();
      if (place(next, cell, length, i % 2 == 1)) search(next, is_next_equal ? i : 0);
    }
    ships_.pop_back();
  }

  const Puzzle& puzzle_;
  Size size_;
  std::vector<int> lengths_;
  std::uint64_t limit_;
  std::uint64_t found_ = 0;
  Placement ships_;
  std::vector<Placement> examples_;
};

std::int64_t total(const std::vector<int>& numbers) {
  return std::accumulate(numbers.begin(), numbers.end(), std::int64_t{0});
}

}  // namespace
}  // namespace seabattle::solitaire

namespace seabattle {

PuzzleSolutions solve_puzzle(const Puzzle& puzzle, std::uint64_t limit, const Progress&) {
  const std::int64_t cells = solitaire::total(puzzle.lengths);
  if (limit == 0 || solitaire::total(puzzle.row_sums) != cells ||
      solitaire::total(puzzle.column_sums) != cells) {
    return {};
  }
  return solitaire::Search(puzzle, limit).run();
}

}  // namespace seabattle
