// How large a rectangular ship can be added, so that it touches none?
//
// Cross out each ship with a margin of one cell; the answer is the largest free rectangle. Try each
// row as its bottom. The free cells above that row form a histogram, and the best rectangle is as
// high as one of its bars and extends to the nearest lower bar on either side. A monotonic stack
// finds those for all bars in one pass. O(N·M + K) time.
#pragma once

#include <vector>

#include "grid/rectangle_board.hpp"
#include "grid/runs.hpp"

namespace seabattle::largest_ship {

inline Grid<int> column_heights(const RectangleBoard& board) {
  return runs_towards(kUp, free_water(board));
}

// Visits each free rectangle that stands on `row` and can grow neither sideways nor upwards.
template <class Visit>
void for_each_rectangle_on(int row, const Grid<int>& heights, Visit visit) {
  const auto height = [&](int column) { return heights.at_or({row, column}, 0); };
  // The bars before the first column and past the last have no height.
  std::vector<int> rising{-1};
  for (int column = 0; column <= heights.size().columns; ++column) {
    while (height(rising.back()) > height(column)) {
      const int bar = height(rising.back());
      rising.pop_back();
      // Of several equal bars, the leftmost gives the widest rectangle.
      if (height(rising.back()) == bar) continue;
      visit(Rectangle{row + 1 - bar, rising.back() + 1, row + 1, column});
    }
    rising.push_back(column);
  }
}

// Empty if there is no free cell.
inline Rectangle largest_new_ship(const RectangleBoard& board) {
  const Grid<int> heights = column_heights(board);
  Rectangle best;
  for (int row = 0; row < board.rows; ++row) {
    for_each_rectangle_on(row, heights, [&](const Rectangle& found) {
      if (found.area() > best.area()) best = found;
    });
  }
  return best;
}

}  // namespace seabattle::largest_ship
