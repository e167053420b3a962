// Positions as people write them. Each function throws InputError with the line and column.
#pragma once

#include <string>
#include <string_view>

#include "grid/heat_map.hpp"
#include "grid/position.hpp"

namespace seabattle {

// "none", "corners" or "any".
Touching read_touching(std::string_view name);

// Rows of '.', 'o', 'x' and '#' or '*', with or without a size line.
Field read_board(std::string text);

// Ships and water: rows of '.' and '#', of 0 and 1, or a JSON or Python list of either.
Field read_drawing(std::string text);

// `fleet` may be empty only if it is what remains.
Position read_position(std::string board, std::string fleet, std::string_view touching,
                       bool only_remaining);

// The total, and then a line for each row.
std::string write_heat_map(const HeatMap& map);

}  // namespace seabattle
