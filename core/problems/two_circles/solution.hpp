// Do two circles (the curves, not the discs) share a point?
//
// They do unless they are too far apart (d > r1 + r2) or one lies deep inside the other
// (d < |r1 - r2|). Comparing squares keeps every number whole, so nothing is rounded. O(1).
#pragma once

#include <cstdint>

namespace seabattle::two_circles {

struct IntCircle {
  std::int64_t x = 0;
  std::int64_t y = 0;
  std::int64_t radius = 0;
};

// The contest's numbers fit in `int`. This holds the squares of numbers up to 10^18 as well.
__extension__ using Int128 = __int128;

constexpr Int128 square(Int128 value) { return value * value; }

// Squared distances between the centres: the actual one, and the least and greatest at which the
// circles meet.
struct Distances {
  Int128 nearest = 0;
  Int128 actual = 0;
  Int128 farthest = 0;

  [[nodiscard]] constexpr bool meet() const { return nearest <= actual && actual <= farthest; }
};

constexpr Distances measure(IntCircle a, IntCircle b) {
  return {.nearest = square(a.radius - b.radius),
          .actual = square(a.x - b.x) + square(a.y - b.y),
          .farthest = square(a.radius + b.radius)};
}

}  // namespace seabattle::two_circles
