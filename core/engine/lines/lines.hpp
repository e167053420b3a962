// The lines method: straight ships that may touch. docs/engine.md explains it.
#pragma once

#include <memory>

#include "base/progress.hpp"
#include "engine/counter.hpp"
#include "engine/placement_model.hpp"

namespace seabattle {

// The estimated nanoseconds of a count in wasm; a heat map takes about three times as long.
// Infinite if the method does not apply, or if its heat map would not fit in the model's budget.
double lines_cost(const PlacementModel& model);

// Throws TooLarge if the cost within `budget` is infinite. `model` and `progress` must outlive the
// counter.
std::unique_ptr<Counter> lines_counter(const PlacementModel& model, Budget budget,
                                       const Progress& progress);

}  // namespace seabattle
