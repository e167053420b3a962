#include "grid/shape.hpp"

#include <algorithm>

#include "base/merge_sort.hpp"

namespace seabattle {
namespace {

Outline outline_of(std::vector<Cell> cells) {
  merge_sort(cells);
  const Cell first = cells.front();
  for (Cell& cell : cells) cell = cell - first;
  return cells;
}

struct Box {
  Cell first;
  Cell last;
};

Box bounding_box(std::span<const Cell> cells) {
  Box box{cells.front(), cells.front()};
  for (const auto [row, column] : cells) {
    box.first = {std::min(box.first.row, row), std::min(box.first.column, column)};
    box.last = {std::max(box.last.row, row), std::max(box.last.column, column)};
  }
  return box;
}

}  // namespace

Shape::Shape(std::vector<Cell> cells) {
  for (int side = 0; side < 2; ++side) {
    for (int turn = 0; turn < 4; ++turn) {
      outlines_.push_back(outline_of(cells));
      for (Cell& cell : cells) cell = {cell.column, -cell.row};
    }
    for (Cell& cell : cells) cell.column = -cell.column;
  }
  merge_sort(outlines_);
  outlines_.erase(std::unique(outlines_.begin(), outlines_.end()), outlines_.end());
}

Shape Shape::line(int length) {
  std::vector<Cell> cells(length);
  for (int i = 0; i < length; ++i) cells[i].column = i;
  return Shape(cells);
}

Shape Shape::equal_l(int cells) {
  std::vector<Cell> l{{0, 0}};
  for (int i = 1; i <= cells / 2; ++i) l.insert(l.end(), {{0, i}, {i, 0}});
  return Shape(l);
}

bool Shape::matches(std::span<const Cell> cells) const {
  const auto is_step_to = [&](Cell step, Cell cell) { return cells.front() + step == cell; };
  return std::ranges::any_of(outlines_, [&](const Outline& outline) {
    return std::ranges::equal(outline, cells, is_step_to);
  });
}

Field draw_shape(const Shape& shape) {
  const Outline& outline = *std::ranges::min_element(
      shape.outlines(), {}, [](const Outline& way) { return bounding_size(way).rows; });
  const Cell corner{0, std::ranges::min(outline, {}, &Cell::column).column};
  Field field(bounding_size(outline), kWater);
  for (const Cell cell : outline) field[cell - corner] = kShip;
  return field;
}

std::string write_drawing(const Shape& shape) {
  const Field field = draw_shape(shape);
  std::string text;
  for_each_cell(field.size(), [&](Cell cell) {
    if (cell.row > 0 && cell.column == 0) text += '/';
    text += field[cell] == kShip ? '#' : '.';
  });
  return text;
}

Size bounding_size(std::span<const Cell> cells) {
  const Box box = bounding_box(cells);
  return {box.last.row - box.first.row + 1, box.last.column - box.first.column + 1};
}

bool is_line(std::span<const Cell> cells) {
  const Size size = bounding_size(cells);
  return size.rows == 1 || size.columns == 1;
}

std::optional<Size> arms_of_l(std::span<const Cell> cells) {
  if (is_line(cells)) return std::nullopt;
  // An L lies along the two sides of its box that meet at its corner.
  const Box box = bounding_box(cells);
  for (const int row : {box.first.row, box.last.row}) {
    for (const int column : {box.first.column, box.last.column}) {
      const auto is_on_arm = [&](Cell cell) { return cell.row == row || cell.column == column; };
      if (std::ranges::all_of(cells, is_on_arm)) return bounding_size(cells);
    }
  }
  return std::nullopt;
}

}  // namespace seabattle
