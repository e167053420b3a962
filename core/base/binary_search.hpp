#pragma once

#include <cstdint>

namespace seabattle {

// The greatest number that `holds`, where it holds for `good` and up to some number, and from
// there on does not, as for `bad`. Asks O(log(bad - good)) times, and never of those two.
template <class Holds>
std::int64_t last_true(std::int64_t good, std::int64_t bad, Holds holds) {
  while (bad - good > 1) {
    const std::int64_t middle = good + (bad - good) / 2;
    (holds(middle) ? good : bad) = middle;
  }
  return good;
}

}  // namespace seabattle
