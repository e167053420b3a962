#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numbers>

namespace seabattle::smc {

// The natural logarithm of a positive number. std::log's last digit differs between libraries.
inline double portable_log(double value) {
  int exponent = 0;
  const double mantissa = 2 * std::frexp(value, &exponent);
  // log m = 2 (x + x³/3 + x⁵/5 + …), where x = (m - 1) / (m + 1) is below 1/3.
  const double x = (mantissa - 1) / (mantissa + 1);
  double series = 0;
  for (int odd = 35; odd > 0; odd -= 2) series = series * x * x + 1.0 / odd;
  return 2 * x * series + (exponent - 1) * std::numbers::ln2;
}

// A number from 0 up, with a double's precision and no limit on its size. It starts as 1.
class WideFloat {
 public:
  WideFloat& operator*=(double factor) {
    int shift = 0;
    mantissa_ = std::frexp(mantissa_ * factor, &shift);
    exponent_ += shift;
    return *this;
  }

  // As a double, which saturates far inside its range so that it can be multiplied further.
  friend double operator/(const WideFloat& a, const WideFloat& b) {
    const auto shift = std::clamp<std::int64_t>(a.exponent_ - b.exponent_, -200, 200);
    return std::ldexp(a.mantissa_ / b.mantissa_, static_cast<int>(shift));
  }

  [[nodiscard]] bool is_zero() const { return mantissa_ == 0; }
  [[nodiscard]] double log10() const {
    return (portable_log(mantissa_) + static_cast<double>(exponent_) * std::numbers::ln2) /
           std::numbers::ln10;
  }

 private:
  double mantissa_ = 1;
  std::int64_t exponent_ = 0;
};

}  // namespace seabattle::smc
