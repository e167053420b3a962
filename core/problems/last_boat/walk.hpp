// The plain way to the answer: ask of each cell whether the boat fits there.
#pragma once

#include <vector>

#include "scene/drawing.hpp"
#include "scene/walk.hpp"

namespace seabattle::last_boat {

inline constexpr Phrase kWalkStart{
    "last-boat.walk.start",
    "Go through the cells row by row, and look at each and its four sides."};
inline constexpr Phrase kWalkTaken{"last-boat.walk.taken",
                                   "A ship is on this cell. The count stays {count}."};
inline constexpr Phrase kWalkBlocked{
    "last-boat.walk.blocked", "This cell shares a side with a ship. The count stays {count}."};
inline constexpr Phrase kWalkFree{
    "last-boat.walk.free", "No ship is on this cell or beside it. The count becomes {count}."};

inline std::vector<Cell> ships_beside(const Field& field, Cell cell) {
  std::vector<Cell> ships;
  for (const Cell step : kSides) {
    if (field.at_or(cell + step, kWater) == kShip) ships.push_back(cell + step);
  }
  return ships;
}

inline void walk_cells(const Field& field, Walk& walk) {
  walk.start_from(draw_field(field));
  walk.say(kWalkStart());
  int count = 0;
  for (int i = 0; i < field.size().area() && !walk.is_cut(); ++i) {
    const Cell cell = field.size().cell_at(i);
    std::vector<Cell> ships = ships_beside(field, cell);
    if (field[cell] == kShip) {
      walk.step(Mark::Kind::kFocus, cell, kWalkTaken(count));
    } else if (ships.empty()) {
      walk.step(Mark::Kind::kFound, cell, kWalkFree(++count));
    } else {
      ships.insert(ships.begin(), cell);
      walk.step(Mark::Kind::kCause, ships, kWalkBlocked(count));
    }
  }
  walk.say_answer();
}

}  // namespace seabattle::last_boat
