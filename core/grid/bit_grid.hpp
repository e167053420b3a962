#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "grid/grid.hpp"

namespace seabattle {

// A set of cells, one bit each, so that one operation serves 64 cells.
//
// Rows are stored consecutively, with one padding bit between them. A step sideways is a shift by
// 1, which the padding keeps out of the next row, and a step up or down is a shift by a row.
class BitGrid {
 public:
  // The cells of `field` that hold `value`.
  BitGrid(const Field& field, char value);

  [[nodiscard]] bool contains(Cell cell) const;
  [[nodiscard]] int count() const;

  // These cells and all that share a side with them. O(cells / 64).
  [[nodiscard]] BitGrid with_side_neighbours() const;
  // All the other cells. O(cells / 64).
  [[nodiscard]] BitGrid complement() const;

  // These take a set of the same size, with each cell moved by `step`. O(cells / 64 + rows).
  // A cell that is moved two or more columns past a side lands in another row. That does no harm
  // if the steps are those of a ship, as another of its cells is then just one column past.
  void add_moved(const BitGrid& other, Cell step);
  void intersect_moved(const BitGrid& other, Cell step);

 private:
  using Word = std::uint64_t;
  static constexpr int kWordBits = 64;

  [[nodiscard]] int row_bits() const { return size_.columns + 1; }
  [[nodiscard]] Word moved_word(std::size_t index, Cell step) const;
  void add_shifted_both_ways(const BitGrid& source, int bits);
  void clear_spare_bits();

  Size size_;
  std::vector<Word> words_;
};

}  // namespace seabattle
