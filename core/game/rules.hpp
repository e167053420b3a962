// What the two sides of a game agree on, and the fleets that they may have.
#pragma once

#include <cstdint>

#include "grid/position.hpp"

namespace seabattle::game {

// With more columns, a cell is too small for a finger on a phone.
inline constexpr int kMinSide = 3;
inline constexpr int kMaxSide = 20;
inline constexpr int kMaxShips = 60;

struct Rules {
  Size size;
  Fleet fleet;
  Touching touching = Touching::kNone;
};

// Throws InputError if the board or the fleet is past the limits above.
void check_limits(const Rules& rules);

// Throws InputError unless `ships` are the fleet's ships, each on the board and in reading order.
// They may still touch or overlap.
void check_ships(const Rules& rules, const Placement& ships);

// A uniform placement, or a near-uniform one of a very crowded fleet, with the largest ship first.
// Throws InputError if the fleet does not fit.
Placement random_fleet(const Rules& rules, std::uint64_t seed);

}  // namespace seabattle::game
