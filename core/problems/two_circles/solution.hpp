// Do two circle lines share a point?
//
// They do unless they are too far apart (d > r1 + r2) or one lies deep inside the other
// (d < |r1 - r2|). Comparing squares keeps every number whole, so nothing is rounded. O(1).
#pragma once

#include <cstdint>

namespace seabattle::two_circles {

struct Ring {
  std::int64_t x = 0;
  std::int64_t y = 0;
  std::int64_t radius = 0;
};

// The contest's numbers fit in `int`. This holds the squares of numbers up to 10^18 as well.
__extension__ using Wide = __int128;

constexpr Wide square(Wide value) { return value * value; }

// The squares of the distance between the centres, and of the least and greatest at which they
// meet.
struct Distances {
  Wide nearest = 0;
  Wide actual = 0;
  Wide farthest = 0;

  [[nodiscard]] constexpr bool meet() const { return nearest <= actual && actual <= farthest; }
};

constexpr Distances measure(Ring a, Ring b) {
  return {.nearest = square(a.radius - b.radius),
          .actual = square(a.x - b.x) + square(a.y - b.y),
          .farthest = square(a.radius + b.radius)};
}

}  // namespace seabattle::two_circles
