#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "grid/grid.hpp"

namespace seabattle {

// A ship's cells in reading order, as steps from the first of them.
using Outline = std::vector<Cell>;

// A ship, whichever way it is turned or mirrored.
class Shape {
 public:
  explicit Shape(std::vector<Cell> cells);

  static Shape line(int length);
  // An L of `cells` cells, an odd number, with two equal arms.
  static Shape equal_l(int cells);

  [[nodiscard]] int size() const { return static_cast<int>(outlines_.front().size()); }
  // Its distinct rotations and reflections, at most eight.
  [[nodiscard]] const std::vector<Outline>& outlines() const { return outlines_; }
  // Whether `cells`, in reading order, have this shape. O(size).
  [[nodiscard]] bool matches(std::span<const Cell> cells) const;

  friend bool operator==(const Shape&, const Shape&) = default;

 private:
  std::vector<Outline> outlines_;
};

// A ship on a field just large enough for it, lying along the rows.
Field draw_shape(const Shape& shape);

// The same drawing as one word, with slashes between its rows: "###/.#.".
std::string write_drawing(const Shape& shape);

// The height and width of the smallest rectangle around `cells`.
Size bounding_size(std::span<const Cell> cells);

// Whether side-connected `cells` are a straight line.
bool is_line(std::span<const Cell> cells);

// If side-connected `cells` are an L, its arms' lengths, each counted with the corner.
std::optional<Size> arms_of_l(std::span<const Cell> cells);

}  // namespace seabattle
