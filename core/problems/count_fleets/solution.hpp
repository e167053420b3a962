// In how many ways can a fleet of straight ships be placed, with no two touching?
//
// Dynamic programming over a broken profile. Scan the cells in reading order. The state is the
// profile (which of the next cells are blocked by placed ships) and the number of ships used of
// each size. Keep a count for each state, and merge states that become equal. The general engine
// (engine/frontier) does this; programs/ has a plain version. O(cells · profiles · 120) time.
#pragma once

#include <array>
#include <cstdint>

#include "engine/engine.hpp"

namespace seabattle::count_fleets {

struct Game {
  // kUnknown where a ship may lie, and kMissed on water.
  Field field;
  // How many there are of 1, 2, 3 and 4 cells.
  std::array<std::int64_t, 4> ships{};
};

inline Position position_of(const Game& game) {
  Position position{game.field, {}, Touching::kNone};
  for (int length = 4; length >= 1; --length) {
    const auto ships = static_cast<int>(game.ships[length - 1]);
    if (ships > 0) position.fleet.push_back({Shape::line(length), ships});
  }
  return position;
}

inline BigCount count_fleets(const Game& game) { return count_placements(position_of(game)); }

}  // namespace seabattle::count_fleets
