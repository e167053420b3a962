#pragma once

#include "base/random.hpp"
#include "grid/fleet.hpp"

namespace seabattle {

// Each side from 1 to `max_side`.
Size random_size(int max_side, Random& random);

// A field in which each cell is `cell` with this chance, and otherwise water.
Field random_cells(Size size, int percent, Random& random, char cell = kShip);

// A field with ships of the fleet's shapes at random places that the rule allows.
Field scatter_ships(Size size, const Fleet& shapes, Touching touching, Random& random);

// A field with exactly this fleet. There must be ample room for it.
Field place_fleet(Size size, const Fleet& fleet, Touching touching, Random& random);

}  // namespace seabattle
