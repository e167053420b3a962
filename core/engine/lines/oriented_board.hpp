// A model's berths as one pass sees them: on the board as it is, or transposed.
#pragma once

#include <cstdint>
#include <vector>

#include "engine/placement_model.hpp"

namespace seabattle::lines {

// A one-cell ship lies along its row.
enum class Direction : std::uint8_t { kAlong, kCrossing };

class OrientedBoard {
 public:
  static constexpr BerthId kNoBerth{-1};

  // The memory of one, with a count for each of its places.
  static std::int64_t bytes_for(const PlacementModel& model);

  OrientedBoard(const PlacementModel& model, bool is_transposed);

  [[nodiscard]] Size size() const { return size_; }
  [[nodiscard]] bool is_required(Cell cell) const { return required_[size_.index_of(cell)] != 0; }
  // Whether some crossing berth covers the cell.
  [[nodiscard]] bool is_crossed(Cell cell) const {
    return size_.contains(cell) && crossed_[size_.index_of(cell)] != 0;
  }
  [[nodiscard]] int crossed_in(int row) const;

  // A place is a first cell, a type and a direction, whether or not a berth lies there.
  [[nodiscard]] int places() const { return static_cast<int>(berths_.size()); }
  [[nodiscard]] int place(Cell first, int type, Direction direction) const {
    return (size_.index_of(first) * types_ + type) * 2 + static_cast<int>(direction);
  }
  [[nodiscard]] BerthId berth_at(int place) const { return berths_[place]; }
  [[nodiscard]] bool has_berth(int place) const { return berths_[place] != kNoBerth; }

  // Whether the two differ only in the numbers of their berths.
  [[nodiscard]] bool is_like(const OrientedBoard& other) const;

 private:
  Size size_;
  int types_;
  std::vector<char> required_;
  std::vector<char> crossed_;
  std::vector<BerthId> berths_;
};

}  // namespace seabattle::lines
