// In how many ways can a fleet of straight ships be placed, with no two touching?
//
// Go through the cells in reading order. All that the future needs to know of the past is the
// profile, which says what cells just ahead are spoken for, and how many ships of each size are
// used. Keep a count for each such state, and merge those that become equal. That is the general
// engine (engine/frontier) with one kind of fleet plugged in; programs/ has the plain form of it.
// O(cells · profiles · 120) time.
#pragma once

#include <array>
#include <cstdint>

#include "engine/engine.hpp"

namespace seabattle::count_fleets {

struct Harbour {
  // kUnknown where a ship may lie, and kMissed on water.
  Field field;
  // How many there are of 1, 2, 3 and 4 cells.
  std::array<std::int64_t, 4> ships{};
};

inline Position position_of(const Harbour& harbour) {
  Position position{harbour.field, {}, Touching::kNone};
  for (int length = 4; length >= 1; --length) {
    const auto ships = static_cast<int>(harbour.ships[length - 1]);
    if (ships > 0) position.fleet.push_back({Shape::line(length), ships});
  }
  return position;
}

inline BigCount count_fleets(const Harbour& harbour) {
  return count_placements(position_of(harbour));
}

}  // namespace seabattle::count_fleets
