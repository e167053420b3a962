// For each level, the unknown cells that it holds to be equally good shots, in reading order.
// `model` is that of the position, and must not be infeasible.
#pragma once

#include <algorithm>
#include <vector>

#include "base/random.hpp"
#include "engine/placement_model.hpp"

namespace seabattle::shots {

// Every unknown cell but the water that the touching rule gives away around sunk ships.
std::vector<Cell> random_targets(const Position& position);
// The cells that extend a wounded ship, or else those of a pattern of diagonals.
std::vector<Cell> hunter_targets(const Position& position, const PlacementModel& model);
// The same for a position too large for a model: the cells beside a hit, or else any open one.
std::vector<Cell> hunter_targets(const Position& position);
// The likeliest cells, or the hunter's where not even an estimate is found. Throws `impossible`.
std::vector<Cell> exact_targets(const Position& position, const PlacementModel& model,
                                Random& random);

// The unknown cells with the highest score, if that is above 0.
template <class Score>
std::vector<Cell> best_cells(const Field& board, const Grid<Score>& scores) {
  std::vector<Cell> cells;
  for_each_cell(board.size(), [&](Cell cell) {
    if (board[cell] != kUnknown || scores[cell] <= 0) return;
    if (!cells.empty() && scores[cell] > scores[cells[0]]) cells.clear();
    if (cells.empty() || scores[cell] == scores[cells[0]]) cells.push_back(cell);
  });
  return cells;
}

}  // namespace seabattle::shots
