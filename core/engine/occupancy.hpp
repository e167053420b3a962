#pragma once

#include <cstdint>
#include <vector>

#include "engine/puzzle.hpp"

namespace seabattle {

// Ships put down one by one, and taken back in reverse order.
class Occupancy {
 public:
  explicit Occupancy(const Puzzle& puzzle) : puzzle_(puzzle), shadows_(puzzle.size().area()) {}

  [[nodiscard]] const std::vector<int>& berths() const { return berths_; }
  // For a required cell, this means that a ship covers it.
  [[nodiscard]] bool is_shadowed(int cell) const { return shadows_[cell] != 0; }

  [[nodiscard]] bool fits(int berth) const {
    bool is_free = true;
    puzzle_.for_each_cell_of(berth, [&](int cell) { is_free &= !is_shadowed(cell); });
    return is_free;
  }

  void push(int berth) {
    berths_.push_back(berth);
    puzzle_.for_each_shadow_cell(berth, [&](int cell) { ++shadows_[cell]; });
  }

  void pop() {
    puzzle_.for_each_shadow_cell(berths_.back(), [&](int cell) { --shadows_[cell]; });
    berths_.pop_back();
  }

 private:
  const Puzzle& puzzle_;
  std::vector<std::uint8_t> shadows_;
  std::vector<int> berths_;
};

}  // namespace seabattle
