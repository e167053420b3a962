// Shapes for the families that validate a field: the bounds on them, and wrong ones for tests.
#pragma once

#include <vector>

#include "variants/rules.hpp"

namespace seabattle::variants {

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
