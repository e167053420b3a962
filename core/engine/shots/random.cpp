#include "engine/shots/targets.hpp"

namespace seabattle::shots {

std::vector<Cell> random_targets(const Position& position) {
  const Field& board = position.board;
  std::vector<Cell> cells;
  for_each_cell(board.size(), [&](Cell cell) {
    if (board[cell] == kUnknown && !is_in_reach_of_ship(board, cell, position.touching)) {
      cells.push_back(cell);
    }
  });
  return cells;
}

}  // namespace seabattle::shots
