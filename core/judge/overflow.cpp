#include "judge/overflow.hpp"

#include <algorithm>
#include <cstddef>

#include "judge/rules.hpp"
#include "text/unicode.hpp"

namespace seabattle {

double input_extent(std::string_view input) {
  double product = 1;
  std::size_t at = 0;
  for (int numbers = 0; numbers < 2; ++numbers) {
    while (at < input.size() && !is_digit(input[at])) ++at;
    double number = 0;
    while (at < input.size() && is_digit(input[at])) number = number * 10 + (input[at++] - '0');
    product *= std::max(number, 1.0);
  }
  return std::max(product, static_cast<double>(input.size()));
}

Overflow classify_overflow(std::string_view input, std::optional<int> depth) {
  const int calls = depth.value_or(judge_rules::kLeastStackDepth);
  if (calls <= judge_rules::kShallowDepth) return Overflow::kLargeFrames;
  const double needed =
      judge_rules::kShallowDepth + judge_rules::kCallsPerCell * input_extent(input);
  return calls > needed ? Overflow::kEndless : Overflow::kDeep;
}

}  // namespace seabattle
