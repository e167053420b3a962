// What is the smallest set of shots that must hit one of the `a` ships of `b` cells in a row?
//
// Pack ships between the misses greedily from the left, and let `room` of them fit. A shot removes
// at most one of those places, and `a` untouched places could hold the whole fleet, so room - a + 1
// shots are needed. They are also enough: a miss on the last cell of a place leaves only b - 1 free
// cells before it, so the room falls by exactly one. O(n) time.
#pragma once

#include <cstdint>
#include <vector>

#include "grid/row.hpp"

namespace seabattle::sure_hit {

using Shots = std::vector<std::int64_t>;

inline Shots fewest_shots(const Row& row) {
  const Gaps gaps(row);
  const std::int64_t misses = std::ssize(row.shots);
  Shots shots = gaps.pack(misses, gaps.room_after(misses) - row.ships + 1);
  for (std::int64_t& cell : shots) cell += row.ship_length - 1;
  return shots;
}

}  // namespace seabattle::sure_hit
