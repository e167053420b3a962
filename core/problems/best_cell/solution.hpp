// Which cell do the most positions of one straight k-cell ship cover?
//
// Along a line, let the free cells extend `before` cells one way and `after` cells the other way,
// both counting the cell itself. A ship over the cell reaches at most k cells either way, so it
// lies in a segment of s = min(before, k) + min(after, k) - 1 cells, which has s - k + 1 positions.
// The run lengths take one pass for each direction. O(n²) time.
#pragma once

#include <algorithm>
#include <cstdint>

#include "grid/runs.hpp"

namespace seabattle::best_cell {

struct Game {
  // Square. A cell that is not kWater is surely empty.
  Field field;
  std::int64_t side = 1;
  std::int64_t ship_length = 1;
};

// The positions over each cell of a ship that lies from `side` to the opposite side.
inline Grid<int> positions_along(Cell side, const Game& game) {
  const std::int64_t k = game.ship_length;
  const Grid<int> after = runs_towards(Cell{} - side, game.field);
  Grid<int> positions = runs_towards(side, game.field);
  for_each_cell(positions.size(), [&](Cell cell) {
    const auto reach = [&](int run) { return std::min<std::int64_t>(run, k); };
    const std::int64_t stretch = reach(positions[cell]) + reach(after[cell]) - 1;
    positions[cell] = static_cast<int>(std::max<std::int64_t>(stretch - k + 1, 0));
  });
  return positions;
}

struct Coverage {
  Grid<int> positions;
  // The first cell, in reading order, with the most positions.
  Cell best;
};

inline Coverage find_coverage(const Game& game) {
  Coverage coverage{positions_along(kLeft, game), {}};
  const Grid<int> vertical = positions_along(kUp, game);
  for_each_cell(vertical.size(), [&](Cell cell) {
    // A ship of one cell is the same either way.
    if (game.ship_length > 1) coverage.positions[cell] += vertical[cell];
    if (coverage.positions[cell] > coverage.positions[coverage.best]) coverage.best = cell;
  });
  return coverage;
}

}  // namespace seabattle::best_cell
