// The families' shapes: where they fit, the bounds on them, and similar ones for tests.
#pragma once

#include <span>
#include <vector>

#include "variants/rules.hpp"

namespace seabattle::variants {

// `size` with each side cut down to that of `largest`.
Size clipped(Size size, Size largest);
// The top left corner of the smallest rectangle around `cells`.
Cell top_left(std::span<const Cell> cells);

// Whether `size` fits in `largest` as it is, with no turn.
bool fits(Size size, Size largest);
// Whether the shape fits a field of that size, turned some way.
bool fits(const Shape& shape, Size size);
bool is_straight(const Shape& shape);
bool has_shape(const Fleet& fleet, const Shape& shape);

// Throws InputError for a side past `max_side`, too many shapes, or a ship too large.
void require_within_bounds(const Rules& rules, int max_side);

// The distinct connected shapes that differ from `shape` in one cell.
std::vector<Shape> with_cell_added(const Shape& shape);
std::vector<Shape> with_cell_removed(const Shape& shape);
// Those with the same bounding box come first, as they are the hardest to tell from `shape`.
std::vector<Shape> with_cell_moved(const Shape& shape);

// Every shape of up to `cells` cells, smallest first.
std::vector<Shape> all_shapes(int cells);

}  // namespace seabattle::variants
