// One pass of the lines method: dynamic programming over the rows of an oriented board.
#pragma once

#include <vector>

#include "base/progress.hpp"
#include "engine/lines/oriented_board.hpp"
#include "engine/lines/transitions.hpp"

namespace seabattle::lines {

// The number of ways to choose `chosen` of `all`. It is exact while it is below 2^53 / `chosen`.
double choices(int all, int chosen);

// A heat map keeps some layers and recomputes the others. This many layers are enough to compute
// each of `rows` rows at most `repeats` times.
int layers_for_heat_map(int rows, int repeats);

template <class Number>
struct SweepResult {
  Number total = 0;
  // For each place of the board, the placements that use it. Empty unless asked for.
  std::vector<Number> uses;
};

// Counts the placements that `table` allows, in std::uint64_t or in double. Throws TooLarge.
template <class Number>
SweepResult<Number> sweep(const Usages& usages, const OrientedBoard& board,
                          const TransitionTable& table, bool with_uses, Budget budget,
                          const Progress& progress);

}  // namespace seabattle::lines
