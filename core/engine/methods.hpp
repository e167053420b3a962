#pragma once

#include <functional>

#include "base/progress.hpp"
#include "engine/counter.hpp"
#include "engine/placement_model.hpp"

namespace seabattle {

// Each calls `use` with the exact method that suits the model, and again with another if that one
// runs out of memory. Throws TooLarge if all fail. The model must not be infeasible.

// Throws TooSlow if the method foresees more than `max_seconds`.
void with_exact_counter(const PlacementModel& model, const Progress& progress, double max_seconds,
                        const std::function<void(Counter&)>& use);

void with_exact_sampler(const PlacementModel& model, const Progress& progress,
                        const std::function<void(Sampler&)>& use);

}  // namespace seabattle
