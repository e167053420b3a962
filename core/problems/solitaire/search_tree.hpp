// Measures how much work a puzzle is for a student's backtracking, with no clock.
//
// A try is one ship put on the board. The whole tree is counted, past every solution, so no luck is
// needed. Scanning the places in another order changes only which dead ends are tried.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <functional>
#include <utility>

#include "base/merge_sort.hpp"
#include "problems/solitaire/places.hpp"

namespace seabattle::solitaire {

// Both put the longest ship first, give equal ships their places in order, and refuse a place that
// breaks a sum or a clue. kLookAhead also goes back if a line has too few free cells, or if a clue
// that shows a ship is neither covered nor free. The models prune more, so they try no more.
enum class Pruning : std::uint8_t { kOrder, kLookAhead };

class SearchTree {
 public:
  // A plain Python program makes this many tries in a quarter of a second.
  static constexpr int kMaxTries = 2000;

  SearchTree(Puzzle puzzle, Pruning pruning) : left_(std::move(puzzle)), pruning_(pruning) {
    merge_sort(left_.lengths, std::greater{});
    places_.resize(left_.lengths.size());
    for (std::size_t ship = 0; ship < places_.size(); ++ship) {
      add_places(places_[ship], left_.clues, left_.lengths[ship]);
    }
  }

  bool is_small() && {
    Board board;
    for_each_cell(left_.size(), [&](Cell cell) {
      const char given = left_.clues[cell];
      if (given != clue::kWater) board.free[cell.row] |= 1U << cell.column;
      if (clue::shows_ship(given)) board.uncovered[cell.row] |= 1U << cell.column;
    });
    walk(board, 0, 0);
    return tries_ <= kMaxTries;
  }

 private:
  // A bit for each cell. A free cell is not water, not at a ship and not in a line that is full.
  struct Board {
    std::array<std::uint32_t, kMaxPuzzleSide> free = {};
    std::array<std::uint32_t, kMaxPuzzleSide> uncovered = {};
  };

  static std::uint32_t columns_of(const Place& place) {
    return ((1U << place.width()) - 1) << place.first.column;
  }

  void walk(Board board, std::size_t ship, std::size_t from) {
    if (ship == places_.size()) return;
    close_full_lines(board);
    if (pruning_ == Pruning::kLookAhead && is_hopeless(board)) return;
    const bool next_is_equal =
        ship + 1 < places_.size() && left_.lengths[ship + 1] == left_.lengths[ship];
    for (std::size_t i = from; i < places_[ship].size() && tries_ <= kMaxTries; ++i) {
      const Place& place = places_[ship][i];
      if (!is_free(board, place) || !fits_sums(left_, place)) continue;
      ++tries_;
      add_to_sums(left_, place, -1);
      walk(with_ship(board, place), ship + 1, next_is_equal ? i + 1 : 0);
      add_to_sums(left_, place, 1);
    }
  }

  static bool is_free(const Board& board, const Place& place) {
    for (int row = place.first.row; row <= place.last.row; ++row) {
      if ((columns_of(place) & ~board.free[row]) != 0) return false;
    }
    return true;
  }

  static Board with_ship(Board board, const Place& place) {
    const std::uint32_t cells = columns_of(place);
    for (int row = place.first.row - 1; row <= place.last.row + 1; ++row) {
      if (row < 0 || row >= kMaxPuzzleSide) continue;
      board.free[row] &= ~(cells << 1 | cells | cells >> 1);
      if (row >= place.first.row && row <= place.last.row) board.uncovered[row] &= ~cells;
    }
    return board;
  }

  void close_full_lines(Board& board) const {
    std::uint32_t open_columns = 0;
    for (int column = 0; column < left_.size().columns; ++column) {
      if (left_.column_sums[column] > 0) open_columns |= 1U << column;
    }
    for (int row = 0; row < left_.size().rows; ++row) {
      board.free[row] &= left_.row_sums[row] > 0 ? open_columns : 0;
    }
  }

  [[nodiscard]] bool is_hopeless(const Board& board) const {
    const auto [rows, columns] = left_.size();
    for (int row = 0; row < rows; ++row) {
      if ((board.uncovered[row] & ~board.free[row]) != 0) return true;
      if (std::popcount(board.free[row]) < left_.row_sums[row]) return true;
    }
    for (int column = 0; column < columns; ++column) {
      int lacking = left_.column_sums[column];
      for (int row = 0; row < rows && lacking > 0; ++row) {
        lacking -= static_cast<int>(board.free[row] >> column & 1U);
      }
      if (lacking > 0) return true;
    }
    return false;
  }

  // Its sums are what each line still lacks.
  Puzzle left_;
  Pruning pruning_;
  // For each ship.
  std::vector<Places> places_;
  int tries_ = 0;
};

// Whether a program with this pruning is quick on the puzzle.
inline bool is_quick(const Puzzle& puzzle, Pruning pruning = Pruning::kLookAhead) {
  return SearchTree(puzzle, pruning).is_small();
}

}  // namespace seabattle::solitaire
