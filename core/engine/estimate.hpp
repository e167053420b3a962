// Odds with standard errors for any position; docs/estimates.md explains how.
#pragma once

#include <cstdint>
#include <optional>

#include "base/progress.hpp"
#include "engine/refusals.hpp"
#include "grid/estimate.hpp"
#include "grid/position.hpp"

namespace seabattle {

struct EstimateOptions {
  std::uint64_t seed = 0;
  // The placements to attempt, at least 1. They are rounded up to whole runs.
  std::optional<std::int64_t> samples = std::nullopt;
  // Without `samples`, the work to do: 1 is about two seconds in wasm. It counts steps, not time.
  double effort = 1;
};

// The same for a seed everywhere. Throws `not-found` if no sample succeeds, `impossible` only with
// a proof, and `too-large` only on a board of about a million cells.
Estimate estimate(const Position& position, const EstimateOptions& options,
                  const Progress& progress = {});

// Whether estimate() stays within the limits where an exact method met this one.
bool estimate_avoids(const TooLarge& error, const Position& position);

}  // namespace seabattle
