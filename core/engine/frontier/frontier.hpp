// Dynamic programming over a broken profile: any fleet, on a board with one narrow side.
#pragma once

#include <memory>

#include "base/progress.hpp"
#include "engine/counter.hpp"
#include "engine/placement_model.hpp"

namespace seabattle {

// Throws TooLarge. It and its calls throw TooSlow if they foresee more than `max_seconds`.
// `progress` must outlive the counter.
std::unique_ptr<Sampler> frontier_counter(const PlacementModel& model, Budget budget,
                                          const Progress& progress,
                                          double max_seconds = kNoTimeLimit);

// The same samples, but only within the fixed limits of seed_limits.hpp for `allowance` bytes.
std::unique_ptr<Sampler> frontier_sampler(const PlacementModel& model, std::int64_t allowance,
                                          const Progress& progress);

}  // namespace seabattle
