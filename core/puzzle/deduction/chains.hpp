// Deductions one after another, and the hard deduction, which refutes a supposition by such a
// chain.
#pragma once

#include <limits>
#include <optional>

#include "puzzle/deduction/rules.hpp"
#include "puzzle/level.hpp"

namespace seabattle::puzzle {

inline constexpr int kAnySteps = std::numeric_limits<int>::max();

// The easiest deduction short of a supposition. There must be no conflict.
std::optional<Deduction> find_deduction(const Knowledge& known);
std::optional<Conflict> find_conflict(const Knowledge& known);

struct Chain {
  int steps = 0;
  std::optional<Conflict> conflict;
};

// Applies easy deductions, and at a higher level medium ones too, until none is left or there is a
// conflict.
Chain deduce(Knowledge& known, Level level, int max_steps = kAnySteps);

struct Refutation {
  Cell cell;
  // The supposition, which is false.
  bool is_ship = false;
  // All that follows from it, up to the conflict.
  Knowledge outcome;
  Conflict conflict;
  int steps = 0;
};

// The refutation with the fewest steps. No easier deduction may be left.
std::optional<Refutation> find_shortest_refutation(const Knowledge& known);

// As `deduce`, with refutations of up to `max_steps` too. Returns the number of steps tried. The
// puzzle must have a solution.
int deduce_with_suppositions(Knowledge& known, int max_steps);

}  // namespace seabattle::puzzle
