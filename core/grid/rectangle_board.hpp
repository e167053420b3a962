// A board stored as a list of rectangular ships, so that memory does not depend on its size.
#pragma once

#include <cstdint>
#include <vector>

#include "base/random.hpp"
#include "grid/rectangle.hpp"

namespace seabattle {

struct RectangleBoard {
  std::int64_t rows = 1;
  std::int64_t columns = 1;
  std::vector<Rectangle> ships = {};

  [[nodiscard]] Rectangle whole() const { return {0, 0, rows, columns}; }
  // The ship and all that touches it, even at a corner: where no other ship may lie.
  [[nodiscard]] Rectangle zone_of(const Rectangle& ship) const {
    return Rectangle{ship.top - 1, ship.left - 1, ship.bottom + 1, ship.right + 1}.within(whole());
  }
  [[nodiscard]] RectangleBoard transposed() const;
  // Keeps only `part`, which becomes the whole board.
  void crop(const Rectangle& part);
};

// kWater on each cell that is in no ship's zone. O(cells + ships), however large the ships are.
Field free_water(const RectangleBoard& board);

// Makes `tries` attempts to add a ship that touches none, and fits in `largest` turned either way.
void scatter_rectangles(RectangleBoard& board, int tries, Size largest, Random& random);

}  // namespace seabattle
