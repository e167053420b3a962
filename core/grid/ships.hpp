#pragma once

#include <span>
#include <vector>

#include "grid/grid.hpp"

namespace seabattle {

// The ships of a field: its side-connected groups of kShip cells, numbered in reading order.
//
// Found by flood fill with an explicit stack, as recursion would overflow on a large field.
// O(cells) time and memory.
class Ships {
 public:
  static constexpr int kNone = -1;

  explicit Ships(const Field& field);
  // For ships that are known already, and so may touch. Each must be in reading order.
  Ships(Size size, const std::vector<std::vector<Cell>>& ships);

  [[nodiscard]] Size field_size() const { return ship_at_.size(); }
  [[nodiscard]] int count() const { return static_cast<int>(starts_.size()) - 1; }
  // The ship on a cell, or kNone on water and past the border.
  [[nodiscard]] int at(Cell cell) const { return ship_at_.at_or(cell, kNone); }
  // In reading order.
  [[nodiscard]] std::span<const Cell> cells(int ship) const {
    return std::span(cells_).subspan(starts_[ship], size(ship));
  }
  [[nodiscard]] int size(int ship) const { return starts_[ship + 1] - starts_[ship]; }

 private:
  int flood_fill(const Field& field, Cell start, std::vector<Cell>& stack);

  Grid<int> ship_at_;
  // All ships' cells share one array, as a field may hold millions of ships.
  std::vector<Cell> cells_;
  std::vector<int> starts_{0};
};

// The field with kShip for all that is not water.
Field ship_mask(const Field& field);

}  // namespace seabattle
