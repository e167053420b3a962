// Find x in five characters such as "x+5=7" or "3-x=9".
//
// Write the equation as a + sign·b = c and move the known numbers to the other side. As the sign is
// 1 or -1, dividing by it is the same as multiplying. O(1).
#pragma once

#include <string_view>

namespace seabattle::equation {

constexpr int find_x(std::string_view equation) {
  const int a = equation[0] - '0';
  const int sign = equation[1] == '+' ? 1 : -1;
  const int b = equation[2] - '0';
  const int c = equation[4] - '0';
  if (equation[0] == 'x') return c - sign * b;
  if (equation[2] == 'x') return sign * (c - a);
  return a + sign * b;
}

}  // namespace seabattle::equation
