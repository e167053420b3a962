// Counting by trying every berth for all but the last three ships. Suits any board, if the ships
// are few or hits constrain them. With n ships of B berths each, it takes about B^(n-2) steps.
#pragma once

#include <memory>

#include "base/progress.hpp"
#include "engine/counter.hpp"
#include "engine/placement_model.hpp"

namespace seabattle {

// The estimated nanoseconds that a count by this method takes. May be infinite.
double few_ships_cost(const PlacementModel& model);

// `progress` must outlive the counter.
std::unique_ptr<Sampler> few_ships_counter(const PlacementModel& model, const Progress& progress);

}  // namespace seabattle
