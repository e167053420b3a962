#pragma once

#include "base/big_count.hpp"
#include "grid/grid.hpp"

namespace seabattle {

struct HeatMap {
  BigCount total;
  // The placements that cover each cell.
  Grid<BigCount> cells;
};

}  // namespace seabattle
