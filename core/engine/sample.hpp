// Random placements for any board and any fleet; docs/sampling.md explains how.
#pragma once

#include <cstdint>
#include <vector>

#include "base/progress.hpp"
#include "grid/position.hpp"

namespace seabattle {

struct SampleOptions {
  std::uint64_t seed = 0;
  int count = 1;
  // Allows near-uniform samples where exact ones are too large, or would take many seconds.
  bool approximate = false;
};

struct Samples {
  std::vector<Placement> placements;
  // Whether they are exactly uniform and independent.
  bool is_exact = true;
};

// The same for a seed everywhere. Throws `impossible`, TooLarge, or with `approximate`,
// `not-found`.
Samples draw_samples(const Position& position, const SampleOptions& options,
                     const Progress& progress = {});

}  // namespace seabattle
