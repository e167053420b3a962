// After which shot can "they all missed" no longer be true?
//
// A gap of g cells holds (g + 1) / (a + 1) ships that do not touch. A miss never increases the
// total, so binary search for the last shot after which all k ships still fit. With the shots
// sorted once, each test is one pass over them: O(m log m) time, whatever the row's length.
#pragma once

#include <cstdint>

#include "base/binary_search.hpp"
#include "grid/row.hpp"

namespace seabattle::caught_cheating {

// How many of the first shots can all have missed. The shot after them, if any, is the answer.
inline std::int64_t max_misses(const Row& row) {
  const Gaps gaps(row);
  return last_true(0, std::ssize(row.shots) + 1,
                   [&](std::int64_t misses) { return gaps.room_after(misses) >= row.ships; });
}

}  // namespace seabattle::caught_cheating
