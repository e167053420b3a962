#include "engine/frontier/usage.hpp"

#include <algorithm>
#include <limits>

namespace seabattle::frontier {

Usage::Usage(const Puzzle& puzzle) : steps(puzzle.squadrons()) {
  const Fleet& fleet = puzzle.fleet();
  if (puzzle.any_number() || fleet.empty()) return;

  const auto in_lanes = std::ranges::max_element(fleet, {}, &Squadron::ships) - fleet.begin();
  for (int squadron = 0; squadron < puzzle.squadrons(); ++squadron) {
    Step& step = steps[squadron];
    const int ships = fleet[squadron].ships;
    if (squadron == in_lanes) {
      step.lane_shift = 1;
      lanes = ships + 1;
    } else if (blocks * (ships + 1) <= 64) {
      step.block_shift = blocks;
      blocks *= ships + 1;
      for (int block = 0; block < 64; ++block) {
        const bool is_full = block / step.block_shift % (ships + 1) == ships;
        if (is_full) step.from_blocks &= ~(std::uint64_t{1} << block);
      }
    } else {
      if (key_values > std::numeric_limits<std::uint64_t>::max() / (ships + 1)) throw TooLarge();
      step.key_weight = key_values;
      step.key_limit = ships;
      key_values *= ships + 1;
    }
  }
}

}  // namespace seabattle::frontier
