// Counting by trying every berth for all but the last three ships: any board, if the ships are few
// or hits pin them down. With n ships of B berths each, it takes about B^(n-2) steps.
#pragma once

#include <memory>

#include "base/progress.hpp"
#include "engine/counter.hpp"
#include "engine/placement_model.hpp"

namespace seabattle {

// A guess at the nanoseconds that a count by this method takes. It may be infinite.
double few_ships_cost(const PlacementModel& model);

// `progress` must outlive the counter.
std::unique_ptr<Counter> few_ships_counter(const PlacementModel& model, const Progress& progress);

}  // namespace seabattle
