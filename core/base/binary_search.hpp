#pragma once

#include <cstdint>

namespace seabattle {

// Binary search for the greatest number for which `holds` is true. It must be true from `good` up
// to that number, and false from there to `bad`. O(log(bad - good)) calls, none at `good` or `bad`.
template <class Holds>
std::int64_t last_true(std::int64_t good, std::int64_t bad, Holds holds) {
  while (bad - good > 1) {
    const std::int64_t middle = good + (bad - good) / 2;
    (holds(middle) ? good : bad) = middle;
  }
  return good;
}

}  // namespace seabattle
