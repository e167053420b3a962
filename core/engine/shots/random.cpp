#include "engine/shots/targets.hpp"

namespace seabattle::shots {

std::vector<Cell> random_targets(const Position& position) {
  const Field& board = position.board;
  std::vector<Cell> cells;
  for_each_cell(board.size(), [&](Cell cell) {
    const auto is_sunk = [&](Cell step) { return board.at_or(cell + step, kMissed) == kShip; };
    if (board[cell] == kUnknown && std::ranges::none_of(reach_of(position.touching), is_sunk)) {
      cells.push_back(cell);
    }
  });
  return cells;
}

}  // namespace seabattle::shots
