// How large a rectangular ship can be added, so that it touches none?
//
// Cross out each ship with a margin of one cell; what is wanted is the largest free rectangle. Try
// each row as its bottom. Free cells stand on that row in columns, like a bar chart, and the
// best rectangle is as high as one of the bars and reaches to the nearest lower bar on either side.
// A stack of rising bars finds those for all bars in one pass. O(N·M + K) time.
#pragma once

#include <vector>

#include "grid/rectangle_board.hpp"
#include "grid/runs.hpp"

namespace seabattle::largest_ship {

inline Grid<int> heights_in(const RectangleBoard& board) {
  return runs_towards(kUp, free_water(board));
}

inline Rectangle largest_standing_on(int row, const Grid<int>& heights) {
  const auto height = [&](int column) { return heights.at_or({row, column}, 0); };
  Rectangle best;
  std::vector<int> rising;
  // The bar past the last column has no height, and so empties the stack.
  for (int column = 0; column <= heights.size().columns; ++column) {
    while (!rising.empty() && height(rising.back()) >= height(column)) {
      const int bar = height(rising.back());
      rising.pop_back();
      const Rectangle found{row + 1 - bar, rising.empty() ? 0 : rising.back() + 1, row + 1, column};
      if (found.area() > best.area()) best = found;
    }
    rising.push_back(column);
  }
  return best;
}

// Empty if there is no free cell.
inline Rectangle largest_new_ship(const RectangleBoard& board) {
  const Grid<int> heights = heights_in(board);
  Rectangle best;
  for (int row = 0; row < board.rows; ++row) {
    const Rectangle found = largest_standing_on(row, heights);
    if (found.area() > best.area()) best = found;
  }
  return best;
}

}  // namespace seabattle::largest_ship
