// A puzzle's view worked out cell by cell, by walking from each cell along its ship.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "puzzle/view.hpp"

namespace seabattle::test {

struct NaivePuzzleView {
  Puzzle given;
  Field marks;

  [[nodiscard]] char at(int row, int column) const {
    const char shown = given.clues.at_or({row, column}, 'o');
    if (shown == '.') return marks[{row, column}];
    return shown == 'o' ? 'o' : '#';
  }

  [[nodiscard]] int count_in(int row, int column, char wanted) const {
    int count = 0;
    for_each_cell(given.size(), [&](Cell cell) {
      count += (cell.row == row || cell.column == column) && at(cell.row, cell.column) == wanted;
    });
    return count;
  }

  [[nodiscard]] int longest() const { return std::ranges::max(given.lengths); }

  // How many ship cells follow `cell` towards a side.
  [[nodiscard]] int run(Cell cell, int side) const {
    const Cell next = cell + kSides[side];
    return at(next.row, next.column) == '#' ? 1 + run(next, side) : 0;
  }

  [[nodiscard]] int length_at(Cell cell) const {
    return 1 + run(cell, 0) + run(cell, 1) + run(cell, 2) + run(cell, 3);
  }

  [[nodiscard]] bool is_straight(Cell cell) const {
    for (int side = 0; side < 4; ++side) {
      Cell part = cell;
      for (int i = 0; i < run(cell, side); ++i) {
        part = part + kSides[side];
        if (run(part, (side + 1) % 4) + run(part, (side + 3) % 4) > 0) return false;
      }
    }
    return run(cell, 0) + run(cell, 2) == 0 || run(cell, 1) + run(cell, 3) == 0;
  }

  // The sides, in the order of kSides, on which a piece has its ship. A middle has two choices.
  static std::vector<std::string_view> neighbours_of(char piece) {
    if (piece == '+') return {"#o#o", "o#o#"};
    const std::vector<std::string_view> others{"oooo", "#ooo", "o#oo", "oo#o", "ooo#"};
    return {others[std::string_view("@v<^>").find(piece)]};
  }

  [[nodiscard]] bool has_shape(Cell cell) const {
    return std::string_view(".o#").find(given.clues[cell]) == std::string_view::npos;
  }

  [[nodiscard]] bool may_grow(Cell cell, int side) const {
    const Cell next = cell + kSides[side];
    const auto goes_on = [&](std::string_view sides) { return sides[side] == '#'; };
    return at(next.row, next.column) == '.' && length_at(cell) < longest() &&
           run(cell, (side + 1) % 4) + run(cell, (side + 3) % 4) == 0 &&
           count_in(next.row, -1, '#') != given.row_sums[next.row] &&
           count_in(-1, next.column, '#') != given.column_sums[next.column] &&
           (!has_shape(cell) || std::ranges::any_of(neighbours_of(given.clues[cell]), goes_on));
  }

  // The shape that its neighbours give a ship's cell, or '#'.
  [[nodiscard]] char shape_at(Cell cell) const {
    std::string sides;
    for (int side = 0; side < 4; ++side) {
      if (!is_straight(cell) || may_grow(cell, side)) return '#';
      sides += run(cell, side) > 0 ? '#' : 'o';
    }
    for (const char piece : std::string_view("@v<^>+")) {
      if (std::ranges::count(neighbours_of(piece), sides) > 0) return piece;
    }
    return '#';
  }

  [[nodiscard]] char piece_at(Cell cell) const {
    if (at(cell.row, cell.column) != '#') return at(cell.row, cell.column);
    return has_shape(cell) ? given.clues[cell] : shape_at(cell);
  }

  [[nodiscard]] bool is_finished(Cell cell) const {
    if (at(cell.row, cell.column) != '#') return false;
    for (int side = 0; side < 4; ++side) {
      Cell part = cell;
      for (int i = 0; i <= run(cell, side); ++i, part = part + kSides[side]) {
        if (shape_at(part) == '#' || shape_at(part) != piece_at(part)) return false;
      }
    }
    return true;
  }

  [[nodiscard]] int finished_ships(int length) const {
    int cells = 0;
    for_each_cell(given.size(),
                  [&](Cell cell) { cells += is_finished(cell) && length_at(cell) == length; });
    return cells / length;
  }

  [[nodiscard]] puzzle::CellFault fault_at(Cell cell) const {
    using puzzle::CellFault;
    if (at(cell.row, cell.column) != '#') return CellFault::kNone;
    for (const Cell corner : kCorners) {
      if (at(cell.row + corner.row, cell.column + corner.column) == '#')
        return CellFault::kTouching;
    }
    const auto fits = [&](std::string_view sides) {
      for (int side = 0; side < 4; ++side) {
        const char beside = at(cell.row + kSides[side].row, cell.column + kSides[side].column);
        if (beside != '.' && beside != sides[side]) return false;
      }
      return true;
    };
    if (has_shape(cell) && std::ranges::none_of(neighbours_of(given.clues[cell]), fits)) {
      return CellFault::kShape;
    }
    const int length = length_at(cell);
    if (is_straight(cell) && length > longest()) return CellFault::kTooLong;
    const bool is_extra =
        is_finished(cell) && finished_ships(length) > std::ranges::count(given.lengths, length);
    return is_extra ? CellFault::kExtra : CellFault::kNone;
  }
};

}  // namespace seabattle::test
