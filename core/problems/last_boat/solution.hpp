// Where can one more one-cell ship go?
//
// A cell will do if it is free and so are the cells beside it; corners do not matter. Rather than
// ask that of each cell, grow the ships by one step to every side: what is left is the answer.
// On rows of bits that is four shifts. O(N·M) time.
#pragma once

#include "grid/bit_grid.hpp"

namespace seabattle::last_boat {

inline BitGrid places_for_boat(const Field& field) {
  const BitGrid ships(field, kShip);
  return ships.with_side_neighbours().complement();
}

}  // namespace seabattle::last_boat
