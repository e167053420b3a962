#pragma once

#include <memory>

#include "base/progress.hpp"
#include "engine/counter.hpp"
#include "engine/placement_model.hpp"

namespace seabattle {

// Dynamic programming over a broken profile: any fleet, on a board with one narrow side.
// Throws TooLarge. `progress` must outlive the counter.
std::unique_ptr<Sampler> frontier_counter(const PlacementModel& model, Budget budget,
                                          const Progress& progress);

}  // namespace seabattle
