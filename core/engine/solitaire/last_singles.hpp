// Counts the ways to place the last few ships, when each has one cell.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "engine/solitaire/board.hpp"

namespace seabattle::solitaire_search {

// The row sums give each ship its row, so only its column is left to choose.
class LastSingles {
 public:
  static constexpr int kMaxShips = 5;

  // There must be a ship. Required cells are not looked at.
  template <class Word>
  [[gnu::always_inline]] LastSingles(const Board<Word>& board, const Lines<Word>& berths) {
    const Lines<Word> cells = berths & board[kRows].open;
    const Lines<Word> row_left = board[kRows].left;
    const Lines<Word> column_left = board[kColumns].left;
    const Lines<Word> zero(0);
    for (unsigned rows = row_left.exceeds(zero).crossing()[0]; rows != 0; rows &= rows - 1) {
      const int row = std::countr_zero(rows);
      for (unsigned left = row_left[row]; left > 0; --left) {
        rows_[ships_] = row;
        cells_[ships_++] = cells[row];
      }
    }
    columns_ = column_left.exceeds(zero).crossing()[0];
    for (unsigned columns = columns_; columns != 0; columns &= columns - 1) {
      const int column = std::countr_zero(columns);
      column_left_[column] = static_cast<std::uint8_t>(column_left[column]);
    }
  }

  int count() { return count_from(0, columns_, 0, 0); }

 private:
  // `columns` still lack a ship, `banned` are closed to this ship, and `shadow` are those that the
  // ships before it in its row close to the next row.
  int count_from(int ship, unsigned columns, unsigned banned, unsigned shadow) {
    unsigned choices = cells_[ship] & columns & ~banned;
    if (ship + 1 == ships_) return choices != 0 ? 1 : 0;
    const int rows_to_next = rows_[ship + 1] - rows_[ship];
    int ways = 0;
    for (; choices != 0; choices &= choices - 1) {
      const int column = std::countr_zero(choices);
      const unsigned bit = 1U << column;
      const unsigned rest = --column_left_[column] == 0 ? columns & ~bit : columns;
      const unsigned wider = shadow | bit | bit << 1 | bit >> 1;
      // The ships of one row go from left to right.
      ways += rows_to_next == 0 ? count_from(ship + 1, rest, banned | (4 * bit - 1), wider)
                                : count_from(ship + 1, rest, rows_to_next == 1 ? wider : 0, 0);
      ++column_left_[column];
    }
    return ways;
  }

  int ships_ = 0;
  // For each ship, its row and that row's berths.
  std::array<int, kMaxShips> rows_;
  std::array<unsigned, kMaxShips> cells_;
  unsigned columns_ = 0;
  std::array<std::uint8_t, 32> column_left_;
};

}  // namespace seabattle::solitaire_search
