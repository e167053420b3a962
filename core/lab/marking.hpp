// Writing the replies of a game on the board of marks. A ship is sunk or afloat as a whole, so a
// mark on one of its cells may change the others.
#pragma once

#include <span>
#include <vector>

#include "grid/position.hpp"

namespace seabattle::lab {

// One way to understand a stroke.
struct Marking {
  // The ship that sinks or is afloat again, in reading order. Empty if there is no choice of ship.
  std::vector<Cell> ship;
  Field board;
};

// The board after `mark` is put on `cells`. kShip sinks their ship with its earlier hits, and any
// other mark on a sunk ship turns the rest of it back into hits.
//
// Gives several boards, the largest ship first, only where ships may share a side and more than one
// could be meant. Cells off the board are ignored.
std::vector<Marking> mark_cells(const Position& position, std::span<const Cell> cells, char mark);

}  // namespace seabattle::lab
