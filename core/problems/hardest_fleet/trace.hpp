// Traces the model programs, which put each ship in the first place that fits. The solver spreads
// its ships over the board, so its answer is a different one.
#pragma once

#include <utility>
#include <vector>

#include "problems/hardest_fleet/solution.hpp"
#include "scene/drawing.hpp"
#include "scene/trace.hpp"

namespace seabattle::hardest_fleet {

inline constexpr MessageTemplate kTraceFind{"hardest-fleet.walk.find",
                                            "Find the cell that is shot last, in round {round}."};
inline constexpr MessageTemplate kTraceFirst{
    "hardest-fleet.walk.first",
    "Put a one-cell ship on it. Wherever the others lie, the fleet now lasts to the end."};
inline constexpr MessageTemplate kTracePlace{
    "hardest-fleet.walk.place",
    "The longest ship left has {size} {size|cell|cells}. Put it in the first place where it "
    "touches no other."};
inline constexpr MessageTemplate kTraceDone{
    "hardest-fleet.walk.done",
    "All the ships are placed, and the last sinks in round {round}. This is one right answer."};

// Places a ship across, at the first cell in reading order where it fits. Returns its cells.
inline std::vector<Cell> place_first_fit(Field& field, int length) {
  std::vector<Cell> cells(length);
  for (int column = 0; column < length; ++column) cells[column].column = column;
  for (int index = 0; index < kBoard.area(); ++index) {
    const Cell start = kBoard.cell_at(index);
    if (!try_place(field, cells, start, Touching::kNone)) continue;
    for (Cell& cell : cells) cell = cell + start;
    return cells;
  }
  return {};
}

inline void trace_placement(const Order& order, Trace& trace) {
  Field field(kBoard, kWater);
  Board board = draw_field(field);
  board.numbers = order.values();
  trace.start_from(std::move(board));

  const Cell last = shot_in_round(order, kBoard.area());
  trace.step(Mark::Kind::kFocus, last, kTraceFind(kBoard.area()));
  trace.step(Mark::Kind::kShip, last, kTraceFirst());
  field[last] = kShip;
  for (const auto& [shape, ships] : russian_fleet()) {
    const int length = shape.size();
    for (int left = length == 1 ? ships - 1 : ships; left > 0; --left) {
      trace.step(Mark::Kind::kShip, place_first_fit(field, length), kTracePlace(length));
    }
  }
  trace.step(Mark::Kind::kFocus, last, kTraceDone(kBoard.area()));
}

}  // namespace seabattle::hardest_fleet
