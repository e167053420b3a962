// Numbers as the lab shows them. None is rounded so that it claims more than is known.
#pragma once

#include <string>

#include "base/big_count.hpp"

namespace seabattle::lab {

// To a tenth, but never 0 or 100 unless exact: "12.5", "<0.1".
std::string exact_percent(const BigCount& count, const BigCount& total);

// A share from 0 to 1, as a percentage from "0.1" to "99.9".
std::string estimated_percent(double share);

// The ± of an estimated share: its standard error as a percentage, rounded up to a tenth.
std::string margin_percent(double standard_error);

// mantissa × 10^power ± margin%
struct RoundedCount {
  std::string mantissa;
  // In superscript digits.
  std::string power;
  // The relative standard error, rounded up.
  int margin = 0;
};

// The arguments are an estimated count's decimal logarithm, and the standard error of that.
RoundedCount round_count(double log10_count, double log10_error);

}  // namespace seabattle::lab
