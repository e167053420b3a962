#pragma once

#include <functional>

#include "base/progress.hpp"
#include "engine/counter.hpp"
#include "engine/placement_model.hpp"

namespace seabattle {

// Calls `use` with the exact method that suits the model, and again with the other if that one runs
// out of memory. Throws TooLarge if both fail. The model must not be infeasible.
void with_exact_counter(const PlacementModel& model, const Progress& progress,
                        const std::function<void(Counter&)>& use);

}  // namespace seabattle
