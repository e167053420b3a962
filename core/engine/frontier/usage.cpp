#include "engine/frontier/usage.hpp"

#include <algorithm>
#include <limits>

namespace seabattle::frontier {

Usage::Usage(const PlacementModel& model) : steps(model.type_count() + 1) {
  const Fleet& fleet = model.fleet();
  if (model.any_number() || fleet.empty()) return;

  const auto in_lanes = std::ranges::max_element(fleet, {}, &ShipType::ships) - fleet.begin();
  std::vector<ShipTypeId> in_block;
  for (ShipTypeId type{}; type < model.type_count(); ++type) {
    Step& step = steps[type];
    const int ships = fleet[type].ships;
    if (type == in_lanes) {
      step.lane_shift = 1;
      lanes = ships + 1;
    } else if (blocks * (ships + 1) <= 64) {
      in_block.push_back(type);
      blocks *= ships + 1;
    } else {
      if (key_values > std::numeric_limits<std::uint64_t>::max() / (ships + 1)) {
        throw TooLarge(Limit::kUsages);
      }
      step.key_weight = key_values;
      step.key_limit = ships;
      key_values *= ships + 1;
    }
  }

  // The smallest ships take the lowest digits. A frontier says least about how many of them are
  // placed, so a row (rows.hpp) that holds all values of those digits has the fewest zeros.
  std::ranges::reverse(in_block);
  int weight = 1;
  for (const ShipTypeId type : in_block) {
    const int radix = block_radices.emplace_back(fleet[type].ships + 1);
    Step& step = steps[type];
    step.block_shift = weight;
    for (int block = 0; block < 64; ++block) {
      if (block / weight % radix == radix - 1) step.from_blocks &= ~(std::uint64_t{1} << block);
    }
    weight *= radix;
  }
}

}  // namespace seabattle::frontier
