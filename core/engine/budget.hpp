#pragma once

#include <algorithm>
#include <cstdint>

#include "engine/refusals.hpp"

namespace seabattle {

// Accounts for memory before it is allocated. Charge sizes that are the same on every platform, so
// that the native and wasm builds make the same choices.
class Budget {
 public:
  [[nodiscard]] std::int64_t left() const { return left_; }
  [[nodiscard]] Budget at_most(std::int64_t bytes) const {
    Budget smaller;
    smaller.left_ = std::min(left_, bytes);
    return smaller;
  }

  void charge(std::int64_t bytes) {
    left_ -= bytes;
    if (left_ < 0) throw TooLarge();
  }
  void refund(std::int64_t bytes) { left_ += bytes; }

 private:
  std::int64_t left_ = kMemoryBudget;
};

}  // namespace seabattle
