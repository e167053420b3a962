#include <algorithm>
#include <optional>

#include "engine/engine.hpp"
#include "engine/methods.hpp"
#include "engine/one_cell_ships.hpp"
#include "engine/sunk_readings.hpp"

namespace seabattle {
namespace {

// The memory of one BigCount.
constexpr std::int64_t kCountBytes = 56;

struct CountRequest {
  // Without them, the heat map has only its total.
  bool with_cells = false;
  std::optional<Cell> must_cover = std::nullopt;
  Progress progress = {};
  double max_seconds = kNoTimeLimit;
};

HeatMap empty_map(Size size, const CountRequest& request) {
  return {{}, Grid<BigCount>(request.with_cells ? size : Size{})};
}

PlacementModel model_for(const Position& position, const CountRequest& request) {
  return PlacementModel(position, {.must_cover = request.must_cover});
}

HeatMap count_model(const PlacementModel& model, const CountRequest& request) {
  HeatMap map = empty_map(model.size(), request);
  if (model.is_infeasible()) return map;
  const BerthCounts counts =
      request.with_cells
          ? count_by_berth_exactly(model, request.progress, request.max_seconds)
          : BerthCounts{count_exactly(model, request.progress, request.max_seconds), {}};
  map.total = counts.total;
  for (BerthId berth{}; berth < std::ssize(counts.uses); ++berth) {
    model.for_each_cell_of(
        berth, [&](int cell) { map.cells[model.size().cell_at(cell)] += counts.uses[berth]; });
  }
  return map;
}

// For ships that may touch, on a board with no sunk ship.
HeatMap count_afloat(Position position, const CountRequest& request) {
  const int ships = take_one_cell_ships(position.fleet);
  HeatMap map = count_model(model_for(position, request), request);
  add_one_cell_ships(map, position, ships);
  if (ships > 0 && request.must_cover) {
    // The placements in which a one-cell ship covers that cell.
    position.board[*request.must_cover] = kMissed;
    HeatMap rest = count_model(PlacementModel(position), {.max_seconds = request.max_seconds});
    add_one_cell_ships(rest, position, ships - 1);
    map.total += rest.total;
  }
  return map;
}

// For ships that may touch: the sum, over the readings, of the sunk ships' placements times those
// of the ships afloat.
HeatMap count_readings(const Field& board, const std::vector<SunkReading>& readings,
                       const CountRequest& request) {
  Field sunk_board = board;
  Field afloat_board = board;
  for_each_cell(board.size(), [&](Cell cell) {
    (board[cell] == kShip ? afloat_board : sunk_board)[cell] = kMissed;
  });

  std::vector<BigCount> sunk_counts;
  std::vector<double> works;
  double all_work = 0;
  for (const SunkReading& reading : readings) {
    sunk_counts.push_back(
        reading.sunk.empty()
            ? BigCount(1)
            : count_model(PlacementModel({sunk_board, reading.sunk, Touching::kAny}),
                          {.max_seconds = request.max_seconds})
                  .total);
    // Each ship afloat makes a count about four times as long.
    const int fewer_ships = long_ships(readings[0].afloat) - long_ships(reading.afloat);
    works.push_back(sunk_counts.back().is_zero() ? 0 : 1.0 / (1 << 2 * std::min(fewer_ships, 15)));
    all_work += works.back();
  }

  HeatMap sum = empty_map(board.size(), request);
  double done = 0;
  for (std::size_t i = 0; i < readings.size(); ++i) {
    if (sunk_counts[i].is_zero()) continue;
    const double share = works[i] / all_work;
    const Progress progress = [&](double own) {
      if (request.progress) request.progress(std::min(1.0, done + own * share));
    };
    HeatMap map;
    try {
      // The first reading is the largest, so it foresees the time of all.
      map = count_afloat({afloat_board, readings[i].afloat, Touching::kAny},
                         {request.with_cells, request.must_cover, progress,
                          done == 0 ? request.max_seconds * share : request.max_seconds});
    } catch (const TooSlow& slow) {
      throw TooSlow(done == 0 ? slow.seconds() / share : slow.seconds());
    }
    done += share;
    sum.total += map.total * sunk_counts[i];
    for_each_cell(sum.cells.size(),
                  [&](Cell cell) { sum.cells[cell] += map.cells[cell] * sunk_counts[i]; });
  }
  return sum;
}

// Whether there are sunk cells or one-cell ships to count apart from the rest.
bool can_split(const PlacementModel& model, const Field& board) {
  return model.touching() == Touching::kAny && !model.is_infeasible() &&
         (long_ships(model.fleet()) < model.ships() ||
          std::ranges::count(board.values(), kShip) > 0);
}

HeatMap count(const Position& position, const CountRequest& request) {
  std::optional<std::vector<SunkReading>> readings;
  {
    // Freed before the readings' own models are made.
    const PlacementModel model = model_for(position, request);
    if (request.with_cells) {
      model.budget().charge(kCountBytes * (std::int64_t{model.size().area()} + model.berths()));
    }
    if (can_split(model, position.board)) readings = sunk_readings(model, position.board);
    if (!readings) return count_model(model, request);
  }
  return count_readings(position.board, *readings, request);
}

}  // namespace

BigCount count_placements(const Position& position, const Progress& progress, double max_seconds) {
  return count(position, {.progress = progress, .max_seconds = max_seconds}).total;
}

BigCount count_placements_over(const Position& position, Cell cell, double max_seconds) {
  CountRequest request{.max_seconds = max_seconds};
  // Every placement covers a hit or a sunk cell.
  const char known = position.board.at_or(cell, kWounded);
  if (known != kWounded && known != kShip) request.must_cover = cell;
  return count(position, request).total;
}

HeatMap heat_map(const Position& position, const Progress& progress, double max_seconds) {
  HeatMap map =
      count(position, {.with_cells = true, .progress = progress, .max_seconds = max_seconds});
  // A ship that is there already covers its cells in every placement.
  for_each_cell(position.board.size(), [&](Cell cell) {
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
