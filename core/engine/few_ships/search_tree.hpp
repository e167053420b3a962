#pragma once

#include <span>
#include <vector>

#include "engine/few_ships/conflicts.hpp"

namespace seabattle::few_ships {

// A walk over the tree in which each step places one ship, and each placement is met once.
//
// While a required cell is bare, the children are the berths that cover the first such cell. After
// that they are the berths of one ship type, whose ships are placed in the order of their berths.
class SearchTree {
 public:
  SearchTree(const PlacementModel& model, Conflicts& conflicts);

  [[nodiscard]] const std::vector<int>& placed() const { return placed_; }
  [[nodiscard]] int ships_left() const { return ships_ - static_cast<int>(placed_.size()); }
  [[nodiscard]] int ships_left(int type) const { return left_[type]; }
  [[nodiscard]] int bare_cells() const { return bare_cells_; }
  // The berths still open to a ship type that has ships left.
  [[nodiscard]] ConstBits open(int type) const {
    return ConstBits(open_[placed_.size()])
        .subspan(first_word_[type], first_word_[type + 1] - first_word_[type]);
  }

  // Stays valid until it is next asked for at this depth.
  std::span<const int> children();
  // Whether the berth covers every bare cell.
  [[nodiscard]] bool completes(int berth) const;
  void enter(int berth);
  void leave();

 private:
  void cover(int berth, int change);

  const PlacementModel& model_;
  Conflicts& conflicts_;
  int ships_;
  int bare_cells_;
  std::vector<int> left_;
  std::vector<int> placed_;
  std::vector<char> covered_;
  std::vector<int> first_word_{0};
  // By depth.
  std::vector<std::vector<Word>> open_;
  std::vector<std::vector<int>> children_;
};

}  // namespace seabattle::few_ships
