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

inline Rectangle largest_with_bottom_row(int row, const Grid<int>& heights) {
  const auto height = [&](int column) { return heights.at_or({row, column}, 0); };
  Rectangle best;
  std::vector<int> stack;
  // The bar past the last column has no height, and so empties the stack.
  for (int column = 0; column <= heights.size().columns; ++column) {
    while (!stack.empty() && height(stack.back()) >= height(column)) {
      const int bar = height(stack.back());
      stack.pop_back();
      const Rectangle found{row + 1 - bar, stack.empty() ? 0 : stack.back() + 1, row + 1, column};
      if (found.area() > best.area()) best = found;
    }
    stack.push_back(column);
  }
  return best;
}

// Empty if there is no free cell.
inline Rectangle largest_new_ship(const RectangleBoard& board) {
  const Grid<int> heights = column_heights(board);
  Rectangle best;
  for (int row = 0; row < board.rows; ++row) {
    const Rectangle found = largest_with_bottom_row(row, heights);
    if (found.area() > best.area()) best = found;
  }
  return best;
}

}  // namespace seabattle::largest_ship
