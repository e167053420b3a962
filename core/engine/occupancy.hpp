#pragma once

#include <cstdint>
#include <vector>

#include "engine/placement_model.hpp"

namespace seabattle {

// A stack of placed ships, with the cells that they block.
class Occupancy {
 public:
  explicit Occupancy(const PlacementModel& model) : model_(model), shadows_(model.size().area()) {}

  [[nodiscard]] const std::vector<BerthId>& berths() const { return berths_; }
  // For a required cell, this means that a ship covers it.
  [[nodiscard]] bool is_shadowed(int cell) const { return shadows_[cell] != 0; }

  [[nodiscard]] bool fits(BerthId berth) const {
    bool is_free = true;
    model_.for_each_cell_of(berth, [&](int cell) { is_free &= !is_shadowed(cell); });
    return is_free;
  }

  void push(BerthId berth) {
    berths_.push_back(berth);
    model_.for_each_shadow_cell(berth, [&](int cell) { ++shadows_[cell]; });
  }

  void pop() {
    model_.for_each_shadow_cell(berths_.back(), [&](int cell) { --shadows_[cell]; });
    berths_.pop_back();
  }

  void clear() {
    while (!berths_.empty()) pop();
  }

 private:
  const PlacementModel& model_;
  std::vector<std::uint8_t> shadows_;
  std::vector<BerthId> berths_;
};

}  // namespace seabattle
