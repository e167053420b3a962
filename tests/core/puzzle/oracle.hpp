// Random puzzles, and all their solutions by brute force. A solution holds each cell's piece.
#pragma once

#include <algorithm>
#include <functional>
#include <vector>

#include "base/random.hpp"
#include "grid/puzzle.hpp"

namespace seabattle::test::puzzles {

inline bool is_ship(char piece) { return piece != clue::kWater && piece != clue::kNone; }

// Puts the ship on `pieces` and its cells into `sums`, if it touches no other and passes no sum of
// `limits`.
inline bool try_ship(Field& pieces, Puzzle& sums, const Puzzle& limits, Cell first, int length,
                     int down) {
  const Cell last = first + Cell{down * (length - 1), (1 - down) * (length - 1)};
  if (!pieces.size().contains(last)) return false;
  for (int row = first.row - 1; row <= last.row + 1; ++row) {
    for (int column = first.column - 1; column <= last.column + 1; ++column) {
      if (is_ship(pieces.at_or({row, column}, clue::kWater))) return false;
    }
  }
  bool fits = true;
  for (int i = 0; i < length; ++i) {
    const Cell cell = first + Cell{down * i, (1 - down) * i};
    pieces[cell] = clue::piece_of(i, length, down == 1);
    fits &= ++sums.row_sums[cell.row] <= limits.row_sums[cell.row];
    fits &= ++sums.column_sums[cell.column] <= limits.column_sums[cell.column];
  }
  return fits;
}

inline Puzzle blank_puzzle(Size size, int sum = 0) {
  return {
      std::vector(size.rows, sum), std::vector(size.columns, sum), {}, Field(size, clue::kNone)};
}

inline std::vector<Field> all_solutions(const Puzzle& given) {
  const Size size = given.size();
  std::vector<int> lengths = given.lengths;
  std::ranges::sort(lengths, std::greater{});
  std::vector<Field> solutions;
  const auto place = [&](const auto& self, const Field& pieces, const Puzzle& sums, int ship,
                         int from) -> void {
    if (ship == std::ssize(lengths)) {
      bool fits = sums.row_sums == given.row_sums && sums.column_sums == given.column_sums;
      for_each_cell(size, [&](Cell cell) {
        const char shown = given.clues[cell];
        fits &= shown == '.' || shown == pieces[cell] || (shown == '#' && is_ship(pieces[cell]));
      });
      if (fits) solutions.push_back(pieces);
      return;
    }
    const bool next_is_alike = ship + 1 < std::ssize(lengths) && lengths[ship + 1] == lengths[ship];
    for (int index = from; index < size.area(); ++index) {
      const Cell cell = size.cell_at(index);
      if (sums.row_sums[cell.row] == given.row_sums[cell.row]) continue;
      if (sums.column_sums[cell.column] == given.column_sums[cell.column]) continue;
      for (int down = 0; down < std::min(lengths[ship], 2); ++down) {
        Field more = pieces;
        Puzzle more_sums = sums;
        if (!try_ship(more, more_sums, given, cell, lengths[ship], down)) continue;
        self(self, more, more_sums, ship + 1, next_is_alike ? index : 0);
      }
    }
  };
  place(place, Field(size, clue::kWater), blank_puzzle(size), 0, 0);
  return solutions;
}

// Has a solution. About one cell in `clue_odds` is a clue, of any kind.
inline Puzzle random_puzzle(Size size, int ships, int clue_odds, Random& random) {
  const Puzzle no_limits = blank_puzzle(size, size.area());
  Puzzle given = blank_puzzle(size);
  Field pieces(size, clue::kWater);
  for (int tries = 0; tries < 20 * ships && std::ssize(given.lengths) < ships; ++tries) {
    const int length = random.between(1, 4);
    const Cell first = size.cell_at(random.below(size.area()));
    if (try_ship(pieces, given, no_limits, first, length, random.below(2))) {
      given.lengths.push_back(length);
    }
  }
  for_each_cell(size, [&](Cell cell) {
    if (random.below(clue_odds) != 0) return;
    given.clues[cell] = is_ship(pieces[cell]) && random.below(4) == 0 ? '#' : pieces[cell];
  });
  return given;
}

// Small enough for brute force. One in four lies in a corner of the largest board.
inline Puzzle small_puzzle(Random& random) {
  const Size size{random.between(4, 7), random.between(4, 7)};
  Puzzle small = random_puzzle(size, random.between(3, 6), 20, random);
  if (random.below(4) != 0) return small;
  Puzzle large = blank_puzzle({kMaxPuzzleSide, kMaxPuzzleSide});
  const int top = random.below(2) * (kMaxPuzzleSide - size.rows);
  const int left = random.below(2) * (kMaxPuzzleSide - size.columns);
  large.lengths = small.lengths;
  std::ranges::copy(small.row_sums, large.row_sums.begin() + top);
  std::ranges::copy(small.column_sums, large.column_sums.begin() + left);
  for_each_cell(size, [&](Cell cell) { large.clues[cell + Cell{top, left}] = small.clues[cell]; });
  return large;
}

// The cells with no clue, in random order.
inline std::vector<Cell> free_cells(const Puzzle& given, Random& random) {
  std::vector<Cell> cells;
  for_each_cell(given.size(), [&](Cell cell) {
    if (given.clues[cell] == clue::kNone) cells.push_back(cell);
  });
  random.shuffle(cells);
  return cells;
}

inline std::vector<Field> having(std::vector<Field> solutions, Cell cell, bool ship) {
  std::erase_if(solutions, [&](const Field& pieces) { return is_ship(pieces[cell]) != ship; });
  return solutions;
}

}  // namespace seabattle::test::puzzles
