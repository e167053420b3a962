#include "grid/shot_orders.hpp"

#include <vector>

namespace seabattle {
namespace {

// Clockwise from the top left corner inwards.
Grid<int> spiral(Size size) {
  Grid<int> order(size);
  Cell cell{0, 0};
  Cell step{0, 1};
  for (int round = 1; round <= size.area(); ++round) {
    order[cell] = round;
    if (order.at_or(cell + step, 1) != 0) step = {step.column, -step.row};
    cell = cell + step;
  }
  return order;
}

}  // namespace

Grid<int> shot_order(std::string_view name, Size size, Random& random) {
  if (name == "spiral") return spiral(size);

  std::vector<Cell> shots;
  const bool by_colour = name == "chessboard";
  for (const int colour : {0, 1}) {
    for_each_cell(size, [&](Cell cell) {
      if ((by_colour ? (cell.row + cell.column) % 2 : 0) == colour) shots.push_back(cell);
    });
  }
  if (name == "random") random.shuffle(shots);

  Grid<int> order(size);
  int round = 0;
  for (const Cell cell : shots) order[cell] = ++round;
  return order;
}

}  // namespace seabattle
