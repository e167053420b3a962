#include "engine/one_cell_ships.hpp"

#include <algorithm>

#include "engine/budget.hpp"

namespace seabattle {

int take_one_cell_ships(Fleet& fleet) {
  const auto type = std::ranges::find(fleet, Shape::line(1), &ShipType::shape);
  if (type == fleet.end()) return 0;
  const int ships = type->ships;
  fleet.erase(type);
  return ships;
}

void add_one_cell_ships(HeatMap& map, const Position& position, int ships) {
  if (ships == 0 || map.total.is_zero()) return;
  int free = 0;
  for (const char cell : position.board.values()) free += cell == kMissed ? 0 : 1;
  for (const ShipType& type : position.fleet) free -= type.ships * type.shape.size();
  const BigCount ways = BigCount::binomial(free, ships);
  const BigCount ways_over_cell = BigCount::binomial(free - 1, ships - 1);

  const BigCount others = map.total;
  map.total = others * ways;
  // The caller may hold a second map, of sums.
  Budget().charge(2 * map.total.bytes() * map.cells.size().area());
  for_each_cell(map.cells.size(), [&](Cell cell) {
    if (position.board[cell] == kMissed) return;
    BigCount uncovered = others;
    uncovered -= map.cells[cell];
    map.cells[cell] = map.cells[cell] * ways;
    map.cells[cell] += uncovered * ways_over_cell;
  });
}

}  // namespace seabattle
