#pragma once

#include <string>

#include "judge/test_set.hpp"
#include "problems/row_fleet/solution.hpp"
#include "text/reader.hpp"

namespace seabattle::row_fleet {

inline std::string write_length(std::int64_t cells) { return std::to_string(cells) + '\n'; }

inline std::int64_t random_length(Scale scale, Random& random) {
  const auto most = by_scale<std::uint64_t>(scale, 300, 1'000'000'000, kMaxNumber);
  return static_cast<std::int64_t>(random.next() % (most + 1));
}

inline void add_cases(TestSet& set) {
  // No fleet, an exact fit, one cell short, and the same where doubles are no longer exact.
  for (const std::int64_t cells : {std::int64_t{0}, cells_needed(2), cells_needed(3) - 1,
                                   cells_needed(1'500'001) - 1, kMaxNumber}) {
    set.tricky(write_length(cells));
  }
  // Around 1,290 the product leaves 32 bits, and around 2,343 the length does.
  for (const int k : {1, 2, 3, 4, 10, 1'289, 2'345, 250'000, 1'000'001, 1'700'003, 1'817'118}) {
    const TestGroup group = k < 1'000'000 ? TestGroup::kEdges : TestGroup::kLargest;
    set.add(group, write_length(cells_needed(k) - 1));
    set.add(group, write_length(cells_needed(k)));
  }
}

}  // namespace seabattle::row_fleet
