// Where ships may touch, one-cell ships need no search. They cannot cover a hit, and each placement
// of the other ships leaves the same number of unknown cells free. Any of those will do.
#pragma once

#include "grid/heat_map.hpp"
#include "grid/position.hpp"

namespace seabattle {

// Removes the one-cell ships from `fleet`, and returns how many there were.
int take_one_cell_ships(Fleet& fleet);

// Turns the heat map of `position` into that with `ships` one-cell ships more. The position's board
// must have no sunk ship. The map may be without cells. Throws TooLarge.
void add_one_cell_ships(HeatMap& map, const Position& position, int ships);

}  // namespace seabattle
