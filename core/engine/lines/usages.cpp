#include "engine/lines/usages.hpp"

#include <algorithm>

namespace seabattle::lines {

Usages::Usages(const PlacementModel& model) {
  int usages = 1;
  for (const auto& [shape, ships] : model.fleet()) {
    types_.push_back({shape.size(), ships, usages});
    usages *= ships + 1;
    if (shape.size() == 1) continue;
    ++long_types_;
    total_weight_ += ships;
  }
  // An odd total splits into two equal limits. The longest ships get the extra weight, as they
  // make the most profiles.
  if (total_weight_ % 2 == 0 && long_types_ > 0 && types_[0].ships % 2 == 1) {
    types_[0].weight = 2;
    total_weight_ += types_[0].ships;
  }

  cells_.resize(usages);
  for (int usage = 0; usage < usages; ++usage) {
    for (const Type& type : types_) {
      digits_.push_back(usage / type.unit % (type.ships + 1));
      cells_[usage] += digits_.back() * type.length;
    }
  }

  adding_.resize(usages);
  for (std::uint32_t usage = 0; usage < adding_.size(); ++usage) {
    adding_[0].push_back({usage, usage});
  }
  for (int term = 1; term < usages; ++term) {
    int type = 0;
    while (ships(term, type) == 0) ++type;
    const int unit = types_[type].unit;
    for (const auto [from, to] : adding_[term - unit]) {
      if (ships(static_cast<int>(to), type) == types_[type].ships) continue;
      adding_[term].push_back({from, to + unit});
    }
  }
}

bool Usages::can_cross(int usage, int weight, std::span<const int> needs) const {
  if (long_types_ == 0) return weight == 0;
  for (int longest = needs[0]; longest <= ships(usage, 0); ++longest) {
    // The other types weigh 1 each, so it is best to take their longest ships.
    int weight_left = weight - longest * types_[0].weight;
    if (weight_left < 0) break;
    int spare = longest - needs[0];
    for (int type = 1; type < long_types_ && spare >= 0; ++type) {
      const int taken = std::min(weight_left, ships(usage, type));
      weight_left -= taken;
      spare += taken - needs[type];
    }
    if (spare >= 0 && weight_left == 0) return true;
  }
  return false;
}

}  // namespace seabattle::lines
