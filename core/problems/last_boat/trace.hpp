// Traces the simple solution, which tests each cell in turn.
#pragma once

#include <vector>

#include "scene/drawing.hpp"
#include "scene/trace.hpp"

namespace seabattle::last_boat {

inline constexpr MessageTemplate kTraceStart{
    "last-boat.walk.start",
    "Go through the cells row by row, and look at each and its four sides."};
inline constexpr MessageTemplate kTraceTaken{"last-boat.walk.taken",
                                             "A ship is on this cell. The count stays {count}."};
inline constexpr MessageTemplate kTraceBlocked{
    "last-boat.walk.blocked", "This cell shares a side with a ship. The count stays {count}."};
inline constexpr MessageTemplate kTraceFree{
    "last-boat.walk.free", "No ship is on this cell or beside it. The count becomes {count}."};

inline std::vector<Cell> ships_beside(const Field& field, Cell cell) {
  std::vector<Cell> ships;
  for (const Cell step : kSides) {
    if (field.at_or(cell + step, kWater) == kShip) ships.push_back(cell + step);
  }
  return ships;
}

inline void trace_cells(const Field& field, Trace& trace) {
  trace.start_from(draw_field(field));
  trace.say(kTraceStart());
  int count = 0;
  for (int i = 0; i < field.size().area() && !trace.is_cut(); ++i) {
    const Cell cell = field.size().cell_at(i);
    std::vector<Cell> ships = ships_beside(field, cell);
    if (field[cell] == kShip) {
      trace.step(Mark::Kind::kFocus, cell, kTraceTaken(count));
    } else if (ships.empty()) {
      trace.step(Mark::Kind::kFound, cell, kTraceFree(++count));
    } else {
      ships.insert(ships.begin(), cell);
      trace.step(Mark::Kind::kCause, ships, kTraceBlocked(count));
    }
  }
  trace.say_answer();
}

}  // namespace seabattle::last_boat
