#include "engine/frontier/usage.hpp"

#include <algorithm>
#include <limits>

namespace seabattle::frontier {

Usage::Usage(const PlacementModel& model) : steps(model.type_count()) {
  const Fleet& fleet = model.fleet();
  if (model.any_number() || fleet.empty()) return;

  const auto in_lanes = std::ranges::max_element(fleet, {}, &ShipType::ships) - fleet.begin();
  for (ShipTypeId type{}; type < model.type_count(); ++type) {
    Step& step = steps[type];
    const int ships = fleet[type].ships;
    if (type == in_lanes) {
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
      if (key_values > std::numeric_limits<std::uint64_t>::max() / (ships + 1))
        throw TooLarge(Limit::kUsages);
      step.key_weight = key_values;
      step.key_limit = ships;
      key_values *= ships + 1;
    }
  }
}

}  // namespace seabattle::frontier
