// The ships that are still to be found, and where each could lie.
#pragma once

#include <array>
#include <vector>

#include "puzzle/deduction/knowledge.hpp"

namespace seabattle::puzzle {

// Cells side by side in a line.
struct Segment {
  Cell first;
  int direction = 0;
  int length = 1;

  [[nodiscard]] CellSet cells() const;
};

// The ship cells from `first` to the right, or else downwards.
Segment run_from(const CellSet& ships, Cell first);

// Each place is checked alone: against water, other ship cells, the clues and its line's sum.
class Places {
 public:
  explicit Places(const Knowledge& known);

  // The runs of ship cells that have water on every side, and those that do not yet.
  [[nodiscard]] const std::vector<Segment>& finished() const { return finished_; }
  [[nodiscard]] const std::vector<Segment>& unfinished() const { return unfinished_; }
  // The fleet's ships of this length less the finished ones, which may be more.
  [[nodiscard]] int ships_left(int length) const { return left_[length]; }
  // 0 if no ship is left.
  [[nodiscard]] int longest_left() const { return longest_; }

  // For a length up to the longest left.
  [[nodiscard]] int count(int length) const {
    return starts_[length][0].size() + starts_[length][1].size();
  }
  template <class Visit>
  void for_each(int length, Visit visit) const {
    for (const int direction : {0, 1}) {
      starts_[length][direction].for_each(
          [&](Cell first) { visit(Segment{first, direction, length}); });
    }
  }
  [[nodiscard]] bool contains(const Segment& place) const {
    return starts_[place.length][place.direction].contains(place.first);
  }
  // The cells of all the places of one length, or of every length.
  [[nodiscard]] CellSet cells(int length) const;
  [[nodiscard]] const CellSet& cells() const { return covered_; }

 private:
  void find_starts(const Knowledge& known, const CellSet& usable, int direction);

  std::vector<Segment> finished_, unfinished_;
  decltype(Givens::fleet) left_;
  int longest_ = 0;
  // The first cells of the places, by length and direction. A single cell has direction 0.
  std::vector<std::array<CellSet, 2>> starts_;
  CellSet covered_;
};

}  // namespace seabattle::puzzle
