// A puzzle's answer, and how it is shown.
#pragma once

#include <cstdint>
#include <optional>

#include "base/progress.hpp"
#include "grid/puzzle.hpp"
#include "scene/scene.hpp"

namespace seabattle::solitaire {

struct Answer {
  // Of kShip and kWater. Nothing if the puzzle has no solution.
  std::optional<Field> ships;
  // Nothing unless a second solution was looked for.
  std::optional<bool> is_unique = std::nullopt;
};

// Within the statement's limits the engine takes no time that a user would notice.
bool is_within_limits(const Puzzle& puzzle);

// Looks for `limit` solutions, 1 or 2, with the engine.
Answer find_answer(const Puzzle& puzzle, std::uint64_t limit, const Progress& progress = {});

// The board with no ships.
Scene draw_puzzle(const Puzzle& puzzle);

// The ships, or why there are none.
Scene explain_answer(const Puzzle& puzzle, const Answer& answer);

// What the puzzle tells of a cell.
Message describe_cell(const Puzzle& puzzle, Cell cell);

// A mark around a whole row, or a whole column.
Mark mark_row(Size size, int row, Message message);
Mark mark_column(Size size, int column, Message message);

}  // namespace seabattle::solitaire
