// Positions as people write them. Each function throws InputError with the line and column,
// and adds what the reader had to assume to `notes`.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "grid/estimate.hpp"
#include "grid/heat_map.hpp"
#include "grid/position.hpp"
#include "text/error.hpp"

namespace seabattle {

// "none", "corners" or "any".
Touching read_touching(std::string_view name);
std::string_view write_touching(Touching touching);

// Rows of '.', 'o', 'x' and '#' or '*', with or without a size line.
Field read_board(std::string text, std::vector<Remark>* notes = nullptr);

// Ships and water: rows of '.' and '#', of 0 and 1, or a JSON or Python list of either.
Field read_drawing(std::string text, std::vector<Remark>* notes = nullptr);

// `fleet` may be empty only if it is what remains.
Position read_position(std::string board, std::string fleet, std::string_view touching,
                       bool only_remaining, std::vector<Remark>* notes = nullptr);

// The total, and then a line for each row.
std::string write_heat_map(const HeatMap& map);

// "≈ 1.856e15 ± 0.12%" and a legend, and then a line for each row, of cells such as
// "0.2134±0.0005".
std::string write_estimate(const Estimate& estimate);

}  // namespace seabattle
