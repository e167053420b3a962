// A model's berths, arranged for the samplers' inner loops.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "base/random.hpp"
#include "engine/placement_model.hpp"

namespace seabattle::sampling {

inline constexpr BerthId kNoBerth{-1};

// A berth is an orientation of a ship type and an anchor: the ship's cell nearest to its middle.
// Cells are numbered on a board with a border, so that a shadow needs no bounds check.
class BerthTable {
 public:
  struct Orientation {
    ShipTypeId type{};
    // Steps from the anchor. The shadow includes the body.
    std::vector<int> body;
    std::vector<int> shadow;
  };

  // Throws TooLarge. O(cells × orientations + the berths' cells).
  BerthTable(const PlacementModel& model, Touching touching);

  [[nodiscard]] const PlacementModel& model() const { return model_; }
  [[nodiscard]] Touching touching() const { return touching_; }
  [[nodiscard]] int cells() const { return cells_; }
  [[nodiscard]] int index_of(Cell cell) const { return (cell.row + 1) * stride_ + cell.column + 1; }
  [[nodiscard]] Cell cell_at(int index) const { return {index / stride_ - 1, index % stride_ - 1}; }
  // The model's required cells, in ascending order.
  [[nodiscard]] const std::vector<int>& hits() const { return hits_; }

  // In the order of their types.
  [[nodiscard]] const std::vector<Orientation>& orientations() const { return orientations_; }
  [[nodiscard]] int first_orientation(int type) const { return first_orientation_[type]; }

  [[nodiscard]] int anchor_of(BerthId berth) const { return berths_[berth].anchor; }
  [[nodiscard]] const Orientation& orientation_of(BerthId berth) const {
    return orientations_[berths_[berth].orientation];
  }
  [[nodiscard]] ShipTypeId type_of(BerthId berth) const { return orientation_of(berth).type; }
  [[nodiscard]] int hits_under(BerthId berth) const { return berths_[berth].hits; }
  // About the nanoseconds that it takes to try a ship there and to place it. Methods are chosen by
  // such counts and never by a clock, so that every machine chooses alike.
  [[nodiscard]] int work_of(BerthId berth) const {
    return look_up_work_ + static_cast<int>(orientation_of(berth).shadow.size());
  }

  // Returns kNoBerth if there is none, also for an anchor off the board.
  [[nodiscard]] BerthId berth_at(int orientation, int anchor) const {
    return anchor >= 0 && anchor < cells_ ? by_anchor_[orientation * cells_ + anchor] : kNoBerth;
  }
  // The berth on exactly these cells, which are in reading order, or kNoBerth.
  [[nodiscard]] BerthId find_berth(std::span<const Cell> cells) const;
  // Replaces `berths` with those that cover the cell.
  void list_covers(int cell, std::vector<BerthId>& berths) const;

  [[nodiscard]] BerthId random_berth(ShipTypeId type, Random& random) const;
  // Each berth of the type over `cell` has the same odds, whatever the cell. The rest go to
  // kNoBerth.
  [[nodiscard]] BerthId random_cover(ShipTypeId type, int cell, Random& random) const;

 private:
  struct Berth {
    int anchor = 0;
    std::uint16_t orientation = 0;
    std::uint16_t hits = 0;
  };

  void add_type(ShipTypeId type, Budget& budget);

  const PlacementModel& model_;
  Touching touching_;
  int stride_;
  int cells_;
  int look_up_work_;
  std::vector<int> hits_;
  std::vector<Orientation> orientations_;
  std::vector<int> first_orientation_{0};
  std::vector<Berth> berths_;
  std::vector<BerthId> by_anchor_;
};

// The shadows of some ships. Clearing takes O(1): a cell is shadowed if it has the current stamp.
class StampedBoard {
 public:
  explicit StampedBoard(const BerthTable& table) : table_(table), stamps_(table.cells()) {}

  void clear() {
    if (++stamp_ != 0) return;
    std::ranges::fill(stamps_, 0);
    stamp_ = 1;
  }

  [[nodiscard]] bool is_shadowed(int cell) const { return stamps_[cell] == stamp_; }

  [[nodiscard]] bool fits(BerthId berth) const {
    const int anchor = table_.anchor_of(berth);
    bool is_free = true;
    for (const int step : table_.orientation_of(berth).body) is_free &= !is_shadowed(anchor + step);
    return is_free;
  }

  void push(BerthId berth) {
    const int anchor = table_.anchor_of(berth);
    for (const int step : table_.orientation_of(berth).shadow) stamps_[anchor + step] = stamp_;
  }

 private:
  const BerthTable& table_;
  std::vector<std::uint16_t> stamps_;
  std::uint16_t stamp_ = 1;
};

}  // namespace seabattle::sampling
