// How the frontier method keeps track of how many ships of each type are placed.
//
// A usage is a number in mixed radix, with one digit for each ship type, in three parts:
//   - the lane is the digit of the most numerous ship type;
//   - the block is as many more digits as make at most 64 values;
//   - the digits left over, in a very mixed fleet, go into the frontier's key.
// One word for each node says which blocks can occur.
#pragma once

#include <cstdint>
#include <vector>

#include "engine/placement_model.hpp"

namespace seabattle::frontier {

// How one more ship of some type changes a usage. The default changes nothing.
struct Step {
  // The blocks that have room for it.
  std::uint64_t from_blocks = ~std::uint64_t{0};
  int block_shift = 0;
  int lane_shift = 0;
  // For a digit in the key: its weight, and its greatest value.
  std::uint64_t key_weight = 0;
  std::uint64_t key_limit = 0;

  [[nodiscard]] bool has_room_in(std::uint64_t key_usage) const {
    return key_weight == 0 || key_usage / key_weight % (key_limit + 1) < key_limit;
  }
};

// The whole fleet is the last lane of the last block, with the greatest key.
struct Usage {
  explicit Usage(const PlacementModel& model);

  [[nodiscard]] int no_ship() const { return static_cast<int>(steps.size()) - 1; }

  int lanes = 1;
  int blocks = 1;
  std::uint64_t key_values = 1;
  // One for each ship type, and then one for no ship.
  std::vector<Step> steps;
  // The number of values of each of the block's digits, the lowest first.
  std::vector<int> block_radices;
};

}  // namespace seabattle::frontier
