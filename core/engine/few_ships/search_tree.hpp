#pragma once

#include <span>
#include <vector>

#include "engine/few_ships/conflicts.hpp"

namespace seabattle::few_ships {

// A cursor in the search tree. Each edge places one ship, and each placement is one leaf.
//
// While a required cell is uncovered, the children are the berths that cover the first such cell.
// After that they are the berths of one type, whose ships are placed in the order of their berths.
class SearchTree {
 public:
  SearchTree(const PlacementModel& model, Conflicts& conflicts);

  [[nodiscard]] const std::vector<BerthId>& placed() const { return placed_; }
  [[nodiscard]] int ships_left() const { return ships_ - static_cast<int>(placed_.size()); }
  [[nodiscard]] int ships_left(ShipTypeId type) const { return left_[type]; }
  [[nodiscard]] int uncovered_cells() const { return uncovered_cells_; }
  // The berths still open to a ship type that has ships left.
  [[nodiscard]] ConstBits open(ShipTypeId type) const {
    return ConstBits(open_[placed_.size()])
        .subspan(first_word_[type], first_word_[type + 1] - first_word_[type]);
  }

  // Valid until the next call at this depth.
  std::span<const BerthId> children();
  // Whether the berth covers all the uncovered cells.
  [[nodiscard]] bool completes(BerthId berth) const;
  void enter(BerthId berth);
  void leave();

 private:
  void cover(BerthId berth, int change);

  const PlacementModel& model_;
  Conflicts& conflicts_;
  int ships_;
  int uncovered_cells_;
  std::vector<int> left_;
  std::vector<BerthId> placed_;
  std::vector<char> covered_;
  std::vector<int> first_word_{0};
  // By depth.
  std::vector<std::vector<Word>> open_;
  std::vector<std::vector<BerthId>> children_;
};

}  // namespace seabattle::few_ships
