// In how many ways can one more ship of a given shape be placed?
//
// First find the free cells: those that no ship keeps others off. The ship lies in at most eight
// distinct ways. One way fits at a start cell if every step of its outline leads to a free cell, so
// its start cells are the intersection of the free cells, moved back by each step. Different ways
// cover different sets of cells, so their counts add up. O(ways · ship's cells · N·M / 64) time.
#pragma once

#include <cstdint>
#include <vector>

#include "grid/bit_grid.hpp"
#include "grid/fleet.hpp"

namespace seabattle::variants::last_boat {

struct Placements {
  BitGrid free;
  // For each of the shape's outlines, the cells where it can start.
  std::vector<BitGrid> starts = {};

  [[nodiscard]] std::int64_t count() const {
    std::int64_t total = 0;
    for (const BitGrid& cells : starts) total += cells.count();
    return total;
  }
};

inline Placements find_placements(const Field& field, const Shape& ship, Touching touching) {
  const BitGrid ships(field, kShip);
  BitGrid blocked = ships;
  for (const Cell step : reach_of(touching)) blocked.add_moved(ships, step);

  Placements placements{blocked.complement()};
  for (const Outline& outline : ship.outlines()) {
    BitGrid& starts = placements.starts.emplace_back(placements.free);
    for (const Cell step : outline) starts.intersect_moved(placements.free, Cell{} - step);
  }
  return placements;
}

}  // namespace seabattle::variants::last_boat
