// Whether the frontier method takes the second place among the samplers (sample.cpp).
//
// If it declines, another sampler runs, and draws other placements for the same seed. Links store
// seeds, so these limits must never change, whatever memory the method really needs. They are sizes
// in bytes of a plain version of it, which stores 8 bytes for an edge and every count at once.
#pragma once

#include <cstdint>

#include "engine/frontier/rows.hpp"

namespace seabattle::frontier {

// Each function throws TooLarge to decline.
class SeedLimits {
 public:
  SeedLimits(const PlacementModel& model, std::int64_t allowance);

  // Call it before the graph's first slot and after each.
  void check_graph(const GraphSize& size);
  // `bound_bits` is the bound on the count's length. Call it before a floating-point count.
  void check_floating_count(std::int64_t counts, double bound_bits) const;
  void check_exact_count(std::int64_t counts, double bits) const;

 private:
  Budget budget_;
  std::int64_t half_of_budget_ = 0;
  GraphSize charged_{.nodes = 0};
};

}  // namespace seabattle::frontier
