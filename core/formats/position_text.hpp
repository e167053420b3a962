// Positions as people write them. Each function throws InputError with the line and column,
// and adds what the reader had to assume to `notes`.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "grid/heat_map.hpp"
#include "grid/position.hpp"
#include "text/error.hpp"

namespace seabattle {

// "none", "corners" or "any".
Touching read_touching(std::string_view name);

// Rows of '.', 'o', 'x' and '#' or '*', with or without a size line.
Field read_board(std::string text, std::vector<Remark>* notes = nullptr);

// Ships and water: rows of '.' and '#', of 0 and 1, or a JSON or Python list of either.
Field read_drawing(std::string text, std::vector<Remark>* notes = nullptr);

// `fleet` may be empty only if it is what remains.
Position read_position(std::string board, std::string fleet, std::string_view touching,
                       bool only_remaining, std::vector<Remark>* notes = nullptr);

// The total, and then a line for each row.
std::string write_heat_map(const HeatMap& map);

}  // namespace seabattle
