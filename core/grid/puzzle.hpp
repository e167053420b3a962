// A solitaire Battleship puzzle: straight ships that do not touch, even at a corner.
#pragma once

#include <vector>

#include "grid/grid.hpp"

namespace seabattle {

inline constexpr int kMaxPuzzleSide = 20;

// What a puzzle tells of a cell.
namespace clue {

inline constexpr char kNone = '.';
inline constexpr char kWater = 'o';
inline constexpr char kAnyPiece = '#';
inline constexpr char kSingle = '@';
inline constexpr char kLeftEnd = '<';
inline constexpr char kRightEnd = '>';
inline constexpr char kTopEnd = '^';
inline constexpr char kBottomEnd = 'v';
inline constexpr char kMiddle = '+';

// The shape of cell number `index` of a ship.
constexpr char piece_of(int index, int length, bool is_vertical) {
  if (length == 1) return kSingle;
  if (index == 0) return is_vertical ? kTopEnd : kLeftEnd;
  if (index == length - 1) return is_vertical ? kBottomEnd : kRightEnd;
  return kMiddle;
}

// The step from a ship's end to its next cell. Zero for any other piece.
constexpr Cell step_into_ship(char piece) {
  switch (piece) {
    case kLeftEnd: return {0, 1};
    case kRightEnd: return {0, -1};
    case kTopEnd: return {1, 0};
    case kBottomEnd: return {-1, 0};
    default: return {};
  }
}

constexpr bool shows_ship(char given) { return given != kNone && given != kWater; }

// Whether a cell with the clue `given` may hold `piece`.
constexpr bool allows(char given, char piece) {
  return given == kNone || given == kAnyPiece || given == piece;
}

}  // namespace clue

struct Puzzle {
  // The number of ship cells in each row and each column.
  std::vector<int> row_sums;
  std::vector<int> column_sums;
  // One for each ship, in any order.
  std::vector<int> lengths;
  Field clues;

  [[nodiscard]] Size size() const { return clues.size(); }

  friend bool operator==(const Puzzle&, const Puzzle&) = default;
};

}  // namespace seabattle
