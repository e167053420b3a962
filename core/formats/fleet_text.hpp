// Fleets as text: ships separated by spaces or commas. A ship is a length ("4"), an L with equal
// arms ("L3", "L5", "L7") or a drawing whose rows are separated by slashes ("###/.#.").
#pragma once

#include <string>

#include "grid/fleet.hpp"

namespace seabattle {

// Equal ships become one ship type, however they were written. Throws InputError.
Fleet read_fleet(std::string text, bool may_be_empty = false);

// The shortest way to write a ship.
std::string write_shape(const Shape& shape);

}  // namespace seabattle
