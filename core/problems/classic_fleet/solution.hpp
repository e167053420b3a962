// Is this a legal placement of the classic fleet?
//
// Split the stars into side-connected groups by flood fill. Each group must be straight, no two may
// meet at a corner, and their sizes must be 4 3 3 2 2 2 1 1 1 1. The general fleet validator
// (grid/validation.hpp) makes these checks. O(cells) time.
#pragma once

#include "grid/validation.hpp"

namespace seabattle::classic_fleet {

inline constexpr Size kBoard{10, 10};

inline FleetRules rules() { return {russian_fleet(), Touching::kNone}; }

}  // namespace seabattle::classic_fleet
