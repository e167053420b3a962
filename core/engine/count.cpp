#include <algorithm>

#include "engine/engine.hpp"
#include "engine/methods.hpp"
#include "engine/one_cell_ships.hpp"

namespace seabattle {
namespace {

// The memory of one BigCount.
constexpr std::int64_t kCountBytes = 56;

// Counts with an exact method. The map has no cells unless `with_cells`.
HeatMap count_directly(const PlacementModel& model, bool with_cells, const Progress& progress,
                       double max_seconds) {
  const Size size = model.size();
  HeatMap map{{}, Grid<BigCount>(with_cells ? size : Size{})};
  if (model.is_infeasible()) return map;
  if (!with_cells) {
    with_exact_counter(model, progress, max_seconds,
                       [&](Counter& counter) { map.total = counter.count(); });
    return map;
  }

  BerthCounts counts;
  with_exact_counter(model, progress, max_seconds,
                     [&](Counter& counter) { counts = counter.count_by_berth(); });
  map.total = counts.total;
  for (BerthId berth{}; berth < model.berths(); ++berth) {
    model.for_each_cell_of(berth,
                           [&](int cell) { map.cells[size.cell_at(cell)] += counts.uses[berth]; });
  }
  return map;
}

// Adds the placements that extend those of `part` with the term's other one-cell ships.
void add_term(const PlacementModel& model, const OneCellTerm& term, const HeatMap& part,
              HeatMap& sum) {
  sum.total += part.total * term.ways;
  const Size size = sum.cells.size();
  model.budget().charge((kCountBytes + sum.total.bytes()) * size.area());
  for_each_cell(size, [&](Cell cell) {
    if (model.is_required(size.index_of(cell))) {
      sum.cells[cell] = sum.total;
    } else if (model.is_usable(size.index_of(cell))) {
      BigCount uncovered = part.total;
      uncovered -= part.cells[cell];
      sum.cells[cell] += part.cells[cell] * term.ways;
      sum.cells[cell] += uncovered * term.ways_over_cell;
    }
  });
}

HeatMap count(const PlacementModel& model, bool with_cells, const Progress& progress,
              double max_seconds) {
  if (model.is_infeasible() || !has_one_cell_terms(model)) {
    return count_directly(model, with_cells, progress, max_seconds);
  }

  HeatMap sum{{}, Grid<BigCount>(with_cells ? model.size() : Size{})};
  const std::vector<OneCellTerm> terms = one_cell_terms(model);
  // A term's work grows with its usages, and so with its one-cell ships.
  double work = 0;
  for (const OneCellTerm& term : terms) work += term.on_required + 1;
  double work_done = 0;
  for (const OneCellTerm& term : terms) {
    const double own_work = term.on_required + 1;
    const Progress own_progress = [&](double done) {
      if (progress) progress((work_done + done * own_work) / work);
    };
    try {
      // Once the work has begun, it is too late to warn of it.
      const double own_seconds = work_done == 0 ? max_seconds * own_work / work : kNoTimeLimit;
      const PlacementModel part = model.with_one_cell_ships(term.on_required);
      add_term(model, term, count_directly(part, with_cells, own_progress, own_seconds), sum);
      if (part.is_infeasible()) {
        work -= own_work;
      } else {
        work_done += own_work;
      }
    } catch (const TooSlow& slow) {
      throw TooSlow(slow.seconds() * work / own_work);
    }
  }
  return sum;
}

}  // namespace

BigCount count_placements(const Position& position, const Progress& progress, double max_seconds) {
  return count(PlacementModel(position), false, progress, max_seconds).total;
}

BigCount count_placements_over(const Position& position, Cell cell, double max_seconds) {
  return count(PlacementModel(position, {.must_cover = cell}), false, {}, max_seconds).total;
}

HeatMap heat_map(const Position& position, const Progress& progress, double max_seconds) {
  const Size size = position.board.size();
  const PlacementModel model(position);
  model.budget().charge(kCountBytes * (std::int64_t{size.area()} + model.berths()));
  HeatMap map = count(model, true, progress, max_seconds);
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
