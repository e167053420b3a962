// Hunt and target, as a person plays: it looks at one ship at a time, and counts no placements.
#include <algorithm>
#include <functional>
#include <limits>

#include "engine/shots/targets.hpp"

namespace seabattle::shots {
namespace {

bool is_beside_hit(const Field& board, Cell cell) {
  return std::ranges::any_of(
      kSides, [&](Cell step) { return board.at_or(cell + step, kMissed) == kWounded; });
}

// Next to a hit, on a berth that holds as many hits as any. So two hits in a line are extended.
std::vector<Cell> finishing_cells(const Field& board, const PlacementModel& model) {
  Grid<int> most_hits(board.size());
  for (BerthId berth{}; berth < model.berths(); ++berth) {
    int hits = 0;
    model.for_each_cell_of(berth, [&](int index) { hits += board.values()[index] == kWounded; });
    if (hits == 0) continue;
    model.for_each_cell_of(berth, [&](int index) {
      const Cell cell = board.size().cell_at(index);
      if (is_beside_hit(board, cell)) most_hits[cell] = std::max(most_hits[cell], hits);
    });
  }
  return best_cells(board, most_hits);
}

int diagonal_of(Cell cell) { return cell.row + cell.column; }

// The fewest diagonals that the ship lies on, however it is turned. They are consecutive.
int diagonals_spanned(const Shape& shape) {
  int fewest = std::numeric_limits<int>::max();
  for (const Outline& outline : shape.outlines()) {
    const auto [first, last] = std::ranges::minmax(outline, {}, diagonal_of);
    fewest = std::min(fewest, diagonal_of(last) - diagonal_of(first) + 1);
  }
  return fewest;
}

// A ship that spans n diagonals cannot avoid every n-th one. Of the n such patterns this takes the
// one with the fewest cells left where the ship fits, and so keeps to the one that it has begun.
std::vector<Cell> pattern_cells(const Field& board, const PlacementModel& model, ShipTypeId type) {
  Grid<char> fits(board.size());
  for (BerthId berth = model.first_berth(type); berth < model.first_berth(type + 1); ++berth) {
    model.for_each_cell_of(berth, [&](int index) { fits[board.size().cell_at(index)] = 1; });
  }
  const int period = diagonals_spanned(model.fleet()[type].shape);
  std::vector<std::vector<Cell>> patterns(period);
  for_each_cell(board.size(), [&](Cell cell) {
    if (fits[cell] != 0 && board[cell] == kUnknown) {
      patterns[diagonal_of(cell) % period].push_back(cell);
    }
  });
  return std::ranges::min(patterns, {}, &std::vector<Cell>::size);
}

}  // namespace

std::vector<Cell> hunter_targets(const Position& position, const PlacementModel& model) {
  std::vector<Cell> cells = finishing_cells(position.board, model);
  for (ShipTypeId type{}; cells.empty() && type < model.type_count(); ++type) {
    cells = pattern_cells(position.board, model, type);
  }
  return cells;
}

std::vector<Cell> hunter_targets(const Position& position) {
  std::vector<Cell> cells = random_targets(position);
  const auto extends_hit = [&](Cell cell) { return is_beside_hit(position.board, cell); };
  if (std::ranges::any_of(cells, extends_hit)) std::erase_if(cells, std::not_fn(extends_hit));
  return cells;
}

}  // namespace seabattle::shots
