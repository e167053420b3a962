// The time and memory that the frontier method will take, from the size of its graph.
#pragma once

#include <cstddef>
#include <cstdint>

#include "engine/frontier/rows.hpp"

namespace seabattle::frontier {

// For wasm on a desktop processor, good to a factor of two or so.
double seconds_to_build(const GraphSize& size);
double seconds_to_sweep(const GraphSize& size, const RowLayout& layout, std::size_t number_bytes,
                        bool with_products);

// Tells early that a growing graph will not fit, since filling the budget takes seconds.
class MemoryForecast {
 public:
  // `bytes_left` is the budget before the first slot.
  MemoryForecast(const PlacementModel& model, std::int64_t bytes_left);

  [[nodiscard]] bool is_hopeless(const GraphSize& size, std::int64_t bytes_left) const;

 private:
  std::int64_t initial_bytes_;
  // With this many slots left, nearly every usage that is reached can be finished.
  std::int64_t ample_slots_ = 0;
};

}  // namespace seabattle::frontier
