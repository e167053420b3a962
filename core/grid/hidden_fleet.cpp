#include "grid/hidden_fleet.hpp"

#include <algorithm>
#include <utility>

namespace seabattle {

HiddenFleet::HiddenFleet(Size size, Placement ships)
    : ships_(std::move(ships)),
      ship_at_(size, kNoShip),
      ships_afloat_(static_cast<int>(ships_.size())),
      marks_(size, kUnknown) {
  for (int ship = 0; ship < ships_afloat_; ++ship) {
    whole_cells_.push_back(static_cast<int>(ships_[ship].size()));
    for (const Cell cell : ships_[ship]) ship_at_[cell] = ship;
  }
}

Reply HiddenFleet::shoot(Cell cell) {
  const int ship = ship_at_[cell];
  if (ship == kNoShip) {
    marks_[cell] = kMissed;
    return Reply::kMiss;
  }
  marks_[cell] = kWounded;
  if (--whole_cells_[ship] > 0) return Reply::kHit;
  for (const Cell part : ships_[ship]) marks_[part] = kShip;
  return --ships_afloat_ > 0 ? Reply::kSunk : Reply::kWin;
}

Position known_position(const HiddenFleet& fleet, Touching touching) {
  Fleet afloat;
  for (int ship = 0; ship < std::ssize(fleet.ships()); ++ship) {
    if (!fleet.is_afloat(ship)) continue;
    const ShipType type{Shape(fleet.ships()[ship])};
    // Sorted, so that the order tells nothing of where the ships lie.
    const auto place = std::ranges::lower_bound(afloat, type, is_larger);
    if (place != afloat.end() && place->shape == type.shape) {
      ++place->ships;
    } else {
      afloat.insert(place, type);
    }
  }
  return {.board = fleet.marks(), .fleet = afloat, .touching = touching, .only_remaining = true};
}

}  // namespace seabattle
