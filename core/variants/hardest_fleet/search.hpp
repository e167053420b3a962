// For each cell, a placement of the fleet that covers it, if there is one.
//
// This is the search of the model programs: put a ship on the cell, then go through the free cells
// in reading order, and at each either start a ship or leave water. A state that failed once (the
// free cells and the ships left) is never searched again. So the work for any order of shots is at
// most the work for all the cells, which is what the budget bounds.
#pragma once

#include <bitset>
#include <cstddef>
#include <cstdint>

#include "grid/fleet.hpp"

namespace seabattle::variants::hardest_fleet {

inline constexpr int kMaxSide = 15;

// A bit for each cell, in reading order.
using Mask = std::bitset<std::size_t{kMaxSide} * kMaxSide>;

struct Cover {
  // The cells of all the ships. None if no placement covers the cell.
  Mask ships = {};
  // How long the search for it took.
  int work = 0;
};

struct Covers {
  enum class Outcome : std::uint8_t { kFound, kImpossible, kTooLong };

  Outcome outcome = Outcome::kFound;
  // Empty unless the outcome is kFound.
  Grid<Cover> cells = {};
};

// Each side of `board` is at most kMaxSide, and no type has more than 127 ships.
Covers find_covers(Size board, const Fleet& fleet, Touching touching);

}  // namespace seabattle::variants::hardest_fleet
