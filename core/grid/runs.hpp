#pragma once

#include "grid/grid.hpp"

namespace seabattle {

inline constexpr Cell kUp = kSides[0];
inline constexpr Cell kRight = kSides[1];
inline constexpr Cell kDown = kSides[2];
inline constexpr Cell kLeft = kSides[3];

// For each cell, how many kWater cells lie in a line from it towards `side`, itself included.
// That is one more than its neighbour has, so the neighbour is visited first. O(cells).
inline Grid<int> runs_towards(Cell side, const Field& field) {
  const Size size = field.size();
  const Cell last{size.rows - 1, size.columns - 1};
  Grid<int> runs(size);
  for_each_cell(size, [&](Cell cell) {
    if (side == kRight || side == kDown) cell = last - cell;
    if (field[cell] == kWater) runs[cell] = runs.at_or(cell + side, 0) + 1;
  });
  return runs;
}

}  // namespace seabattle
