#pragma once

#include <span>
#include <vector>

#include "engine/placement_model.hpp"

namespace seabattle::frontier {

// The order of the scan: the usable cells, numbered along the narrow side of the board.
class Slots {
 public:
  static constexpr SlotId kNone{-1};

  Slots(const PlacementModel& model, Budget& budget);

  [[nodiscard]] int count() const { return static_cast<int>(cells_.size()); }
  [[nodiscard]] int cell_at(SlotId slot) const { return cells_[slot]; }
  // kNone for a cell that no berth covers.
  [[nodiscard]] SlotId slot_of(int cell) const { return slots_[cell]; }
  // The berths whose first slot this is.
  [[nodiscard]] std::span<const BerthId> berths_from(SlotId slot) const {
    return std::span(berths_).subspan(starts_[slot], starts_[slot + 1] - starts_[slot]);
  }
  // The longest span of a berth's shadow, in slots from the berth's first.
  [[nodiscard]] int reach() const { return reach_; }

 private:
  void number_cells(const PlacementModel& model);

  std::vector<int> cells_;
  std::vector<SlotId> slots_;
  std::vector<int> starts_;
  std::vector<BerthId> berths_;
  int reach_ = 1;
};

}  // namespace seabattle::frontier
