#pragma once

#include <cstdint>
#include <vector>

#include "base/random.hpp"
#include "engine/sampling/chain.hpp"

namespace seabattle::puzzle {

// A stream of random placements of a straight fleet, from the engine's Markov chain.
class RandomFleets {
 public:
  // Throws `impossible`, or `not-found` if a bounded search cannot place the fleet.
  RandomFleets(Size size, const std::vector<int>& lengths, Random& random);

  // Each cell as the clue that would show it.
  Field next();
  // Of all calls to `next`, in about nanoseconds.
  [[nodiscard]] std::int64_t work() const { return chain_.work(); }

 private:
  PlacementModel model_;
  sampling::BerthTable table_;
  sampling::Layout layout_;
  sampling::Chain chain_;
};

}  // namespace seabattle::puzzle
