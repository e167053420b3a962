#pragma once

#include <array>
#include <compare>
#include <cstddef>
#include <span>
#include <utility>
#include <vector>

namespace seabattle {

// Counted from 0, and ordered as text is read. Also serves as a step between cells.
struct Cell {
  int row = 0;
  int column = 0;

  friend constexpr auto operator<=>(const Cell&, const Cell&) = default;
  friend constexpr Cell operator+(Cell a, Cell b) { return {a.row + b.row, a.column + b.column}; }
  friend constexpr Cell operator-(Cell a, Cell b) { return {a.row - b.row, a.column - b.column}; }
};

// Up, right, down, left.
inline constexpr std::array<Cell, 4> kSides{{{-1, 0}, {0, 1}, {1, 0}, {0, -1}}};
inline constexpr std::array<Cell, 4> kCorners{{{-1, -1}, {-1, 1}, {1, 1}, {1, -1}}};

struct Size {
  int rows = 0;
  int columns = 0;

  [[nodiscard]] constexpr int area() const { return rows * columns; }
  [[nodiscard]] constexpr bool contains(Cell cell) const {
    return cell.row >= 0 && cell.row < rows && cell.column >= 0 && cell.column < columns;
  }
  [[nodiscard]] constexpr int index_of(Cell cell) const { return cell.row * columns + cell.column; }
  [[nodiscard]] constexpr Cell cell_at(int index) const {
    return {index / columns, index % columns};
  }
  friend constexpr bool operator==(Size, Size) = default;
};

// Calls `visit(cell)` for every cell, row by row.
template <class Visit>
void for_each_cell(Size size, Visit visit) {
  for (int row = 0; row < size.rows; ++row) {
    for (int column = 0; column < size.columns; ++column) visit(Cell{row, column});
  }
}

// A value for every cell of a rectangle.
template <class Value>
class Grid {
 public:
  Grid() = default;
  explicit Grid(Size size, const Value& fill = {}) : size_(size), values_(size.area(), fill) {}
  Grid(Size size, std::vector<Value> values) : size_(size), values_(std::move(values)) {}

  [[nodiscard]] Size size() const { return size_; }
  // Row after row.
  [[nodiscard]] const std::vector<Value>& values() const { return values_; }
  [[nodiscard]] std::span<const Value> row(int index) const {
    return std::span(values_).subspan(size_.index_of({index, 0}), size_.columns);
  }

  Value& operator[](Cell cell) { return values_[size_.index_of(cell)]; }
  const Value& operator[](Cell cell) const { return values_[size_.index_of(cell)]; }
  // Returns `outside` for a cell off the grid, so that the border needs no special case.
  [[nodiscard]] Value at_or(Cell cell, Value outside) const {
    return size_.contains(cell) ? (*this)[cell] : outside;
  }

  friend bool operator==(const Grid&, const Grid&) = default;

 private:
  Size size_;
  std::vector<Value> values_;
};

// A field holds the characters of its text.
using Field = Grid<char>;
inline constexpr char kWater = '.';
inline constexpr char kShip = '*';

}  // namespace seabattle
