#pragma once

#include <algorithm>
#include <cstdint>

#include "grid/grid.hpp"

namespace seabattle {

// A block of cells, on a board that may be far too large to store. Rows and columns count from 0,
// and `bottom` and `right` lie just outside.
struct Rectangle {
  std::int64_t top = 0;
  std::int64_t left = 0;
  std::int64_t bottom = 0;
  std::int64_t right = 0;

  // From one corner to the opposite one, in either order.
  static constexpr Rectangle between(Cell a, Cell b) {
    return {std::min(a.row, b.row), std::min(a.column, b.column), std::max(a.row, b.row) + 1,
            std::max(a.column, b.column) + 1};
  }
  static constexpr Rectangle in_row(std::int64_t first, std::int64_t length = 1) {
    return {0, first, 1, first + length};
  }

  [[nodiscard]] constexpr std::int64_t height() const { return bottom - top; }
  [[nodiscard]] constexpr std::int64_t width() const { return right - left; }
  [[nodiscard]] constexpr bool is_empty() const { return height() <= 0 || width() <= 0; }
  [[nodiscard]] constexpr std::int64_t area() const { return is_empty() ? 0 : height() * width(); }
  [[nodiscard]] constexpr bool contains(Cell cell) const {
    return cell.row >= top && cell.row < bottom && cell.column >= left && cell.column < right;
  }

  [[nodiscard]] constexpr Rectangle transposed() const { return {left, top, right, bottom}; }
  // The part that lies inside `other`.
  [[nodiscard]] constexpr Rectangle within(const Rectangle& other) const {
    return {std::max(top, other.top), std::max(left, other.left), std::min(bottom, other.bottom),
            std::min(right, other.right)};
  }

  friend constexpr bool operator==(const Rectangle&, const Rectangle&) = default;
};

}  // namespace seabattle
