// How many ships are on the field, if they are straight and do not touch?
//
// Each ship has exactly one first cell: the one with no ship above it and none to its left. So
// count the first cells, in one scan with no search. O(n·m) time.
#pragma once

#include <vector>

#include "grid/runs.hpp"

namespace seabattle::count_ships {

inline bool is_ship(const Field& field, Cell cell) { return field.at_or(cell, kWater) == kShip; }

// In reading order.
inline std::vector<Cell> first_cells_of_ships(const Field& field) {
  std::vector<Cell> firsts;
  for_each_cell(field.size(), [&](Cell cell) {
    const bool continues_ship = is_ship(field, cell + kUp) || is_ship(field, cell + kLeft);
    if (is_ship(field, cell) && !continues_ship) firsts.push_back(cell);
  });
  return firsts;
}

}  // namespace seabattle::count_ships
