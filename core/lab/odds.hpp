// The odds of a position as an analysis: the heat map, the captions and the best shot.
#pragma once

#include <string>

#include "engine/estimate.hpp"
#include "grid/heat_map.hpp"
#include "lab/lab.hpp"

namespace seabattle::lab {

// `scene` is the position's outline, and `exact_total` is empty if it is not known.
Analysis show_exact_odds(Scene scene, const Position& position, const HeatMap& map);
Analysis show_estimated_odds(Scene scene, const Position& position, const Estimate& estimate,
                             const std::string& exact_total);
// For a position in which the estimate found no placement.
Analysis show_no_odds(Scene scene, const std::string& exact_total);

}  // namespace seabattle::lab
