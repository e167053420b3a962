// Checks ships against a puzzle's rules. No solution is needed, so every right one is accepted.
#pragma once

#include "grid/puzzle.hpp"
#include "scene/scene.hpp"

namespace seabattle::solitaire {

// The puzzle that a field of straight ships solves, with a clue on every cell.
Puzzle full_puzzle_of(const Field& ships);

// The ships on the puzzle, with a mark for each fault. A solution has no marks. Every ship of
// the puzzle must fit on its field. O(cells).
Scene draw_faults(const Puzzle& puzzle, const Field& ships);

}  // namespace seabattle::solitaire
