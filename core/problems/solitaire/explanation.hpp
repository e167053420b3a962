// A puzzle's answer, and how it is shown.
#pragma once

#include <optional>

#include "base/progress.hpp"
#include "grid/puzzle.hpp"
#include "scene/scene.hpp"

namespace seabattle::solitaire {

struct Answer {
  // Of kShip and kWater. Nothing if the puzzle has no solution.
  std::optional<Field> ships;
};

// Within the statement's limits the engine takes no time that a user would notice.
bool is_within_limits(const Puzzle& puzzle);

// Any one solution, from the engine.
Answer find_answer(const Puzzle& puzzle, const Progress& progress = {});

// The board with no ships.
Scene draw_puzzle(const Puzzle& puzzle);

// The ships, or why there are none. Only within the limits does it say whether they are the one
// solution: on a larger puzzle the search for a second can take far longer than the answer.
Scene explain_answer(const Puzzle& puzzle, const Answer& answer);

// What the puzzle tells of a cell.
Message describe_cell(const Puzzle& puzzle, Cell cell);

// A mark around a whole row, or a whole column.
Mark mark_row(Size size, int row, Message message);
Mark mark_column(Size size, int column, Message message);

}  // namespace seabattle::solitaire
