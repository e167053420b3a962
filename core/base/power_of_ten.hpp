#pragma once

#include <numbers>

namespace seabattle {

// 10^fraction for a fraction from 0 to 1, by the Taylor series of exp. std::pow does not link in
// wasm with link-time optimisation, and its last digit differs between libraries.
inline double power_of_ten(double fraction) {
  constexpr int kTerms = 25;
  const double x = fraction * std::numbers::ln10;
  double sum = 1;
  for (int n = kTerms; n >= 1; --n) sum = 1 + sum * x / n;
  return sum;
}

}  // namespace seabattle
