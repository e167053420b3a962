#pragma once

#include <cstdint>

#include "grid/grid.hpp"

namespace seabattle {

// A heat map from random samples.
struct Estimate {
  // The share of the placements that cover each cell.
  Grid<double> odds;
  // Their standard errors. An error is 0 only where the odds are proved to be 0 or 1.
  Grid<double> errors;
  // The decimal logarithm of the number of placements, and its standard error.
  double log10_total = 0;
  double log10_error = 0;
  // The placements that were attempted.
  std::int64_t samples = 0;
};

}  // namespace seabattle
