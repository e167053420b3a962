// Where can one more one-cell ship go?
//
// A cell is suitable if it and its four side neighbours are free; corners do not matter. Instead of
// testing each cell, grow the ships by one step to every side and count the cells that remain. On
// rows of bits that is four shifts. O(N·M) time.
#pragma once

#include "grid/bit_grid.hpp"

namespace seabattle::last_boat {

inline BitGrid places_for_boat(const Field& field) {
  const BitGrid ships(field, kShip);
  return ships.with_side_neighbours().complement();
}

}  // namespace seabattle::last_boat
