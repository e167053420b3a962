// Deductions one after another, and the hard deduction, which refutes a supposition by such a
// chain.
#pragma once

#include <optional>

#include "puzzle/deduction/rules.hpp"
#include "puzzle/level.hpp"

namespace seabattle::puzzle {

// `deduce` follows a supposition for no more deductions than a person can keep in mind.
inline constexpr int kMaxSupposedSteps = 6;

// The easiest deduction short of a supposition. There must be no conflict.
std::optional<Deduction> find_deduction(const Knowledge& known);
std::optional<Conflict> find_conflict(const Knowledge& known);

struct Chain {
  // The deductions made, those within suppositions too.
  int steps = 0;
  int medium_steps = 0;
  std::optional<Conflict> conflict;
};

// Applies the deductions up to this level until none is left or there is a conflict.
Chain deduce(Knowledge& known, Level level);

struct Refutation {
  Cell cell;
  // The supposition, which is false.
  bool is_ship = false;
  // All that follows from it, up to the conflict.
  Knowledge outcome;
  Conflict conflict;
  int steps = 0;
};

// The refutation with the fewest steps, however many. No easier deduction may be left.
std::optional<Refutation> find_shortest_refutation(const Knowledge& known);

}  // namespace seabattle::puzzle
