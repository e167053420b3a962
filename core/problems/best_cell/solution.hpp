// Which cell do the most positions of one straight k-cell ship cover?
//
// Along a line, say that free cells run `before` one way from a cell and `after` the other way,
// each counting the cell itself. A ship over it reaches at most k either way, so it slides inside
// a stretch of min(before, k) + min(after, k) - 1 cells. The runs take one pass each: O(n²) time.
#pragma once

#include <algorithm>
#include <cstdint>

#include "grid/runs.hpp"

namespace seabattle::best_cell {

struct Search {
  // Square. A cell that is not kWater is surely empty.
  Field field;
  std::int64_t side = 1;
  std::int64_t ship_length = 1;
};

// The positions over each cell of a ship that lies from `side` to the opposite side.
inline Grid<int> positions_along(Cell side, const Search& search) {
  const std::int64_t k = search.ship_length;
  const Grid<int> after = runs_towards(Cell{} - side, search.field);
  Grid<int> positions = runs_towards(side, search.field);
  for_each_cell(positions.size(), [&](Cell cell) {
    const auto reach = [&](int run) { return std::min<std::int64_t>(run, k); };
    const std::int64_t stretch = reach(positions[cell]) + reach(after[cell]) - 1;
    positions[cell] = static_cast<int>(std::max<std::int64_t>(stretch - k + 1, 0));
  });
  return positions;
}

struct Odds {
  Grid<int> positions;
  // The first of the best.
  Cell best;
};

inline Odds find_odds(const Search& search) {
  Odds odds{positions_along(kLeft, search), {}};
  const Grid<int> upright = positions_along(kUp, search);
  for_each_cell(upright.size(), [&](Cell cell) {
    // A ship of one cell is the same either way.
    if (search.ship_length > 1) odds.positions[cell] += upright[cell];
    if (odds.positions[cell] > odds.positions[odds.best]) odds.best = cell;
  });
  return odds;
}

}  // namespace seabattle::best_cell
