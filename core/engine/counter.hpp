#pragma once

#include <vector>

#include "base/big_count.hpp"
#include "engine/ids.hpp"

namespace seabattle {

struct BerthCounts {
  BigCount total;
  // For each berth, the placements that use it.
  std::vector<BigCount> uses;
};

// An exact method, set up for one model. Each call may throw TooLarge.
class Counter {
 public:
  Counter() = default;
  Counter(const Counter&) = delete;
  Counter& operator=(const Counter&) = delete;
  Counter(Counter&&) = delete;
  Counter& operator=(Counter&&) = delete;
  virtual ~Counter() = default;

  virtual BigCount count() = 0;
  virtual BerthCounts count_by_berth() = 0;
};

// An exact method that can also number the placements.
class Sampler : public Counter {
 public:
  // The berths of `samples` placements, uniform and independent; none if there is no placement.
  virtual std::vector<std::vector<BerthId>> sample(Random& random, int samples) = 0;
};

}  // namespace seabattle
