// What a solver knows of a puzzle at one moment.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "puzzle/deduction/cell_set.hpp"

namespace seabattle::puzzle {

// A direction is an index: 0 along a row, and 1 down a column.
inline constexpr std::array<Cell, 2> kAlong{{{0, 1}, {1, 0}}};

struct Line {
  int direction = 0;
  int index = 0;

  static Line through(Cell cell, int direction) {
    return {direction, direction == 0 ? cell.row : cell.column};
  }
};

// A clue that shows a piece's shape.
struct ShapedClue {
  Cell cell;
  char piece = clue::kSingle;
  // Where the ship of an end goes on; for other pieces, `cell`.
  Cell next;
  CellSet water;
};

// A puzzle in the form that deductions use. Its sides must be at most kMaxPuzzleSide.
struct Givens {
  explicit Givens(const Puzzle& puzzle);

  [[nodiscard]] const CellSet& cells_of(Line line) const {
    return line_cells[line.direction][line.index];
  }
  [[nodiscard]] int sum_of(Line line) const { return sums[line.direction][line.index]; }

  Size size;
  CellSet board, ships, water;
  // The rows, then the columns.
  std::vector<Line> lines;
  std::array<std::vector<int>, 2> sums;
  std::array<std::vector<CellSet>, 2> line_cells;
  // The number of ships of each length. The last entry counts those too long for any board.
  std::array<int, kMaxPuzzleSide + 2> fleet{};
  std::vector<ShapedClue> shaped;
  // The cells whose clue, if any, allows each piece. The ends are by direction.
  CellSet may_be_single, may_be_middle;
  std::array<CellSet, 2> may_be_first, may_be_last;
};

// Cheap to copy. The givens must outlive it.
class Knowledge {
 public:
  // Knows only the clues' own cells.
  explicit Knowledge(const Givens& givens);

  [[nodiscard]] const Givens& givens() const { return *givens_; }
  [[nodiscard]] const CellSet& ships() const { return ships_; }
  [[nodiscard]] const CellSet& unknown() const { return unknown_; }
  // Ships and unknown cells: all that is neither water nor off the board.
  [[nodiscard]] CellSet open() const { return ships_ | unknown_; }
  [[nodiscard]] CellSet water() const { return givens_->board - open(); }

  // The ship cells that the line still lacks; negative if it has too many.
  [[nodiscard]] int needed_in(Line line) const { return needed_[line.direction][line.index]; }
  [[nodiscard]] int unknown_in(Line line) const { return unknown_in_[line.direction][line.index]; }

  // The cells must be unknown, and none in both sets.
  void settle(const CellSet& ships, const CellSet& water);
  void settle(Cell cell, bool is_ship);

 private:
  const Givens* givens_;
  CellSet ships_, unknown_;
  std::array<std::array<int, kMaxPuzzleSide>, 2> needed_{}, unknown_in_{};
};

}  // namespace seabattle::puzzle
