#pragma once

#include <functional>

#include "base/progress.hpp"
#include "engine/counter.hpp"
#include "engine/placement_model.hpp"

namespace seabattle {

// Calls `ask` with the exact method that suits the model, and with the other if that one runs out
// of memory. Throws TooLarge if neither will do. The model must not be infeasible.
void with_exact_counter(const PlacementModel& model, const Progress& progress,
                        const std::function<void(Counter&)>& ask);

}  // namespace seabattle
