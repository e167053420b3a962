#pragma once

#include <array>
#include <cstdlib>

#include "judge/shrinker.hpp"
#include "judge/test_set.hpp"
#include "problems/two_circles/solution.hpp"

namespace seabattle::two_circles {

inline constexpr int kMaxCoordinate = 5000;
inline constexpr int kMaxRadius = 1000;

using Circles = std::array<IntCircle, 2>;

// The centres are near enough to each other for both answers to be common.
inline Circles random_circles(Scale scale, Random& random) {
  const int reach = by_scale(scale, 7, 100, kMaxRadius);
  const int spread = reach * 2 / 3;
  const int shift = scale == Scale::kLargest ? kMaxCoordinate - spread : 0;
  Circles circles;
  for (IntCircle& circle : circles) {
    // Braces, unlike a call, are evaluated from left to right.
    circle = {random.between(-spread, spread) + shift, random.between(-spread, spread) - shift,
              random.between(1, reach)};
  }
  return circles;
}

inline void add_cases(TestSet& set) {
  // Touching from outside and from inside, and one step to either side of that.
  set.tricky("-1 -2 2\n2 2 3\n");
  set.edge("0 0 1\n2 0 1\n");
  set.edge("0 0 1\n0 3 1\n");
  set.edge("0 0 2\n3 4 2\n");
  set.edge("0 0 3\n3 4 3\n");
  set.tricky("1 2 1\n4 -2 6\n");
  set.edge("0 0 2\n1 0 1\n");
  set.edge("0 0 1\n0 -1 2\n");
  set.edge("0 0 5\n3 4 1\n");
  // One inside the other, either way round.
  set.tricky("0 0 1\n1 1 3\n");
  set.tricky("0 0 5\n2 1 1\n");
  set.edge("2 3 1\n2 3 2\n");
  set.edge("2 3 2\n2 3 1\n");
  set.tricky("3 -1 2\n3 -1 2\n");
  // A distance that is not whole, just past the sum of the radii or just short of their difference.
  set.edge("0 0 1\n2 1 1\n");
  set.edge("0 0 4\n2 2 1\n");
  set.edge("0 0 1\n1 1 1\n");

  set.largest("-5000 -5000 1000\n5000 5000 1000\n");
  set.largest("5000 5000 1000\n5000 5000 1000\n");
  set.largest("5000 -5000 1000\n3800 -3400 1000\n");
  set.largest("-5000 5000 1000\n-4001 5000 1\n");
  // Misses of a four-thousandth and of a two-thousandth.
  set.largest("0 0 1000\n2000 1 1000\n");
  set.largest("0 0 1000\n955 293 1\n");
  // Squares that wrap round to almost nothing in 16 bits.
  set.largest("-2048 0 1\n2048 1 1\n");
}

inline std::int64_t magnitude(const Circles& circles) {
  std::int64_t sum = 0;
  for (const auto [x, y, radius] : circles) sum += std::abs(x) + std::abs(y) + radius;
  return sum;
}

// How the circles meet, which is the larger, and which way the second lies from the first.
inline auto relative_position(const Circles& circles) {
  const auto& [a, b] = circles;
  const Distances squares = measure(a, b);
  return std::array{squares.actual <=> squares.nearest, squares.actual <=> squares.farthest,
                    a.radius <=> b.radius, a.x <=> b.x, a.y <=> b.y};
}

// The smallest pair in the same relative position. Changing one number at a time would separate
// circles that touch.
inline Circles smallest_equivalent(const Circles& circles) {
  constexpr int kMaxSmallRadius = 6;
  constexpr int kMaxStep = 8;
  const auto wanted = relative_position(circles);
  Circles best = circles;
  for_each_cell({kMaxSmallRadius, kMaxSmallRadius}, [&](Cell radii) {
    for_each_cell({2 * kMaxStep + 1, 2 * kMaxStep + 1}, [&](Cell centre) {
      const Circles pair{
          IntCircle{0, 0, radii.row + 1},
          IntCircle{centre.row - kMaxStep, centre.column - kMaxStep, radii.column + 1}};
      if (magnitude(pair) < magnitude(best) && relative_position(pair) == wanted) best = pair;
    });
  });
  return best;
}

inline void shrink_circles(Circles& circles, Shrinker& shrinker) {
  auto& [a, b] = circles;
  const Circles centred{IntCircle{0, 0, a.radius}, IntCircle{b.x - a.x, b.y - a.y, b.radius}};
  for (const Circles& other : {smallest_equivalent(circles), centred}) {
    if (shrinker.picks(magnitude(other) < magnitude(circles))) circles = other;
  }
  if (shrinker.picks()) {
    for (IntCircle& circle : circles) circle = {circle.x / 2, circle.y / 2, circle.radius / 2};
  }
  for (auto& [x, y, radius] : circles) {
    shrink_number(x, 0, shrinker);
    shrink_number(y, 0, shrinker);
    shrink_number(radius, 1, shrinker);
  }
}

}  // namespace seabattle::two_circles
