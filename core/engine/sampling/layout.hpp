#pragma once

#include <cstdint>
#include <vector>

#include "engine/sampling/berth_table.hpp"

namespace seabattle::sampling {

// A fleet of numbered ships, of which any may be put on the board or lifted from it.
class Layout {
 public:
  static constexpr int kNoShip = -1;

  // No ship is on the board.
  explicit Layout(const BerthTable& table);

  [[nodiscard]] const BerthTable& table() const { return table_; }
  [[nodiscard]] int ships() const { return static_cast<int>(berths_.size()); }
  [[nodiscard]] ShipTypeId type_of(int ship) const { return types_[ship]; }
  // Ships are numbered in the order of their types.
  [[nodiscard]] int first_ship(int type) const { return first_ship_[type]; }
  // For each ship. A lifted one has kNoBerth.
  [[nodiscard]] const std::vector<BerthId>& berths() const { return berths_; }
  [[nodiscard]] int ship_on(int cell) const { return owners_[cell]; }
  [[nodiscard]] bool is_shadowed(int cell) const { return shadows_[cell] != 0; }

  [[nodiscard]] bool fits(BerthId berth) const {
    const int anchor = table_.anchor_of(berth);
    int shadows = 0;
    for (const int step : table_.orientation_of(berth).body) shadows |= shadows_[anchor + step];
    return shadows == 0;
  }

  // The ship must be lifted, and the berth must fit.
  void put(int ship, BerthId berth);
  void lift(int ship);
  // Moves every ship to its place in a placement of the model.
  void assign(const Placement& placement);

 private:
  void mark(BerthId berth, int owner, int change);

  const BerthTable& table_;
  std::vector<ShipTypeId> types_;
  std::vector<int> first_ship_{0};
  std::vector<BerthId> berths_;
  std::vector<int> owners_;
  std::vector<std::int16_t> shadows_;
};

}  // namespace seabattle::sampling
