#include "lab/rounding.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <string_view>

#include "base/power_of_ten.hpp"

namespace seabattle::lab {
namespace {

std::string write_tenths(long tenths) {
  return std::to_string(tenths / 10) + '.' + std::to_string(tenths % 10);
}

std::string superscript(long number) {
  constexpr std::array<std::string_view, 10> kDigits{"⁰", "¹", "²", "³", "⁴",
                                                     "⁵", "⁶", "⁷", "⁸", "⁹"};
  std::string text;
  for (const char digit : std::to_string(number)) text += kDigits[digit - '0'];
  return text;
}

}  // namespace

std::string exact_percent(const BigCount& count, const BigCount& total) {
  if (count.is_zero() || count == total) return count.is_zero() ? "0" : "100";
  const long tenths = std::lround(count.share_of(total) * 1000);
  if (tenths == 0 || tenths == 1000) return tenths == 0 ? "<0.1" : ">99.9";
  return write_tenths(tenths);
}

std::string estimated_percent(double share) {
  return write_tenths(std::clamp(std::lround(share * 1000), 1L, 999L));
}

std::string margin_percent(double standard_error) {
  const double tenths = std::ceil(standard_error * 1000);
  return write_tenths(std::lround(std::clamp(tenths, 1.0, 1000.0)));
}

RoundedCount round_count(double log10_count, double log10_error) {
  const double percent = log10_error * std::numbers::ln10 * 100;
  const int margin = static_cast<int>(std::clamp(std::ceil(percent), 1.0, 999.0));
  // A third digit keeps the rounding well inside a small margin.
  const long unit = margin < 10 ? 100 : 10;
  // A placement was found, so there is at least one.
  const double logarithm = std::max(log10_count, 0.0);
  auto power = static_cast<long>(logarithm);
  const double fraction = logarithm - static_cast<double>(power);
  long digits = std::lround(power_of_ten(fraction) * static_cast<double>(unit));
  if (digits == 10 * unit) {
    digits = unit;
    ++power;
  }
  return {std::to_string(digits).insert(1, "."), superscript(power), margin};
}

}  // namespace seabattle::lab
