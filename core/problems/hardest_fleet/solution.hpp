// Which placement of the classic fleet survives a known order of shots the longest?
//
// No ship can sink later than the last shot, and a ship on that shot's cell sinks exactly then. So
// put a one-cell ship there, and place the other nine greedily, longest first. The greedy step
// always finds room: it depends only on the last cell, and the tests try all 100.
#pragma once

#include <algorithm>

#include "grid/fleet.hpp"

namespace seabattle::hardest_fleet {

inline constexpr Size kBoard{10, 10};

// For each cell, the round in which it is shot.
using Order = Grid<int>;

inline Cell shot_in_round(const Order& order, int round) {
  const auto& rounds = order.values();
  return order.size().cell_at(static_cast<int>(std::ranges::find(rounds, round) - rounds.begin()));
}

inline Field hardest_placement(const Order& order) {
  Field field(kBoard, kWater);
  field[shot_in_round(order, kBoard.area())] = kShip;

  // Any way to try every cell would do. A step coprime to 100 spreads the ships over the board.
  constexpr int kStep = 37;
  int index = 0;
  for (const auto& [shape, ships] : russian_fleet()) {
    const auto& outlines = shape.outlines();
    for (int left = shape.size() == 1 ? ships - 1 : ships; left > 0;) {
      index = (index + kStep) % kBoard.area();
      const Outline& outline = outlines[left % outlines.size()];
      if (try_place(field, outline, kBoard.cell_at(index), Touching::kNone)) --left;
    }
  }
  return field;
}

// The round in which the last ship sinks.
inline int difficulty(const Order& order, const Field& field) {
  int last = 0;
  for_each_cell(order.size(), [&](Cell cell) {
    if (field[cell] == kShip) last = std::max(last, order[cell]);
  });
  return last;
}

}  // namespace seabattle::hardest_fleet
