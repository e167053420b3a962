// Orders of shots: for each cell, the round in which it is shot, from 1.
#pragma once

#include <array>
#include <string_view>

#include "base/random.hpp"
#include "grid/grid.hpp"

namespace seabattle {

inline constexpr std::array<std::string_view, 4> kShotOrders{"spiral", "rows", "chessboard",
                                                             "random"};

// `name` is one of kShotOrders; any other gives the rows.
Grid<int> shot_order(std::string_view name, Size size, Random& random);

}  // namespace seabattle
