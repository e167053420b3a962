// A puzzle with the player's marks, as the page draws it. It uses only the rules, never a solution.
#pragma once

#include <cstdint>
#include <vector>

#include "puzzle/marks.hpp"

namespace seabattle::puzzle {

struct SumView {
  // A short line has too few unknown cells left to meet its sum.
  enum class State : std::uint8_t { kOpen, kMet, kPassed, kShort };

  State state = State::kOpen;
  int ships = 0;
  int unknown = 0;
};

struct FleetShip {
  // An extra ship is on the board, but the fleet has no place for it.
  enum class State : std::uint8_t { kMissing, kFound, kExtra };

  int length = 0;
  State state = State::kMissing;
};

// The rule that a ship's cell breaks. Of several, the first in this list is given.
enum class CellFault : std::uint8_t {
  kNone,
  // Another ship's cell lies at its corner.
  kTouching,
  // It is a clue, and its neighbours do not fit its shape.
  kShape,
  // Its ship is longer than any in the fleet.
  kTooLong,
  // The board has more finished ships of this length than the fleet has.
  kExtra,
};

struct View {
  // Each cell as a `clue::` character. A ship's cell is kAnyPiece until its shape is decided.
  Field pieces;
  Grid<CellFault> faults;
  std::vector<SumView> rows;
  std::vector<SumView> columns;
  // Longest first.
  std::vector<FleetShip> fleet;
  // Whether the ships' cells are a solution. The water need not be marked.
  bool is_solved = false;
};

// A ship ends at water, at the border, at a clue that is an end, at a line that has met its sum,
// or where it is as long as the fleet's longest. It is finished when it can grow no way.
View view_of(const Puzzle& puzzle, const Field& marks);

}  // namespace seabattle::puzzle
