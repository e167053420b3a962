// What the player's taps, drags and keys do to the marks.
#pragma once

#include <cstdint>

#include "puzzle/marks.hpp"

namespace seabattle::puzzle {

struct MarkEdit {
  enum class Kind : std::uint8_t {
    // Unknown, water, ship, and unknown again.
    kCycle,
    kCycleBack,
    // These three replace any mark.
    kWater,
    kShip,
    kClear,
    // These two mark only unknown cells, so that a slip of the finger erases nothing. They copy
    // the first cell, and if that is unknown they put water, or ships.
    kDrag,
    kDragShip,
    // Water on the unknown cells.
    kFill,
  };

  Kind kind = Kind::kCycle;
  // Opposite corners of the cells to edit.
  Cell from;
  Cell to;
};

// Clues, and cells off the board, are left alone.
Field edited(const Puzzle& puzzle, Field marks, const MarkEdit& edit);

}  // namespace seabattle::puzzle
