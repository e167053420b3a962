// How a student's program is judged, by the command and in the page alike.
#pragma once

#include <cstddef>

namespace seabattle::judge_rules {

// The page multiplies the contest's time limit by this, as a browser runs programs more slowly.
inline constexpr int kTimeFactor = 5;
inline constexpr std::size_t kOutputBytes = std::size_t{4} << 20;
// A program that passes the set also gets the random inputs of the seeds from 1 to this.
inline constexpr int kRandomInputs = 100;
// Shrinking stops at whichever of these two it reaches first.
inline constexpr int kShrinkRuns = 300;
inline constexpr int kShrinkSeconds = 20;
// After this many tests have run out of time or memory, or recursed without end, the rest are
// skipped.
inline constexpr int kSlowTests = 2;

// A right program may nest kShallowDepth calls on any input, and kCallsPerCell more for each cell.
// A stack that overflows deeper than that is taken for endless recursion.
inline constexpr int kShallowDepth = 200;
inline constexpr int kCallsPerCell = 4;
// Stands for the depth of an overflow where the browser does not tell it.
inline constexpr int kLeastStackDepth = 1000;

}  // namespace seabattle::judge_rules
