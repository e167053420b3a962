#pragma once

#include <vector>

#include "grid/fleet.hpp"

namespace seabattle {

// The cells of a position's board, in addition to kShip for a sunk or placed ship.
inline constexpr char kUnknown = '.';
inline constexpr char kMissed = 'o';
inline constexpr char kWounded = 'x';

// What is known of a game. docs/engine.md defines its placements.
struct Position {
  Field board;
  Fleet fleet;
  Touching touching = Touching::kNone;
  // Whether the kShip cells are ships of any shape that are there already, outside the fleet.
  bool only_remaining = false;
};

// Each ship's cells, in reading order.
using Placement = std::vector<std::vector<Cell>>;

}  // namespace seabattle
