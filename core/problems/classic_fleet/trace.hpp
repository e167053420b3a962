// Traces the model programs, which need no flood fill because the ships are straight.
#pragma once

#include <array>
#include <vector>

#include "base/merge_sort.hpp"
#include "grid/runs.hpp"
#include "problems/classic_fleet/solution.hpp"
#include "scene/drawing.hpp"
#include "scene/trace.hpp"

namespace seabattle::classic_fleet {

inline constexpr MessageTemplate kTraceStart{
    "classic-fleet.walk.start", "Go through the cells row by row, and stop at each ship’s cell."};
inline constexpr MessageTemplate kTraceDiagonal{
    "classic-fleet.walk.diagonal",
    "These two cells are diagonal neighbours: either a ship is bent, or two ships touch."};
inline constexpr MessageTemplate kTraceMeasured{
    "classic-fleet.walk.measured",
    "The cell above or to the left is taken too, so this ship has already been measured."};
inline constexpr MessageTemplate kTraceShip{"classic-fleet.walk.ship",
                                            "A ship starts here. Write down its length, {length}."};
inline constexpr MessageTemplate kTraceLengths{
    "classic-fleet.walk.lengths",
    "In order, the lengths are [{found}]. They must be [{expected}]."};

inline bool is_star(const Field& board, Cell cell) { return board.at_or(cell, kWater) == kShip; }

// The stars in a line from `first`, down or to the right, whichever is longer.
inline std::vector<Cell> line_from(const Field& board, Cell first) {
  std::vector<Cell> longest;
  for (const Cell step : {kDown, kRight}) {
    std::vector<Cell> line;
    for (Cell cell = first; is_star(board, cell); cell = cell + step) line.push_back(cell);
    if (line.size() > longest.size()) longest = line;
  }
  return longest;
}

inline std::vector<int> fleet_lengths() {
  std::vector<int> lengths;
  for (const auto& [shape, ships] : russian_fleet()) {
    lengths.insert(lengths.end(), ships, shape.size());
  }
  merge_sort(lengths);
  return lengths;
}

// Stops at the first pair of stars on a diagonal.
inline void trace_stars(const Field& board, Trace& trace) {
  trace.start_from(draw_field(board));
  trace.say(kTraceStart());
  std::vector<int> lengths;
  for (int index = 0; index < kBoard.area(); ++index) {
    const Cell cell = kBoard.cell_at(index);
    if (!is_star(board, cell)) continue;
    for (const Cell step : {kDown + kLeft, kDown + kRight}) {
      if (!is_star(board, cell + step)) continue;
      trace.step(Mark::Kind::kContact, std::array{cell, cell + step}, kTraceDiagonal());
      return;
    }
    if (is_star(board, cell + kUp) || is_star(board, cell + kLeft)) {
      trace.step(Mark::Kind::kFocus, cell, kTraceMeasured());
      continue;
    }
    const std::vector<Cell> ship = line_from(board, cell);
    lengths.push_back(static_cast<int>(ship.size()));
    trace.step(Mark::Kind::kFound, ship, kTraceShip(ship.size()));
  }
  merge_sort(lengths);
  trace.say(kTraceLengths(join_numbers(lengths), join_numbers(fleet_lengths())));
}

}  // namespace seabattle::classic_fleet
