#include "variants/shapes.hpp"

#include <algorithm>
#include <utility>

#include "grid/ships.hpp"
#include "text/reader.hpp"

namespace seabattle::variants {
namespace {

constexpr MessageTemplate kLongSide{
    "too-large.checked-field",
    "In this problem a field may have at most {limit} rows and {limit} columns."};
constexpr MessageTemplate kManyShapes{"too-large.checked-shapes",
                                      "In this problem the ships may have at most {limit} shapes."};
constexpr MessageTemplate kManyShipCells{"too-large.checked-ship",
                                         "In this problem a ship may have at most {limit} cells."};
constexpr MessageTemplate kShipPastField{
    "impossible.checked-ship",
    "A ship of {size} cells does not fit a field of {rows}×{columns}, whichever way it is turned."};

void add_distinct(std::vector<Shape>& shapes, Shape shape) {
  if (std::ranges::find(shapes, shape) == shapes.end()) shapes.push_back(std::move(shape));
}

}  // namespace

Size clipped(Size size, Size largest) {
  return {std::min(size.rows, largest.rows), std::min(size.columns, largest.columns)};
}

Cell top_left(std::span<const Cell> cells) {
  return {std::ranges::min(cells, {}, &Cell::row).row,
          std::ranges::min(cells, {}, &Cell::column).column};
}

bool fits(Size size, Size largest) { return clipped(size, largest) == size; }

bool fits(const Shape& shape, Size size) {
  return std::ranges::any_of(
      shape.outlines(), [&](const Outline& outline) { return fits(bounding_size(outline), size); });
}

bool is_straight(const Shape& shape) { return is_line(shape.outlines().front()); }

bool has_shape(const Fleet& fleet, const Shape& shape) {
  return std::ranges::find(fleet, shape, &ShipType::shape) != fleet.end();
}

void require_within_bounds(const Rules& rules, int max_side) {
  // Each shape needs tests of its own, and a picture in the statement.
  constexpr int kMaxShapes = 12;
  constexpr int kMaxCellsOfShape = 25;
  const auto [rows, columns] = rules.size;
  if (std::max(rows, columns) > max_side) throw InputError(kLongSide(max_side));
  if (std::ssize(rules.fleet) > kMaxShapes) throw InputError(kManyShapes(kMaxShapes));
  for (const ShipType& type : rules.fleet) {
    const int cells = type.shape.size();
    if (!fits(type.shape, rules.size)) throw InputError(kShipPastField(cells, rows, columns));
    if (cells > kMaxCellsOfShape) throw InputError(kManyShipCells(kMaxCellsOfShape));
  }
}

std::vector<Shape> with_cell_added(const Shape& shape) {
  const Outline& outline = shape.outlines().front();
  std::vector<Shape> shapes;
  for (const Cell cell : outline) {
    for (const Cell step : kSides) {
      if (std::ranges::binary_search(outline, cell + step)) continue;
      Outline cells = outline;
      cells.push_back(cell + step);
      add_distinct(shapes, Shape(std::move(cells)));
    }
  }
  return shapes;
}

std::vector<Shape> with_cell_removed(const Shape& shape) {
  std::vector<Shape> shapes;
  if (shape.size() == 1) return shapes;
  for (const Cell cell : shape.outlines().front()) {
    Outline cells = shape.outlines().front();
    std::erase(cells, cell);
    Shape rest(std::move(cells));
    if (Ships(draw_shape(rest)).count() == 1) add_distinct(shapes, std::move(rest));
  }
  return shapes;
}

std::vector<Shape> with_cell_moved(const Shape& shape) {
  const Size box = draw_shape(shape).size();
  std::vector<Shape> same_box;
  std::vector<Shape> others;
  for (const Shape& rest : with_cell_removed(shape)) {
    for (const Shape& moved : with_cell_added(rest)) {
      if (moved != shape) add_distinct(draw_shape(moved).size() == box ? same_box : others, moved);
    }
  }
  same_box.insert(same_box.end(), others.begin(), others.end());
  return same_box;
}

std::vector<Shape> all_shapes(int cells) {
  std::vector<Shape> shapes{Shape::line(1)};
  for (std::size_t next = 0; shapes[next].size() < cells; ++next) {
    for (const Shape& larger : with_cell_added(shapes[next])) add_distinct(shapes, larger);
  }
  return shapes;
}

}  // namespace seabattle::variants
