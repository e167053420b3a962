#include "engine/puzzle_diagnosis.hpp"

#include <utility>

#include "engine/engine.hpp"

namespace seabattle {

std::vector<Cell> conflicting_clues(Puzzle puzzle, const Progress& progress) {
  std::vector<Cell> given;
  for_each_cell(puzzle.size(), [&](Cell cell) {
    if (puzzle.clues[cell] != clue::kNone) given.push_back(cell);
  });
  std::vector<Cell> needed;
  for (std::size_t i = 0; i < given.size(); ++i) {
    const char removed = std::exchange(puzzle.clues[given[i]], clue::kNone);
    const Progress report = [&](double done) {
      if (progress) progress((static_cast<double>(i) + done) / static_cast<double>(given.size()));
    };
    if (find_contradiction(puzzle) || solve_puzzle(puzzle, 1, report).examples.empty()) continue;
    puzzle.clues[given[i]] = removed;
    needed.push_back(given[i]);
  }
  return needed;
}

std::vector<Cell> differing_cells(Size size, const Placement& first, const Placement& second) {
  const Field water(size, kWater);
  const Field one = draw_placement(water, first);
  const Field other = draw_placement(water, second);
  std::vector<Cell> cells;
  for_each_cell(size, [&](Cell cell) {
    if (one[cell] != other[cell]) cells.push_back(cell);
  });
  return cells;
}

}  // namespace seabattle
