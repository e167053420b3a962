// The places where a straight ship may lie in a puzzle.
#pragma once

#include <algorithm>
#include <vector>

#include "grid/puzzle.hpp"

namespace seabattle::solitaire {

// The statement's limits. A ship is at most kMaxSide long.
inline constexpr int kMaxSide = 10;
inline constexpr int kMaxShips = 10;

// A run of cells in a row or in a column.
struct Place {
  Cell first;
  Cell last;

  [[nodiscard]] int height() const { return last.row - first.row + 1; }
  [[nodiscard]] int width() const { return last.column - first.column + 1; }
  [[nodiscard]] int length() const { return height() * width(); }
  [[nodiscard]] Cell cell(int index) const {
    return first + (height() > 1 ? Cell{index, 0} : Cell{0, index});
  }
  [[nodiscard]] char piece(int index) const {
    return clue::piece_of(index, length(), height() > 1);
  }
  // At a side or a corner, or by overlapping.
  [[nodiscard]] bool touches(const Place& other) const {
    return first.row <= other.last.row + 1 && other.first.row <= last.row + 1 &&
           first.column <= other.last.column + 1 && other.first.column <= last.column + 1;
  }
};

using Places = std::vector<Place>;

// With '#' for a ship's cell, as in an output.
inline Field draw_places(Size size, const Places& places) {
  Field field(size, kWater);
  for (const Place& place : places) {
    for (int i = 0; i < place.length(); ++i) field[place.cell(i)] = clue::kAnyPiece;
  }
  return field;
}

// Counts the place's cells `times` more times in the sums.
inline void add_to_sums(Puzzle& puzzle, const Place& place, int times) {
  for (int i = 0; i < place.length(); ++i) {
    puzzle.row_sums[place.cell(i).row] += times;
    puzzle.column_sums[place.cell(i).column] += times;
  }
}

inline bool fits_sums(const Puzzle& puzzle, const Place& place) {
  for (int i = 0; i < place.length(); ++i) {
    const auto [row, column] = place.cell(i);
    if (puzzle.row_sums[row] < place.width() || puzzle.column_sums[column] < place.height()) {
      return false;
    }
  }
  return true;
}

// Adds each place of this length that agrees with the clues on it, in reading order.
inline void add_places(Places& places, const Field& clues, int length) {
  const auto add = [&](const Place& place) {
    if (!clues.size().contains(place.last)) return;
    for (int i = 0; i < length; ++i) {
      if (!clue::allows(clues[place.cell(i)], place.piece(i))) return;
    }
    places.push_back(place);
  };
  for_each_cell(clues.size(), [&](Cell first) {
    add({first, first + Cell{0, length - 1}});
    if (length > 1) add({first, first + Cell{length - 1, 0}});
  });
}

// The places for each length in the fleet, longest first.
inline Places allowed_places(const Puzzle& puzzle) {
  Places places;
  for (int length = std::max(puzzle.size().rows, puzzle.size().columns); length > 0; --length) {
    if (std::ranges::count(puzzle.lengths, length) > 0) add_places(places, puzzle.clues, length);
  }
  return places;
}

}  // namespace seabattle::solitaire
