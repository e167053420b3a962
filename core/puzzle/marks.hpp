// A player's work on a puzzle: a Field of the puzzle's size. The cell of a clue is never marked.
#pragma once

#include <string>
#include <vector>

#include "grid/puzzle.hpp"

namespace seabattle::puzzle {

namespace mark {

inline constexpr char kUnknown = clue::kNone;
inline constexpr char kWater = clue::kWater;
inline constexpr char kShip = clue::kAnyPiece;

}  // namespace mark

// One string a row. Throws InputError for a wrong size or character, or a mark on a clue.
Field read_marks(const Puzzle& puzzle, const std::vector<std::string>& rows);

// The marks, with each clue as the mark that it stands for.
inline Field known_cells(const Puzzle& puzzle, Field marks) {
  for_each_cell(puzzle.size(), [&](Cell cell) {
    const char given = puzzle.clues[cell];
    if (given != clue::kNone) marks[cell] = given == clue::kWater ? mark::kWater : mark::kShip;
  });
  return marks;
}

}  // namespace seabattle::puzzle
