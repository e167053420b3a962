// The moves that take counts through one row, for any set of columns that ships cross it in.
//
// A state is a set of columns, a profile (the cells left of the crossing ship in each of them), the
// weight of all crossing ships so far, and a usage. The states of one set of columns are a block of
// counts, with no room for those that cannot occur. Sets of equal size have the same blocks and the
// same moves, so these are listed once for each size.
//
// A row takes two steps. Starts lead from the blocks above it to one inner block, by adding
// crossing ships. Finishes lead from there to the blocks below, by adding the ships along the row
// and dropping the crossing ships that end in it.
#pragma once

#include <cstdint>
#include <vector>

#include "engine/lines/usages.hpp"

namespace seabattle::lines {

// The most ships that may cross one row.
inline constexpr int kMaxCrossing = 6;
// The bits for each column in Start::ships.
inline constexpr int kMaxLongTypes = 10;

// In both, bit i of `subset` stands for the i-th column of the set.
struct Start {
  // The ships that come from the row above.
  unsigned subset = 0;
  // The new ships: bit i * kMaxLongTypes + type for one in the i-th column.
  std::uint64_t ships = 0;
  Moves moves;
};

struct Finish {
  // The ships that go on into the row below.
  unsigned subset = 0;
  // The usage of the ships along the row.
  int term = 0;
  Moves moves;
};

struct Transitions {
  // The counts in a block between two rows, and in an inner one.
  std::uint32_t outer_size = 0;
  std::uint32_t inner_size = 0;
  std::vector<Start> starts;
  std::vector<Finish> finishes;
};

struct TransitionTable {
  // Indexed by the size of the set. In the empty set's block, the first state has no ship placed.
  std::vector<Transitions> by_size;
  // The counts of the empty set's block in which the whole fleet is placed.
  std::vector<std::uint32_t> complete;
};

// For rows of `width` cells, and crossing ships that weigh at most `limit` in all.
TransitionTable list_transitions(const Usages& usages, int width, int limit, int max_crossing,
                                 Budget& budget);

}  // namespace seabattle::lines
