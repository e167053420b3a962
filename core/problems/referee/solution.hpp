// What does the referee say to each shot: miss, hit or sunk?
//
// Number the ships, and keep for each how many of its cells are whole. A shot at a ship takes one
// away, and the shot that takes the last sinks it. O(n·m + q) time. The programs in programs/ need
// no numbering: after a hit they walk along the ship, and look for a whole cell.
#pragma once

#include <cstdint>
#include <vector>

#include "grid/ships.hpp"

namespace seabattle::referee {

struct Game {
  Field field;
  // All different.
  std::vector<Cell> shots = {};
};

enum Reply : std::uint8_t { kMiss, kHit, kSunk };

inline std::vector<Reply> replies_to(const std::vector<Cell>& shots, const Ships& ships) {
  std::vector<int> whole_cells(ships.count());
  for (int ship = 0; ship < ships.count(); ++ship) whole_cells[ship] = ships.size(ship);

  std::vector<Reply> replies;
  for (const Cell shot : shots) {
    const int ship = ships.at(shot);
    if (ship == Ships::kNone) {
      replies.push_back(kMiss);
    } else {
      replies.push_back(--whole_cells[ship] > 0 ? kHit : kSunk);
    }
  }
  return replies;
}

}  // namespace seabattle::referee
