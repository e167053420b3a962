// What to look at in a puzzle that has no solution, or several.
#pragma once

#include <vector>

#include "engine/solitaire.hpp"

namespace seabattle {

// For a puzzle with no solution: clues that rule out every solution, none of which can be spared.
// Empty if the sums and the fleet have none by themselves. One search for each clue.
std::vector<Cell> conflicting_clues(Puzzle puzzle, const Progress& progress = {});

// The cells that are a ship's in just one of the two, in reading order.
std::vector<Cell> differing_cells(Size size, const Placement& first, const Placement& second);

}  // namespace seabattle
