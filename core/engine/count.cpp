#include <algorithm>

#include "engine/engine.hpp"
#include "engine/methods.hpp"

namespace seabattle {
namespace {

// The memory of one BigCount.
constexpr std::int64_t kCountBytes = 56;

BigCount count(const PlacementModel& model, const Progress& progress, double max_seconds) {
  BigCount total;
  if (model.is_infeasible()) return total;
  with_exact_counter(model, progress, max_seconds,
                     [&](Counter& counter) { total = counter.count(); });
  return total;
}

}  // namespace

BigCount count_placements(const Position& position, const Progress& progress, double max_seconds) {
  return count(PlacementModel(position), progress, max_seconds);
}

BigCount count_placements_over(const Position& position, Cell cell, double max_seconds) {
  return count(PlacementModel(position, {.must_cover = cell}), {}, max_seconds);
}

HeatMap heat_map(const Position& position, const Progress& progress, double max_seconds) {
  const Size size = position.board.size();
  const PlacementModel model(position);
  model.budget().charge(kCountBytes * (std::int64_t{size.area()} + model.berths()));
  HeatMap map{{}, Grid<BigCount>(size)};
  if (model.is_infeasible()) return map;

  BerthCounts counts;
  with_exact_counter(model, progress, max_seconds,
                     [&](Counter& counter) { counts = counter.count_by_berth(); });
  map.total = counts.total;
  for (BerthId berth{}; berth < model.berths(); ++berth) {
    model.for_each_cell_of(berth,
                           [&](int cell) { map.cells[size.cell_at(cell)] += counts.uses[berth]; });
  }
  // A ship that is there already covers its cells in every placement.
  for_each_cell(size, [&](Cell cell) {
    if (position.board[cell] == kShip) map.cells[cell] = map.total;
  });
  return map;
}

Field draw_placement(const Field& board, const Placement& placement) {
  Field field(board.size());
  for_each_cell(board.size(),
                [&](Cell cell) { field[cell] = board[cell] == kShip ? kShip : kWater; });
  for (const std::vector<Cell>& ship : placement) {
    for (const Cell cell : ship) field[cell] = kShip;
  }
  return field;
}

}  // namespace seabattle
