#include "engine/sampling/layout.hpp"

namespace seabattle::sampling {

Layout::Layout(const BerthTable& table)
    : table_(table),
      berths_(table.model().ships(), kNoBerth),
      owners_(table.cells(), kNoShip),
      shadows_(table.cells()) {
  for (ShipTypeId type{}; type < table.model().type_count(); ++type) {
    for (int ship = 0; ship < table.model().fleet()[type].ships; ++ship) types_.push_back(type);
    first_ship_.push_back(static_cast<int>(types_.size()));
  }
}

void Layout::put(int ship, BerthId berth) {
  berths_[ship] = berth;
  mark(berth, ship, 1);
}

void Layout::lift(int ship) {
  mark(berths_[ship], kNoShip, -1);
  berths_[ship] = kNoBerth;
}

void Layout::assign(const Placement& placement) {
  for (int ship = 0; ship < ships(); ++ship) {
    if (berths_[ship] != kNoBerth) lift(ship);
  }
  std::vector<int> next_ship = first_ship_;
  for (const std::vector<Cell>& cells : placement) {
    // A sunk ship that the model has removed has no berth.
    const BerthId berth = table_.find_berth(cells);
    if (berth != kNoBerth) put(next_ship[table_.type_of(berth)]++, berth);
  }
}

void Layout::mark(BerthId berth, int owner, int change) {
  const int anchor = table_.anchor_of(berth);
  const BerthTable::Orientation& orientation = table_.orientation_of(berth);
  for (const int step : orientation.body) owners_[anchor + step] = owner;
  for (const int step : orientation.shadow) {
    shadows_[anchor + step] = static_cast<std::int16_t>(shadows_[anchor + step] + change);
  }
}

}  // namespace seabattle::sampling
