// Orders of shots: for each cell, the round in which it is shot, from 1.
#pragma once

#include <array>
#include <string_view>

#include "grid/grid.hpp"
#include "grid/random.hpp"
#include "text/reader.hpp"

namespace seabattle {

inline constexpr std::array<std::string_view, 4> kShotOrders{"spiral", "rows", "chessboard",
                                                             "random"};

// `name` is one of kShotOrders; any other gives the rows.
Grid<int> shot_order(std::string_view name, Size size, Random& random);

// The rest of the text, in which each round must stand once. O(cells).
Grid<int> read_order(Reader& reader, Size size);
// The same, with the size that its lines give it.
Grid<int> read_order(std::string text);
std::string write_order(const Grid<int>& order);

}  // namespace seabattle
