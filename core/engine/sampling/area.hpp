#pragma once

#include <array>

#include "grid/grid.hpp"

namespace seabattle::sampling {

// A rectangle of cells.
struct Area {
  Cell first;
  Size size;

  [[nodiscard]] bool contains(Cell cell) const { return size.contains(cell - first); }
  // The two halves of the longer side. There must be two cells.
  [[nodiscard]] std::array<Area, 2> halves() const {
    const bool is_tall = size.rows > size.columns;
    const Cell cut = is_tall ? Cell{size.rows / 2, 0} : Cell{0, size.columns / 2};
    return {Area{first, is_tall ? Size{cut.row, size.columns} : Size{size.rows, cut.column}},
            Area{first + cut, {size.rows - cut.row, size.columns - cut.column}}};
  }
};

}  // namespace seabattle::sampling
