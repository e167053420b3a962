// A position that equals its transpose, such as an empty square board, has as many placements with
// some ship lying across as with it lying down. The frontier method counts only the first kind: a
// ship across stays in the frontier for fewer rows, so the graph is less than half as large.
#pragma once

#include <memory>

#include "base/progress.hpp"
#include "engine/counter.hpp"
#include "engine/placement_model.hpp"

namespace seabattle {

// As frontier_counter, which it is for a position with no such symmetry or no such ship.
std::unique_ptr<Counter> symmetric_frontier_counter(const PlacementModel& model,
                                                    const Progress& progress, double max_seconds);

}  // namespace seabattle
