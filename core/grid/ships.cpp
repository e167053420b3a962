#include "grid/ships.hpp"

namespace seabattle {

Ships::Ships(const Field& field) : ship_at_(field.size(), kNone) {
  std::vector<Cell> stack;
  for_each_cell(field.size(), [&](Cell cell) {
    if (field[cell] == kShip && ship_at_[cell] == kNone) {
      starts_.push_back(starts_.back() + flood_fill(field, cell, stack));
    }
  });

  // A counting sort by ship, which leaves each ship's cells in reading order.
  cells_.resize(starts_.back());
  std::vector<int> next_slot = starts_;
  for_each_cell(field.size(), [&](Cell cell) {
    if (const int ship = ship_at_[cell]; ship != kNone) cells_[next_slot[ship]++] = cell;
  });
}

Ships::Ships(Size size, const std::vector<std::vector<Cell>>& ships) : ship_at_(size, kNone) {
  for (const std::vector<Cell>& ship : ships) {
    for (const Cell cell : ship) ship_at_[cell] = count();
    cells_.insert(cells_.end(), ship.begin(), ship.end());
    starts_.push_back(static_cast<int>(cells_.size()));
  }
}

// Gives the next number to the ship at `start`, and returns its size.
int Ships::flood_fill(const Field& field, Cell start, std::vector<Cell>& stack) {
  const int ship = count();
  int cells = 0;
  ship_at_[start] = ship;
  stack.push_back(start);
  while (!stack.empty()) {
    const Cell cell = stack.back();
    stack.pop_back();
    ++cells;
    for (const Cell step : kSides) {
      const Cell near = cell + step;
      if (field.at_or(near, kWater) == kShip && ship_at_[near] == kNone) {
        ship_at_[near] = ship;
        stack.push_back(near);
      }
    }
  }
  return cells;
}

Field ship_mask(const Field& field) {
  std::vector<char> cells = field.values();
  for (char& cell : cells) cell = cell == kWater ? kWater : kShip;
  return {field.size(), std::move(cells)};
}

}  // namespace seabattle
