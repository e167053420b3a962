#include "grid/rectangle_board.hpp"

#include <algorithm>

namespace seabattle {

RectangleBoard RectangleBoard::transposed() const {
  RectangleBoard turned{columns, rows, ships};
  for (Rectangle& ship : turned.ships) ship = ship.transposed();
  return turned;
}

void RectangleBoard::crop(const Rectangle& part) {
  for (Rectangle& ship : ships) {
    const auto [top, left, bottom, right] = ship.within(part);
    ship = {top - part.top, left - part.left, bottom - part.top, right - part.left};
  }
  std::erase_if(ships, [](const Rectangle& ship) { return ship.is_empty(); });
  rows = part.height();
  columns = part.width();
}

// A 2D difference array: ±1 at each zone's corners, then prefix sums count the zones on a cell.
Field free_water(const RectangleBoard& board) {
  const Size size{static_cast<int>(board.rows), static_cast<int>(board.columns)};
  Grid<int> zones({size.rows + 1, size.columns + 1});
  const auto corner = [&](std::int64_t row, std::int64_t column) -> int& {
    return zones[{static_cast<int>(row), static_cast<int>(column)}];
  };
  for (const Rectangle& ship : board.ships) {
    const auto [top, left, bottom, right] = board.zone_of(ship);
    ++corner(top, left);
    --corner(top, right);
    --corner(bottom, left);
    ++corner(bottom, right);
  }
  Field field(size);
  for_each_cell(size, [&](Cell cell) {
    const auto before = [&](Cell step) { return zones.at_or(cell - step, 0); };
    zones[cell] += before({1, 0}) + before({0, 1}) - before({1, 1});
    field[cell] = zones[cell] == 0 ? kWater : kShip;
  });
  return field;
}

void scatter_rectangles(RectangleBoard& board, int tries, Size largest, Random& random) {
  for (; tries > 0; --tries) {
    const int top = random.below(static_cast<int>(board.rows));
    const int left = random.below(static_cast<int>(board.columns));
    Cell reach{random.below(largest.rows), random.below(largest.columns)};
    if (random.below(2) == 0) reach = {reach.column, reach.row};
    const Cell first{top, left};
    const Rectangle ship = Rectangle::between(first, first + reach).within(board.whole());
    const auto is_clear_of = [&](const Rectangle& other) {
      return board.zone_of(other).within(ship).is_empty();
    };
    if (std::ranges::all_of(board.ships, is_clear_of)) board.ships.push_back(ship);
  }
}

}  // namespace seabattle
