// The choice among the exact methods. The model must not be infeasible. Each function throws
// TooLarge if no method can answer.
#pragma once

#include <vector>

#include "base/progress.hpp"
#include "engine/counter.hpp"
#include "engine/placement_model.hpp"

namespace seabattle {

// A second method restarts from 0, but the reported progress must not decrease. `progress` may be
// empty, and must outlive the result.
Progress monotonic(const Progress& progress);

// These throw TooSlow if the quickest method foresees more than `max_seconds`.
BigCount count_exactly(const PlacementModel& model, const Progress& progress, double max_seconds);
BerthCounts count_by_berth_exactly(const PlacementModel& model, const Progress& progress,
                                   double max_seconds);

// As Sampler::sample. Each method ranks the placements in its own order, and links store seeds, so
// this function's choice of method and its refusals must never change.
std::vector<std::vector<BerthId>> sample_by_rank(const PlacementModel& model, Random& random,
                                                 int samples, const Progress& progress);

}  // namespace seabattle
