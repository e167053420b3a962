#include "engine/lines/oriented_board.hpp"

#include <algorithm>

namespace seabattle::lines {

std::int64_t OrientedBoard::bytes_for(const PlacementModel& model) {
  return std::int64_t{model.size().area()} * (2 + 2 * model.type_count() * (4 + 8));
}

OrientedBoard::OrientedBoard(const PlacementModel& model, bool is_transposed)
    : size_(is_transposed ? Size{model.size().columns, model.size().rows} : model.size()),
      types_(model.type_count()),
      required_(size_.area()),
      crossed_(size_.area()),
      berths_(size_.area() * types_ * 2, kNoBerth) {
  const auto oriented = [&](int index) {
    const Cell cell = model.size().cell_at(index);
    return is_transposed ? Cell{cell.column, cell.row} : cell;
  };
  for (const int cell : model.required_cells()) required_[size_.index_of(oriented(cell))] = 1;

  for (BerthId berth{}; berth < model.berths(); ++berth) {
    int first_index = -1;
    int last_index = -1;
    model.for_each_cell_of(berth, [&](int cell) {
      if (first_index < 0) first_index = cell;
      last_index = cell;
    });
    const Cell first = oriented(first_index);
    const Cell last = oriented(last_index);
    const Direction direction = first.row == last.row ? Direction::kAlong : Direction::kCrossing;
    berths_[place(first, model.type_of(berth), direction)] = berth;
    if (direction == Direction::kAlong) continue;
    for (Cell cell = first; cell.row <= last.row; ++cell.row) crossed_[size_.index_of(cell)] = 1;
  }
}

int OrientedBoard::crossed_in(int row) const {
  int cells = 0;
  for (int column = 0; column < size_.columns; ++column) cells += is_crossed({row, column}) ? 1 : 0;
  return cells;
}

bool OrientedBoard::is_like(const OrientedBoard& other) const {
  return size_ == other.size_ && required_ == other.required_ &&
         std::ranges::equal(berths_, other.berths_, [](BerthId a, BerthId b) {
           return (a == kNoBerth) == (b == kNoBerth);
         });
}

}  // namespace seabattle::lines
