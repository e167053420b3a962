// What is the largest k for which 1 ship of k cells, 2 of k-1, … k of 1 fit in a row of n?
//
// A larger fleet needs a longer row, so binary search for k. The ships take k(k+1)(k+2)/6 cells,
// and there is a gap after all but one of the k(k+1)/2 ships. O(log n) time.
#pragma once

#include <cstdint>

#include "base/binary_search.hpp"

namespace seabattle::row_fleet {

// This fleet needs more than 10^18 cells, and the product below still fits in 64 bits. A search
// that started from n itself would overflow.
inline constexpr std::int64_t kTooLarge = 2'000'000;

constexpr std::int64_t cells_needed(std::int64_t k) {
  return k == 0 ? 0 : k * (k + 1) * (k + 5) / 6 - 1;
}

inline std::int64_t largest_fleet(std::int64_t cells) {
  return last_true(0, kTooLarge, [&](std::int64_t k) { return cells_needed(k) <= cells; });
}

}  // namespace seabattle::row_fleet
