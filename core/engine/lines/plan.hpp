// How the placements are split between the two passes, and what that costs.
#pragma once

#include <array>
#include <optional>

#include "engine/lines/oriented_board.hpp"
#include "engine/lines/usages.hpp"

namespace seabattle::lines {

struct Pass {
  // The most that the crossing ships may weigh, or -1 if the pass is not needed.
  int limit = -1;
  // The most ships that cross one row.
  int max_crossing = 0;
  // Of one sweep that only counts.
  double nanoseconds = 0;
};

// A ship that crosses the rows in one pass lies along them in the other. The two limits add up to
// one less than the fleet's weight, so each placement belongs to exactly one pass.
struct Plan {
  Usages usages;
  // The board as it is, and transposed.
  std::array<OrientedBoard, 2> boards;
  std::array<Pass, 2> passes{};
  // Whether the second pass would only repeat the first.
  bool is_symmetric = false;
  // Whether the count may not fit in 64 bits.
  bool may_overflow = false;
  // The memory that remains for one pass.
  Budget budget{};

  // Of a count.
  [[nodiscard]] double nanoseconds() const;
  // The part of the time that one pass takes.
  [[nodiscard]] double share_of(int pass) const;
};

// Nothing if the method does not apply, or its heat map would not fit in `budget`.
std::optional<Plan> make_plan(const PlacementModel& model, Budget budget);

}  // namespace seabattle::lines
